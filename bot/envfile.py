"""Reading a .env file, with each value as it is written."""

import io
import json
from collections.abc import Iterator
from pathlib import Path

from dotenv.parser import parse_stream

_BACKSLASH = "\udc5c"  # no decoded text holds it, and dotenv takes it for no escape


class BadEnvFile(Exception):
    """A .env that can't be read, or not all of it. Its text says what to do."""


def read(file: Path) -> dict[str, str]:
    """The values by their names, in lower case. A missing file has none."""
    if file.is_dir() or not file.exists():  # some call their virtual environment .env
        return {}
    try:
        data = file.read_bytes()
    except OSError as fault:
        message = f"{file} can't be read ({fault.strerror}). Check its permissions."
        raise BadEnvFile(message) from None
    return dict(_values(data.decode(json.detect_encoding(data), "replace"), file))


def _values(text: str, file: Path) -> Iterator[tuple[str, str]]:
    # Where two files were joined, the second one's BOM would hide a name.
    text = text.replace("\ufeff", "").replace("\\", _BACKSLASH)
    for name, value, (source, line), is_error in parse_stream(io.StringIO(text, newline=None)):
        # Skipping it could mean starting on the wrong database. Quoting it could show the token.
        if is_error:
            line += source.removesuffix(source.lstrip()).count("\n")
            raise BadEnvFile(f"Line {line} of {file} can't be read. Write it as NAME=value.")
        if name:
            yield name.lower(), (value or "").replace(_BACKSLASH, "\\")
