"""A .env file, however its editor saved it."""

import io
import json
from pathlib import Path

from dotenv import dotenv_values
from dotenv.parser import parse_stream

from bot.host import Problem


def read_env_file(file: Path) -> dict[str, str]:
    """Its values, by lower-case name; none if there is no such file."""
    if file.is_dir() or not file.exists():  # some call their virtual environment .env
        return {}
    try:
        text = _decoded(file.read_bytes())
    except OSError as fault:
        raise Problem(f"{file} can't be read ({fault.strerror}). Check its permissions.") from None
    for binding in parse_stream(io.StringIO(text)):
        # Skipping it could mean starting on the wrong database. Quoting it could show the token.
        if binding.error:
            source = binding.original.string
            line = binding.original.line + source.removesuffix(source.lstrip()).count("\n")
            raise Problem(f"Line {line} of {file} can't be read. Write it as NAME=value.")
    values = dotenv_values(stream=io.StringIO(text))
    return {name.lower(): value for name, value in values.items() if value}


def _decoded(data: bytes) -> str:
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")  # Notepad's "ANSI"
    return "\n".join(text.replace("\ufeff", "").splitlines())
