"""`topbanana demo`: the real bot in SimCord's browser preview, on a throwaway database."""

import asyncio
import logging
import signal
import sys
import threading
import webbrowser
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from simcord import Env

from bot.app import create_bot
from bot.demo import greetings, simulator
from bot.demo.server import Server
from bot.demo.tables import Tables
from bot.demo.windows import PortTaken, Windows
from bot.locales import LANGUAGES
from bot.settings import Settings

SECONDS_TO_SET_UP = 60  # for any one step, on a slow machine


def main(port: int | None, open_browser: bool, language: str) -> int:
    if language not in LANGUAGES:
        return _complain(f"The demo speaks {', '.join(LANGUAGES)}, but not {language!r}.")
    if not 0 <= (port or 0) < 2**16:
        return _complain(f"There is no port {port}. Choose one from 1024 to 65535.")
    logging.basicConfig(level=logging.ERROR)
    print("Setting up the demo, with a few games for its leaderboard...", flush=True)
    try:
        with suppress(asyncio.CancelledError):
            asyncio.run(_serve(port, open_browser, language))
    except PortTaken:
        return _complain(
            f"Port {port} is taken, or not allowed. Choose another, or leave out --port."
        )
    print("The demo has stopped.")
    return 0


@asynccontextmanager
async def demo(port: int | None, language: str) -> AsyncIterator[Windows]:
    """Ready to play, as soon as the windows are told to keep up."""
    async with AsyncExitStack() as stack:
        database = Path(stack.enter_context(TemporaryDirectory(prefix="topbanana-"))) / "demo.db"
        # `model_construct` reads neither .env nor the environment.
        bot = create_bot(
            Settings.model_construct(
                database_url=f"sqlite:///{database}", computer_workers=1, daily_backups=0
            )
        )
        env = Env(bot, settle_timeout=SECONDS_TO_SET_UP)
        env.backend.bot_user.name = "Top Banana"
        simulator.set_clock(env, datetime.now(UTC))
        simulator.hurry(env)
        stack.push_async_callback(env.shutdown)
        stack.push_async_callback(bot.close)
        await env.start()

        server = Server(env, language)
        await env.settle()
        windows = Windows(env, server)
        async with windows.lock:
            await windows.open(port)
            tables = Tables(bot.settings, server, env.now())
            stack.push_async_callback(tables.close)
            await tables.play_the_past()
            greeting = greetings.for_the_channel(windows, language)
            for set_up in (
                tables.open_lobby,  # first, so that Start is on a phone's first screen
                lambda: server.people[1].send(server.channel, greeting),
                tables.begin_a_game_to_watch,
                tables.announce_an_event,
            ):
                await set_up()
                await simulator.as_the_bot(env, bot.timer.look)
        simulator.lose_patience(env)
        yield windows


async def _serve(port: int | None, open_browser: bool, language: str) -> None:
    _stop_on_signals()
    async with demo(port, language) as windows:
        print(greetings.for_the_terminal(windows), flush=True)
        if open_browser:
            # With some browsers, `open` returns only when they quit.
            url = windows.channel.url
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        await windows.keep_up()


def _stop_on_signals() -> None:
    """Not `loop.add_signal_handler`, which Windows lacks."""
    loop, task = asyncio.get_running_loop(), asyncio.current_task()
    assert task is not None
    signals = (signal.SIGINT, signal.SIGTERM)

    def stop(*_: object) -> None:
        for each in signals:
            signal.signal(each, signal.SIG_IGN)  # a second one must not cut the clearing up short
        loop.call_soon_threadsafe(task.cancel)

    for each in signals:
        signal.signal(each, stop)


def _complain(sentence: str) -> int:
    print(sentence, file=sys.stderr)
    return 1
