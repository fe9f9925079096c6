"""How .env and records were saved."""

import json
import logging
from typing import cast

from bs4 import UnicodeDammit

logging.getLogger("bs4.dammit").setLevel(logging.ERROR)  # it warns of a file that is only a BOM


def encoding_of(data: bytes) -> str:
    """The first that fits: Unicode, with or without a BOM, then Notepad's "ANSI".

    Latin-1 fits any bytes, so it never comes to statistics, which misread short files.

    >>> [encoding_of("spÅl.db".encode(each)) for each in ("utf-8", "utf-16-be", "cp1252")]
    ['utf-8', 'utf-16-be', 'cp1252']
    """
    candidates = [json.detect_encoding(data), "cp1252", "latin-1"]
    return cast(str, UnicodeDammit(data, user_encodings=candidates).original_encoding)
