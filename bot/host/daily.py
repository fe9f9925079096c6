"""Daily backups, for as long as `topbanana run` runs."""

import asyncio
import logging
from datetime import UTC, datetime
from pathlib import Path

from db.trouble import Unusable
from db.upkeep import daily

log = logging.getLogger(__name__)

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
