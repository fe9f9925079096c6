"""Why the bot says no. Each reason has a sentence in the catalogue, under `refused-`."""

from collections.abc import Callable
from enum import StrEnum
from functools import partial


class Why(StrEnum):
    """A reason for a refusal."""

    # Anywhere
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
    # Finding a table
    NO_SUCH_TABLE = "no-such-table"
    NO_TABLE_HERE = "no-table-here"
    NO_TABLE_OF_MINE = "no-table-of-mine"
    OUT_OF_SIGHT = "out-of-sight"
    DAMAGED = "damaged"
    HELD = "held"
    # Lobbies
    ALREADY_SEATED = "already-seated"
    SEATED_IN_CHANNEL = "seated-in-channel"
    TOO_MANY_TABLES = "too-many-tables"
    TOO_MANY_DAILY = "too-many-daily"
    SERVER_FULL = "server-full"
    SERVER_GONE = "server-gone"
    BEING_ERASED = "being-erased"
    LEFT_SERVER = "left-server"
    TIMED_OUT = "timed-out"
    REMOVED = "removed"
    TABLE_FULL = "table-full"
    ALREADY_STARTED = "already-started"
    JOIN_FIRST = "join-first"
    HOST_ONLY = "host-only"
    HOST_STARTS = "host-starts"
    TOO_FEW = "too-few"
    PIECE_TAKEN = "piece-taken"
    SEAT_GONE = "seat-gone"
    # Invitations
    INVITED_A_BOT = "invited-a-bot"
    INVITED_ONESELF = "invited-oneself"
    GUEST_CANNOT_SEE = "guest-cannot-see"
    GUEST_BUSY = "guest-busy"
    CHALLENGES_OFF = "challenges-off"
    ALREADY_INVITED = "already-invited"
    INVITED_TOO_SOON = "invited-too-soon"
    TOO_MANY_INVITATIONS = "too-many-invitations"
    NOT_INVITED = "not-invited"
    NOT_YOUR_INVITATION = "not-your-invitation"
    INVITATION_GONE = "invitation-gone"
    SEATS_KEPT = "seats-kept"
    CLOSED_TO_OTHERS = "closed-to-others"
    CHANNEL_HIDDEN = "channel-hidden"
    NO_PING_ROLE = "no-ping-role"
    CALLED_TOO_SOON = "called-too-soon"
    PING_ROLE_GRANTS_RIGHTS = "ping-role-grants-rights"
    PING_ROLE_OUT_OF_REACH = "ping-role-out-of-reach"
    PING_ROLE_NOT_OURS = "ping-role-not-ours"
    PING_ROLE_NOT_MADE = "ping-role-not-made"
    PING_ROLE_SILENT = "ping-role-silent"
    # Play
    NOT_STARTED = "not-started"
    OVER = "over"
    NOT_SEATED = "not-seated"
    FORFEITED = "forfeited"
    NOT_YOUR_TURN = "not-your-turn"
    OLD_BUTTON = "old-button"
    MOVED_ON = "moved-on"
    RESTORED = "restored"
    PAUSED = "paused"
    NOT_PAUSED = "not-paused"
    ON_HOLIDAY = "on-holiday"
    TOO_FEW_HOLIDAYS = "too-few-holidays"
    NO_REQUEST = "no-request"
    NOT_YOUR_REQUEST = "not-your-request"
    STILL_PLAYING = "still-playing"
    NO_WAY_BACK = "no-way-back"
    NO_HINTS = "no-hints"
    # Practice
    OPPONENTS = "opponents"
    TOO_MUCH_PRACTICE = "too-much-practice"
    NOTHING_TO_UNDO = "nothing-to-undo"
    NO_CLOCK = "no-clock"
    # Events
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
    # Past games and seasons
    STILL_RUNNING = "still-running"
    NO_GAMES_YET = "no-games-yet"
    COACH_BUSY = "coach-busy"
    NO_SEASON_YET = "no-season-yet"
    NO_SUCH_SEASON = "no-such-season"
    SEASON_ALREADY_ENDED = "season-already-ended"
    NO_SUCH_TIME_ZONE = "no-such-time-zone"
    NOTHING_TO_VOID = "nothing-to-void"
    ALREADY_VOID = "already-void"
    TOO_MANY_VOIDS = "too-many-voids"
    JOB_UNDER_WAY = "job-under-way"
    ROLE_POWERFUL = "role-powerful"
    ROLE_TOO_STRONG = "role-too-strong"
    CHANNEL_BARRED = "channel-barred"
    CHANNEL_LOCKED = "channel-locked"
    ALREADY_EXCLUDED = "already-excluded"
    NOT_EXCLUDED = "not-excluded"
    NOT_A_PERSON = "not-a-person"
    CHECK_RUNNING = "check-running"
    CHECKED_TOO_OFTEN = "checked-too-often"
    # Puzzles
    NOT_A_DATE = "not-a-date"
    PUZZLE_NOT_OUT = "puzzle-not-out"
    PUZZLE_UNFINISHED = "puzzle-unfinished"


class Refused(Exception):
    """`values` fill in its sentence."""

    def __init__(self, why: Why, **values: int | str) -> None:
        super().__init__(why, values)
        self.why, self.values = why, values

    def __reduce__(self) -> tuple[Callable[[], "Refused"], tuple[()]]:
        """So that a worker process can raise it."""
        return partial(Refused, self.why, **self.values), ()


def must_be_as_asked(now: object, asked: object) -> None:
    """For a confirmation, which carries what its question warned of. None if there was none."""
    if asked is not None and now != asked:
        raise Refused(Why.CHANGED)
