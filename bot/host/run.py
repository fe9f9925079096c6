"""`topbanana run`."""

import asyncio
import ctypes
import gc
import logging
import platform
import sys
from collections.abc import Coroutine
from contextlib import AsyncExitStack
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from sqlalchemy import URL

from bot.app import create_bot
from bot.chat.core.channels import invite_link
from bot.chat.core.client import Client
from bot.host import Problem, health
from bot.host.login import discord_explained, log_in, without_voice
from bot.host.logs import start_logging
from bot.host.setup import load_settings, misspellings, token_of
from bot.host.stopping import Stop
from bot.settings import Settings
from db.engine import async_url, sqlite_file
from db.trouble import Unusable
from db.upkeep import daily, files
from db.upkeep.claims import Claim
from db.upkeep.migrate import migrate
from db.urls import place

if sys.platform == "win32":
    from asyncio import run as run_loop
else:
    from uvloop import run as run_loop

log = logging.getLogger(__name__)

SECONDS_BETWEEN_TRIMS = 10


def run(stop: Stop) -> int:
    settings = load_settings()
    start_logging(settings)
    for sentence in misspellings():
        log.warning("%s", sentence)
    token = token_of(settings)
    try:
        run_loop(_run(settings, token, stop))
    except Unusable as trouble:
        raise Problem(trouble) from None
    except Problem:
        raise
    except Exception:
        log.exception("The bot has failed.")  # through the log, which hides the secrets
        return 1
    print("Stopped.")
    return 0


async def _run(settings: Settings, token: str, stop: Stop) -> None:
    loop, stopping = asyncio.get_running_loop(), asyncio.Event()
    stop.when_asked = lambda: loop.is_closed() or loop.call_soon_threadsafe(stopping.set)
    if not stop.asked:
        # Closed outside the task that a signal cancels, so that closing always finishes.
        async with AsyncExitStack() as held:
            await _first_of(_serve(settings, token, held), stopping.wait())


async def _serve(settings: Settings, token: str, held: AsyncExitStack) -> None:
    url = async_url(settings.database_url)
    claim = await held.enter_async_context(Claim(url, settings.shard_count, settings.shard_ids))
    await migrate(url)
    print(f"The data lives in {place(url)}")

    without_voice()
    client = create_bot(settings)
    held.push_async_callback(client.close)
    if settings.health_port:
        await held.enter_async_context(
            health.serving(client, settings.health_host, settings.health_port)
        )
    await log_in(client, token)
    gc.freeze()  # a collection holds up every click, so let it skip the libraries
    print(f"Logged in as {client.user}. Invite it to a server with this link:")
    print(invite_link(client))
    with discord_explained():
        chores = _report(client), _back_up(url, settings), _give_memory_back()
        await _first_of(client.connect(), claim.keep(), *chores)


async def _give_memory_back() -> None:
    """Unasked, glibc keeps the gaps that pictures leave in its heap: about 10 MB."""
    if platform.libc_ver()[0] == "glibc":
        trim = ctypes.CDLL(None).malloc_trim
        while True:
            await asyncio.sleep(SECONDS_BETWEEN_TRIMS)
            trim(0)
    await asyncio.Event().wait()


async def _back_up(url: URL, settings: Settings) -> None:
    if (file := sqlite_file(url)) and settings.daily_backups:
        print(f"Daily backups go to {files.daily_folder(file)}")
        await keep_backups(file, settings.daily_backups)
    await asyncio.Event().wait()


async def _report(client: Client) -> None:
    await client.wait_until_ready()
    servers = len(client.guilds)
    print(f"Ready on {servers} server{'' if servers == 1 else 's'}. Ctrl-C stops the bot.")
    await asyncio.Event().wait()


async def _first_of(*work: Coroutine[Any, Any, object]) -> None:
    """Run them side by side until one ends or fails, and cancel the others."""
    tasks = [asyncio.create_task(each) for each in work]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
    for task in done:
        task.result()


SECONDS_BETWEEN_LOOKS = 3600  # not a day: a machine may sleep, and a failure may pass
FAILED = "The daily backup failed, and will be tried again in an hour."


async def keep_backups(database: Path, keep: int) -> None:
    """It never ends. SQLite copies in a thread, and as a reader, so that games go on."""
    while True:
        try:
            await asyncio.to_thread(daily.back_up, database, keep, datetime.now(UTC))
        except Unusable as trouble:
            log.error("%s %s", FAILED, trouble)
        except Exception:
            log.exception(FAILED)
        await asyncio.sleep(SECONDS_BETWEEN_LOOKS)
