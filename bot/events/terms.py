"""The words, times and limits of events. The enums' values are stored, so they never change."""

from datetime import timedelta
from enum import StrEnum

from bot.refusals import Reason
from bot.tables import terms as tables

EVENT = tables.EVENT  # the source of its tables, and the owner of its messages

MOST_PEOPLE, MOST_EVENTS, MOST_GAMES = 200, 20, 9
FEWEST_PEOPLE = 2
LONGEST_NAME = 60
MISSES_TO_LAPSE = 2  # check-ins in a row, for someone who comes every time

LEAST_NOTICE = timedelta(minutes=5)  # of a start
CHECK_IN = timedelta(minutes=15)
BREAK = timedelta(minutes=1)  # between games


class Repeat(StrEnum):
    """How often an event comes round."""

    WEEKLY = "weekly"
    MONTHLY = "monthly-weekday"  # such as the second Friday
    DAY_OF_MONTH = "monthly"  # only in series that are stored already


REPEATS = {"weekly": Repeat.WEEKLY, "monthly": Repeat.MONTHLY}  # as organisers choose them


class Stage(StrEnum):
    """How far a date has come. A cup has no check-in; a night has another after a long outage."""

    SIGN_UP = "sign-up"
    CHECK_IN = "check-in"
    PLAYING = "playing"
    OVER = "over"


class Delay(StrEnum):
    """Why a game starts later than it should have."""

    OFFLINE = "offline"  # the bot was
    TOO_FEW = "too-few"
    WARM_UP = "warm-up"  # some of its people are in the middle of another game


DELAYS: dict[str | None, timedelta] = {
    Delay.OFFLINE: timedelta(minutes=10),
    Delay.TOO_FEW: timedelta(minutes=10),
    Delay.WARM_UP: timedelta(minutes=5),
}


class Outcome(StrEnum):
    """Why a date is over, or will be once its tables are. See `event-outcome-` in the catalogue."""

    PLAYED = "played"
    TOO_FEW = "too-few"
    TOO_LATE = "too-late"  # the bot was down
    NO_ROOM = "no-room"  # the server has too many tables
    SKIPPED = "skipped"
    ENDED = "ended"  # by an organiser
    # After these it does not repeat.
    CANCELLED = "cancelled"
    PLACE_GONE = "place-gone"


class Out(StrEnum):
    """Why someone who signed up is no longer seated. All but the last can return."""

    WITHDREW = "withdrew"
    SILENT = "silent"
    NO_MEMBER = "no-member"
    REMOVED = "removed"


class Kind(StrEnum):
    """The kinds of an event's messages and requests that are for everyone."""

    POSTER = "event"  # the one message that carries it
    ROLE_CALL = "event-role-call"
    RESTORED = "event-restored"
    MIRROR = "event-mirror"  # Discord's scheduled event


class Notice(StrEnum):
    """The kinds of message that tell one person something. The subject is their member id."""

    MOVED = "event-moved"
    REMINDER = "event-reminder"
    WARM_UP = "event-warm-up"
    SITS_OUT = "event-sits-out"
    BUSY = "event-busy"
    DROPPED = "event-dropped"
    REMOVED = "event-removed"
    END = "event-end"
    LAPSED = "event-lapsed"  # in place of that, if they are no longer signed up every time


class EventRefusal(Reason):
    NOT_AN_ORGANISER = "not-an-organiser"
    NO_SUCH_EVENT = "no-such-event"
    TOO_MANY_EVENTS = "too-many-events"
    EVENT_FULL = "event-full"
    EVENT_OVER = "event-over"
    EVENT_BEGUN = "event-begun"
    EVENT_GOES_ON = "event-goes-on"
    LAST_GAME_BEGUN = "last-game-begun"
    NOT_BEGUN = "event-not-begun"
    NOT_A_SERIES = "not-a-series"
    TIME_PASSED = "time-passed"
    NOT_IN_ITS_SERVER = "not-in-its-server"
    NOT_SIGNED_UP = "not-signed-up"
    NOT_AN_ENTRANT = "not-an-entrant"
    REMOVED_FROM_EVENT = "removed-from-event"
    TOO_FEW_HERE = "too-few-here"
    NO_EVENT_TABLE = "no-event-table"
