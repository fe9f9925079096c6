"""`topbanana run`."""

import asyncio
import logging
import signal

from bot.app import create_bot
from bot.settings import Settings


def run() -> int:
    settings = Settings()
    logging.basicConfig(level="INFO", format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    asyncio.run(_serve(settings))
    return 0


async def _serve(settings: Settings) -> None:
    assert settings.discord_token
    client = create_bot(settings)
    playing = asyncio.create_task(client.start(settings.discord_token.get_secret_value()))
    for each in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(each, playing.cancel)
    try:
        await playing
    except asyncio.CancelledError:
        pass
    finally:
        await client.close()
