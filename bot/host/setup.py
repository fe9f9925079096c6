"""The settings, with what is wrong in them said plainly."""

from difflib import get_close_matches

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from bot.host import Problem
from bot.settings import ENV_FILE, BadEnvFile, Settings, read_env

PORTAL = "https://discord.com/developers/applications"


def load_settings() -> Settings:
    try:
        return Settings()
    except BadEnvFile as fault:
        raise Problem(fault) from None
    except ValidationError as refusal:
        faults = " ".join(map(_sentence, refusal.errors()))
        raise Problem(f"{faults} Mend that in .env or the environment.") from None


def token_of(settings: Settings) -> str:
    if settings.discord_token:
        return settings.discord_token.get_secret_value()
    if ENV_FILE.with_name(".env.txt").exists():
        raise Problem("DISCORD_TOKEN is not set. Rename .env.txt to .env, which is what is read.")
    file = ENV_FILE.resolve()
    cure = (
        f"paste it into {file} as DISCORD_TOKEN=..."
        if file.is_file()
        else f"give it to `topbanana init`, which writes {file}."
    )
    raise Problem(
        f"DISCORD_TOKEN is not set. Copy your bot's token from {PORTAL} (Bot, Reset Token), "
        f"and {cure} Or play without one: topbanana demo"
    )


def misspellings() -> list[str]:
    """A sentence for each name in .env that is nearly a setting's."""
    return [
        f"{name.upper()} in .env is not a setting. Did you mean {meant.upper()}?"
        for name in (each for each, value in read_env(ENV_FILE).items() if value)
        for meant in get_close_matches(name, Settings.model_fields, n=1, cutoff=0.8)
        if meant != name
    ]


def _sentence(error: ErrorDetails) -> str:
    message = error["msg"].removeprefix("Value error, ").replace("Input should", "it should")
    message = message.partition(", unable to parse")[0]
    return f"{str(error['loc'][0]).upper()} is wrong: {message}." if error["loc"] else f"{message}."
