"""The words, times and limits of events. The enums' values are stored, so they never change."""

from datetime import timedelta
from enum import StrEnum

from bot.refusals import Reason

EVENT = "event"  # the source of its tables, and the owner of its messages

MOST_PEOPLE, MOST_EVENTS, MOST_GAMES = 200, 20, 9
FEWEST_PEOPLE = 2

CHECK_IN = timedelta(minutes=15)
BREAK = timedelta(minutes=1)  # between games


class Repeat(StrEnum):
    """How often an event comes round."""

    WEEKLY = "weekly"
    MONTHLY = "monthly"


class Stage(StrEnum):
    """How far a date has come. A cup has no check-in; a night has another after a long outage."""

    SIGN_UP = "sign-up"
    CHECK_IN = "check-in"
    PLAYING = "playing"
    OVER = "over"


class Outcome(StrEnum):
    """Why a date is over. Each has a sentence in the catalogue, under `event-outcome-`."""

    PLAYED = "played"
    TOO_FEW = "too-few"
    TOO_LATE = "too-late"  # the bot was down
    NO_ROOM = "no-room"  # the server has too many tables
    SKIPPED = "skipped"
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

    REMINDER = "event-reminder"
    SITS_OUT = "event-sits-out"
    BUSY = "event-busy"
    DROPPED = "event-dropped"
    REMOVED = "event-removed"
    END = "event-end"


class EventRefusal(Reason):
    NOT_AN_ORGANISER = "not-an-organiser"
    NO_SUCH_EVENT = "no-such-event"
    TOO_MANY_EVENTS = "too-many-events"
    EVENT_FULL = "event-full"
    EVENT_OVER = "event-over"
    EVENT_BEGUN = "event-begun"
    EVENT_GOES_ON = "event-goes-on"
    LAST_GAME_BEGUN = "last-game-begun"
    NOT_SIGNED_UP = "not-signed-up"
    NOT_AN_ENTRANT = "not-an-entrant"
    REMOVED_FROM_EVENT = "removed-from-event"
    TOO_FEW_HERE = "too-few-here"
    NO_EVENT_TABLE = "no-event-table"
