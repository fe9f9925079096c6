"""The host's settings, from the environment and .env."""

from typing import Annotated, Literal, Self

from platformdirs import user_data_path
from pydantic import Field, PositiveInt, SecretStr, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict


def default_database_url() -> str:
    return f"sqlite:///{user_data_path('topbanana', appauthor=False) / 'topbanana.db'}"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env", env_ignore_empty=True, extra="ignore", hide_input_in_errors=True
    )

    discord_token: SecretStr | None = None
    database_url: str = Field(default_factory=default_database_url, repr=False)

    discord_api_url: str | None = None
    discord_gateway_url: str | None = None
    shard_count: PositiveInt | None = None
    shard_ids: Annotated[tuple[int, ...] | None, NoDecode] = None

    computer_workers: PositiveInt = 2
    tables_per_server: PositiveInt = 500
    commands_per_minute: PositiveInt = 100

    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = "INFO"

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _split(cls, value: object) -> object:
        return value.strip("[]").replace(",", " ").split() if isinstance(value, str) else value

    @model_validator(mode="after")
    def _shards_exist(self) -> Self:
        if self.shard_ids and not set(self.shard_ids) <= set(range(self.shard_count or 0)):
            raise ValueError("SHARD_IDS needs SHARD_COUNT, and each id must be below it")
        return self
