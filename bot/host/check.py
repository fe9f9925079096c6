"""`topbanana check`: the settings, the database, the token and installing. It changes nothing."""

import asyncio
import os
from collections.abc import Callable
from pathlib import Path

import discord

from bot.chat.core.channels import invite_link
from bot.host import Problem
from bot.host.installing import about_installing
from bot.host.login import log_in, without_voice
from bot.host.logs import start_logging
from bot.host.setup import PORTAL, load_settings, misspellings, token_of
from bot.settings import Settings
from db.engine import async_url, sqlite_file
from db.trouble import Unusable
from db.upkeep import backup, migrate
from db.urls import place


def check() -> int:
    try:
        settings = load_settings()
    except Problem as problem:
        _tell("Settings", problem, well=False)
        return 1
    start_logging(settings)
    doubts = misspellings()
    verdicts = [_tell("Settings", " ".join(doubts) or "All are valid.", well=not doubts)]
    verdicts.append(_test("Database", lambda: asyncio.run(_database(settings))))
    try:
        client = asyncio.run(_logged_in(settings))
    except Problem as problem:
        _tell("Token", problem, well=False)
        return 1
    application = client.application
    assert application
    verdicts.append(_test("Token", lambda: _token(client, application)))
    verdicts.append(_test("Installing", lambda: about_installing(application)))
    return 0 if all(verdicts) else 1


def _test(subject: str, finding: Callable[[], str]) -> bool:
    try:
        return _tell(subject, finding(), well=True)
    except (Problem, Unusable) as problem:
        return _tell(subject, problem, well=False)


def _tell(subject: str, finding: object, *, well: bool) -> bool:
    print(f"{'ok  ' if well else 'MEND'}  {subject}: {finding}")
    return well


async def _database(settings: Settings) -> str:
    url = async_url(settings.database_url)
    found = await migrate.revision(url)
    if file := sqlite_file(url):
        _require_writable(file)
        if found:
            backup.verify(file)
    if found is None:
        return f"{place(url)} will be set up when the bot first runs."
    if found != migrate.revisions()[0]:
        return f"{place(url)} will be backed up and migrated when the bot next runs."
    return f"{place(url)} is up to date."


def _require_writable(file: Path) -> None:
    folder = next(each for each in file.parents if each.exists())
    if not folder.is_dir():
        raise Problem(f"{folder} is not a folder. Change DATABASE_URL.")
    for path in (folder, file):
        if path.exists() and not os.access(path, os.W_OK):
            raise Problem(f"This user may not write to {path}. Allow it, or change DATABASE_URL.")


async def _logged_in(settings: Settings) -> discord.Client:
    """Closed again, but with all that Discord said of the bot and its application."""
    token = token_of(settings)
    if settings.discord_api_url:
        discord.http.Route.BASE = settings.discord_api_url.rstrip("/")
    without_voice()
    # Not our own client, which migrates and registers commands as it logs in.
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        await log_in(client, token)
    return client


def _token(client: discord.Client, application: discord.AppInfo) -> str:
    if application.interactions_endpoint_url:
        raise Problem(
            "Discord sends this application's clicks to a web address, not to the bot. "
            f"Clear its Interactions Endpoint URL at {PORTAL}"
        )
    return f"It is {client.user}'s. Invite link: {invite_link(client)}"
