"""What pydantic-settings must be told about a .env file, and what it would pass over."""

import io
from pathlib import Path

from dotenv.parser import parse_stream

from bot.encoding import encoding_of


class BadEnvFile(Exception):
    """A .env that can't be read, or not all of it. Its text says what to do."""


def checked_encoding(file: Path) -> str | None:
    """The encoding of a file whose every line makes sense; None if there is no such file."""
    if file.is_dir() or not file.exists():  # some call their virtual environment .env
        return None
    try:
        data = file.read_bytes()
    except OSError as fault:
        message = f"{file} can't be read ({fault.strerror}). Check its permissions."
        raise BadEnvFile(message) from None
    encoding = encoding_of(data)
    for binding in parse_stream(io.TextIOWrapper(io.BytesIO(data), encoding)):
        # Skipping it could mean starting on the wrong database. Quoting it could show the token.
        if binding.error:
            source = binding.original.string
            line = binding.original.line + source.removesuffix(source.lstrip()).count("\n")
            raise BadEnvFile(f"Line {line} of {file} can't be read. Write it as NAME=value.")
    return encoding
