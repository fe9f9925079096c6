"""Why the bot says no. Each reason has a sentence in the catalogue, under `refused-`."""

from collections.abc import Callable
from enum import StrEnum
from functools import partial


class Reason(StrEnum):
    """Each feature has its own subclass, beside its code."""


class Why(Reason):
    """The reasons that features share, and those of features with only one or two."""

    SERVER_ONLY = "server-only"
    NOT_A_MODERATOR = "not-a-moderator"
    TOO_FAST = "too-fast"
    SHARE_USED = "share-used"
    SERVER_SHARE_USED = "server-share-used"
    UNKNOWN_CONTROL = "unknown-control"
    CHANGED = "changed"
    MISSING_PERMISSIONS = "missing-permissions"
    BOT_NOT_ADDED = "bot-not-added"
    NOT_IN_THREAD = "not-in-thread"
    CHANNEL_UNKNOWN = "channel-unknown"
    NO_SUCH_TIME_ZONE = "no-such-time-zone"
    NO_SUCH_TABLE = "no-such-table"
    OUT_OF_SIGHT = "out-of-sight"
    BEING_ERASED = "being-erased"
    STILL_RUNNING = "still-running"
    COACH_BUSY = "coach-busy"
    JOB_UNDER_WAY = "job-under-way"
    CHANNEL_BARRED = "channel-barred"
    CHANNEL_LOCKED = "channel-locked"
    CHECK_RUNNING = "check-running"
    CHECKED_TOO_OFTEN = "checked-too-often"


class Refused(Exception):
    """`values` fill in its sentence."""

    def __init__(self, why: Reason, **values: int | str) -> None:
        super().__init__(why, values)
        self.why, self.values = why, values

    def __reduce__(self) -> tuple[Callable[[], "Refused"], tuple[()]]:
        """So that a worker process can raise it."""
        return partial(Refused, self.why, **self.values), ()


def must_be_as_asked(now: object, asked: object) -> None:
    """For a confirmation, which carries what its question warned of. None if there was none."""
    if asked is not None and now != asked:
        raise Refused(Why.CHANGED)
