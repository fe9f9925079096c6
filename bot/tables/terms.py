"""The words for what happens at a table. Their values are stored, so they never change."""

from datetime import timedelta
from enum import StrEnum
from typing import NamedTuple


class Actor(NamedTuple):
    """Someone who asks for a seat."""

    id: int
    name: str
    locale: str


class Pace(StrEnum):
    FAST = "fast"
    NORMAL = "normal"
    RELAXED = "relaxed"
    DAILY = "daily"


class Times(NamedTuple):
    turn: timedelta
    after_outage: timedelta  # the least that is left of a turn after the bot's own troubles
    lobby: timedelta = timedelta(minutes=30)
    out_of_reach: timedelta = timedelta(days=1)
    reminder: timedelta | None = None  # before the deadline


TIMES: dict[str, Times] = {
    Pace.FAST: Times(timedelta(seconds=45), timedelta(seconds=45)),
    Pace.NORMAL: Times(timedelta(minutes=3), timedelta(minutes=3)),
    Pace.RELAXED: Times(timedelta(minutes=15), timedelta(minutes=15)),
    Pace.DAILY: Times(
        turn=timedelta(hours=24),
        after_outage=timedelta(hours=1),
        lobby=timedelta(days=3),
        out_of_reach=timedelta(weeks=1),
        reminder=timedelta(hours=4),
    ),
}


class Ending(StrEnum):
    # With a result
    PLAYED_OUT = "played-out"
    LAST_ONE_LEFT = "last-one-left"
    # Without
    ABANDONED = "abandoned"
    OUT_OF_REACH = "out-of-reach"
    AGREED = "agreed"
    CANCELLED = "cancelled"
    IDLE = "idle"
    EMPTY = "empty"
    MODERATOR = "moderator"
    CHANNEL_GONE = "channel-gone"
    SERVER_GONE = "server-gone"
    DAMAGED = "damaged"


class Unranked(StrEnum):
    COMPUTER = "computer"
    MET_TOO_OFTEN = "met-too-often"
    TOO_SHORT = "too-short"
    NO_RESULT = "no-result"


class Mover(StrEnum):
    PERSON = "person"
    DEADLINE = "deadline"
    COMPUTER = "computer"


class Forfeit(StrEnum):
    MISSES = "misses"
    LEFT = "left"


class Vote(StrEnum):
    """What takes effect once every person still playing agrees."""

    PAUSE = "pause"
    END = "end"


class News(StrEnum):
    """What a person is told by DM, besides that it is their turn."""

    DEAL = "deal"
    MISSED = "missed"
    FORFEIT = "forfeit"
    WISH = "wish"
    TROUBLE = "trouble"
    END = "end"
