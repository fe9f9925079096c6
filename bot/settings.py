"""The host's settings, from the environment and from .env, where values are taken as written."""

import io
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from dotenv.parser import parse_stream
from platformdirs import user_data_path
from pydantic import Field, PositiveInt, SecretStr, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from db import urls

ENV_FILE = Path(".env")
QUOTES = ('""', "''", "“”", "‘’")
MOST_SHARDS = 2**16
_BACKSLASH = "\udc5c"  # no decoded text holds it, and dotenv takes it for no escape


class BadEnvFile(Exception):
    """A .env that can't be read, or not all of it. Its text says what to do."""


def read_env(file: Path) -> dict[str, str]:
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


def default_database_url() -> str:
    return str(urls.of_file(user_data_path("topbanana", appauthor=False) / "topbanana.db"))


class Settings(BaseSettings):
    """Arguments come before the environment, and that before .env. An empty value is no value."""

    model_config = SettingsConfigDict(
        env_ignore_empty=True, extra="ignore", hide_input_in_errors=True
    )

    discord_token: SecretStr | None = None
    database_url: str = Field(default_factory=default_database_url, repr=False)
    daily_backups: int = Field(default=7, ge=0, le=90)

    discord_api_url: str | None = None
    discord_gateway_url: str | None = None
    shard_count: int | None = Field(default=None, ge=1, le=MOST_SHARDS)
    shard_ids: Annotated[tuple[int, ...] | None, NoDecode] = None

    computer_workers: int = Field(default=1, ge=1, le=60)  # Windows allows a pool only one more
    tables_per_server: PositiveInt = 500
    commands_per_minute: PositiveInt = 100

    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = "INFO"
    health_port: int | None = Field(default=None, ge=1, le=65535)
    health_host: str = "127.0.0.1"

    def __init__(self, _env_file: Path | str | None = ENV_FILE, **given: Any) -> None:
        # Not by pydantic-settings, which would expand ${…} in a value.
        super().__init__(saved=read_env(Path(_env_file)) if _env_file else {}, **given)

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, given: dict[str, Any]) -> dict[str, Any]:
        given = given.get("saved", {}) | given
        bare = {name: _bare(it) if isinstance(it, str) else it for name, it in given.items()}
        return {name: value for name, value in bare.items() if value != ""}

    @field_validator("*", mode="before")
    @classmethod
    def _readable(cls, value: object) -> object:
        if isinstance(value, str) and "\N{REPLACEMENT CHARACTER}" in value:
            raise ValueError("it has a letter that is not in Unicode; save .env as UTF-8")
        return value

    @field_validator("discord_token")
    @classmethod
    def _token_alone(cls, token: SecretStr | None) -> SecretStr | None:
        text = re.sub(r"(?i)^bot(\s+|$)", "", token.get_secret_value().strip()) if token else ""
        if not re.fullmatch("[!-~]*", text):
            raise ValueError("a token has no spaces or special letters; copy it again")
        return SecretStr(text) if text else None

    @field_validator("database_url")
    @classmethod
    def _usable_url(cls, text: str) -> str:
        return urls.parse(text).render_as_string(hide_password=False)

    @field_validator("discord_api_url", "discord_gateway_url")
    @classmethod
    def _address(cls, text: str | None) -> str | None:
        if text and not re.match(r"(http|ws)s?://[^/\s]+", text):
            raise ValueError("it must begin with http://, https://, ws:// or wss://")
        return text

    @field_validator("log_level", mode="before")
    @classmethod
    def _any_case(cls, level: object) -> object:
        return level.upper() if isinstance(level, str) else level

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _shard_list(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        shards: set[int] = set()
        for item in value.strip("[]").replace(",", " ").split() or [""]:
            found = re.fullmatch(r"(\d{1,5})(?:-(\d{1,5}))?", item)
            span = range(int(found[1]), int(found[2] or found[1]) + 1) if found else ()
            if not span:
                raise ValueError("write numbers or ranges, as in 0,1 or 4-7")
            shards.update(span)
        return sorted(shards)

    @model_validator(mode="after")
    def _shards_exist(self) -> Self:
        if self.shard_ids and not set(self.shard_ids) <= set(range(self.shard_count or 0)):
            raise ValueError("SHARD_IDS needs SHARD_COUNT, and each id must be below it")
        return self


def _bare(value: str) -> str:
    """Without the spaces and quotes that Docker's --env-file and Windows' `set` leave on."""
    value = value.strip()
    return value[1:-1].strip() if value[:1] + value[-1:] in QUOTES else value
