"""The words for what happens at a table. Their values are stored, so they never change."""

from collections.abc import Sequence
from datetime import timedelta
from enum import StrEnum
from typing import Final, NamedTuple

from db.queries import practice


class Source(NamedTuple):
    """What made a table. Whoever listens for endings knows their own tables by it."""

    name: str
    id: int | None = None


PLAY, REMATCH = "play", "rematch"  # sources; a rematch's id is that of the table before it
PRACTICE = practice.SOURCE  # with that id too, after **Play again**
CHALLENGE = "challenge"
EVENT = "event"  # with the id of that game night or cup


class Place(StrEnum):
    """Where a table's messages go."""

    CHANNEL = "channel"  # its board there, and hands by DM
    THREAD = "thread"  # the same, with a card in its home channel
    PRIVATE = "private"  # one message, which follows its player's clicks


class Pace(StrEnum):
    """How long a turn may take."""

    FAST = "fast"
    NORMAL = "normal"
    RELAXED = "relaxed"
    DAILY = "daily"


UNTIMED: Final = "untimed"  # the pace of practice games, which is nobody's to choose


class Times(NamedTuple):
    """The clocks of one pace."""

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
    # Nobody is called to their turn, so no clock starts. The game only lapses.
    UNTIMED: Times(timedelta(days=60), timedelta(0), out_of_reach=timedelta(days=60)),
}


PRESENT_FOR = timedelta(minutes=2)  # after someone has touched a table
QUIET_FOR = timedelta(seconds=20)  # before they get a notice of their turn after all
MOST_MORE_TIME = 3  # a turn


class Showing(NamedTuple):
    """What a player's taps have made of their hand."""

    look: str | None = None  # as text or as a picture, against their preference
    next_game: bool = False  # another waited for them when they moved, a moment ago
    # These last until the next turn begins.
    tapped: bool = False
    path: Sequence[str] = ()  # what they have picked
    hint: Sequence[str] = ()  # a move, and the words that go with it
    remark: str | None = None  # why their last tap did nothing


REVEAL_STEP = timedelta(seconds=4)


class Ending(StrEnum):
    """Why a table is over."""

    # With a result
    PLAYED_OUT = "played-out"
    LAST_ONE_LEFT = "last-one-left"
    TIME_CALLED = "time-called"  # and scored as it stood
    SHARED = "shared"  # those who were left agreed to end it, and share first place
    # Without
    ABANDONED = "abandoned"
    OUT_OF_REACH = "out-of-reach"
    AGREED = "agreed"
    CALLED_EARLY = "called-early"  # time was called before it was long enough to count
    CANCELLED = "cancelled"
    DECLINED = "declined"  # a challenge
    UNANSWERED = "unanswered"
    MADE_DAILY = "made-daily"  # it lapsed, and goes on at a new table
    IDLE = "idle"
    EMPTY = "empty"
    MODERATOR = "moderator"
    CHANNEL_GONE = "channel-gone"
    SERVER_GONE = "server-gone"
    DAMAGED = "damaged"


WITH_A_RESULT = (Ending.PLAYED_OUT, Ending.LAST_ONE_LEFT, Ending.TIME_CALLED, Ending.SHARED)
WITHOUT_A_CHANNEL = (Ending.CHANNEL_GONE, Ending.SERVER_GONE)


class Unranked(StrEnum):
    """Why a game doesn't count for the season."""

    FOR_FUN = "for-fun"  # its host chose that
    COMPUTER = "computer"  # one person against computers; up to 0.2.0, any game with one
    MET_TOO_OFTEN = "met-too-often"
    TOO_SHORT = "too-short"
    NO_RESULT = "no-result"
    NO_SERVER = "no-server"


class Mover(StrEnum):
    """Who made a move: its player, the computer for a late one, or a computer in its own seat."""

    PERSON = "person"
    DEADLINE = "deadline"
    COMPUTER = "computer"


class Forfeit(StrEnum):
    """How a person lost their seat."""

    MISSES = "misses"
    LEFT = "left"
    NO_MEMBER = "no-member"  # banned, timed out, or gone from the server


class Vote(StrEnum):
    """What takes effect once every person still playing agrees."""

    PAUSE = "pause"
    END = "end"


class Kind(StrEnum):
    """The kinds of a table's messages that follow its game."""

    BOARD = "board"  # the lobby, the game, and then its end
    CARD = "card"  # in the channel, while the board is in a thread
    ROUND = "round"
    HELD = "held"  # in the channel and to each player, while the table is on hold
    RESTORED = "restored"  # the same, after a restore
    PRIVATE = "private"  # the one message of a table in that place
    # Their subject is a seat.
    DIGEST = "digest"  # a reminder of several games
    HAND = "hand"  # in their DMs, or ephemeral in the channel
    CALL = "call"  # in the channel, if the turn can't be sent by DM


class Step(StrEnum):
    """What is asked of Discord for a thread, besides messages. Each is a kind in the outbox."""

    OPEN = "open-thread"
    TIDY = "tidy-thread-notice"
    ARCHIVE = "archive-thread"


class Notice(StrEnum):
    """The kinds of a lobby's messages, besides its board. A subject is its reader's member id."""

    INVITATION = "invitation"
    JOINED = "joined"  # to the host
    NOT_COMING = "not-coming"  # to the host
    ROLE_CALL = "role-call"


class News(StrEnum):
    """The kinds of message that tell a person something, besides that it is their turn.

    A message's subject is its reader's seat, unless a comment says otherwise.
    """

    MISSED = "missed"
    FORFEIT = "forfeit"
    SEAT_LOST = "seat-lost"  # the seat of someone else
    ROUND = "round-result"  # the round's number
    ASKED_PAUSE = "asked-pause"
    ASKED_END = "asked-end"
    DECLINED = "declined"
    PAUSED = "paused"
    TROUBLE = "trouble"
    REMOVED = "removed"  # the reader's member id
    END = "end"


ASKED = {Vote.PAUSE: News.ASKED_PAUSE, Vote.END: News.ASKED_END}
