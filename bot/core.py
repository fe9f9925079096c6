"""What every feature is built on, and what is put right at a start, before any click."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from datetime import datetime

from sqlalchemy.ext.asyncio import AsyncSession

from bot.computer.pool import Thinkers
from bot.jobs.long import LongJobs
from bot.jobs.timer import Timer
from bot.outbox.messages import Messages, Owner
from bot.outbox.queues import Outbox
from bot.settings import Settings
from db.engine import Database
from db.upkeep import restored

# Given a server and a user. It asks Discord, so it is never called inside a transaction.
MemberCheck = Callable[[int, int], Awaitable[bool]]


@dataclass(frozen=True)
class Core:
    """The machinery. Each feature's `set_up` is given this, and adds its jobs and listeners."""

    settings: Settings
    database: Database
    clock: Callable[[], datetime]
    is_member: MemberCheck
    timer: Timer
    outbox: Outbox
    long_jobs: LongJobs
    turn_thinkers: Thinkers  # for turns at tables with a clock
    thinkers: Thinkers  # for every other search
    at_start: list[Callable[[], Awaitable[None]]] = field(default_factory=list)
    after_restore: list[Callable[[AsyncSession], Awaitable[None]]] = field(default_factory=list)


log = logging.getLogger(__name__)

LATER_POST = "later-post"  # an owner for each channel, and its kind of message


async def recover(core: Core) -> None:
    for step in core.at_start:
        await step()
    # All or nothing, for every shard. Other processes that are starting wait for it.
    async with core.database.writing(restored.LOCK) as session:
        later_posts, now = await restored.take_mark(session), core.clock()
        if later_posts is None:
            return
        log.info("The database was restored. Open tables and events are shown anew.")
        await restored.skip_ids(session)
        for show_anew in core.after_restore:
            await show_anew(session)
        for post in later_posts:
            messages = Messages(session, Owner(LATER_POST, post.channel_id, None), now, [])
            messages.take_down(LATER_POST, post.channel_id, post.id)
