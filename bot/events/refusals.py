"""Why the events say no."""

from bot.refusals import Reason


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
