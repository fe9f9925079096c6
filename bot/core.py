"""What every feature is built on. Each has a `set_up` that is given this, and wires itself."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from datetime import datetime

from sqlalchemy.ext.asyncio import AsyncSession

from bot.computer.pool import Thinkers
from bot.jobs.long import LongJobs
from bot.jobs.timer import Timer
from bot.outbox.queues import Outbox
from bot.settings import Settings
from db.engine import Database

# Given a server and a user. It asks Discord, so it is never called inside a transaction.
MemberCheck = Callable[[int, int], Awaitable[bool]]


@dataclass(frozen=True)
class Core:
    """The machinery, and the lists to which features add their work for a start."""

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
