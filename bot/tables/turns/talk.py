"""Table talk takes one path too, for people and computers. It touches no clock and no turn."""

from bot.games import GAMES
from bot.outbox.wanted import Click
from bot.refusals import Reason, Refused
from bot.tables import facts
from bot.tables.change import Change
from bot.tables.store import Store
from bot.tables.turns import hands
from db.queries import tables
from db.schema import Seat, Table, TalkRow


class TalkRefusal(Reason):
    NO_TALK = "no-talk"
    STALE = "talk-stale"
    OFFER_GONE = "offer-gone"


def speaker(table: Table, user_id: int) -> Seat:
    """The seat of someone who may talk here. Raises `Refused` otherwise."""
    seat = facts.player(table, user_id)
    if not facts.has_talk(table):
        raise Refused(TalkRefusal.NO_TALK)
    return seat


def speaker_mark(table: Table, seat: Seat) -> str:
    """What the buttons that say something carry.

    It changes when their player moves or speaks, so a double tap says nothing twice, and no promise
    is made about another move than was meant. What the others do leaves it alone.
    """
    steps = sum(row.seat == seat.number for rows in (table.moves, table.talk) for row in rows)
    return f"{table.turn_offset}.{steps}"


def offer_mark(table: Table, index: int) -> str:
    """What **Accept** and **Decline** carry, so that they answer no later offer."""
    return f"{table.turn_offset}.{index}"


async def speak(change: Change, seat: Seat, words: str) -> None:
    """Raises `IllegalMove`, having changed nothing."""
    table, notation = change.table, GAMES[change.table.game].talk_notation
    facts.state_of(table).say(seat.number, words)
    assert notation
    row = TalkRow(len(table.talk), len(table.moves), seat.number, notation(words))
    await tables.add_talk(change.session, table, row)


class Talk:
    """What people say. Each method is one change to one table."""

    def __init__(self, store: Store) -> None:
        self._store = store

    async def say(self, table_id: int, user_id: int, mark: str, words: str) -> Table:
        async with self._store.changing(table_id, by=user_id) as change:
            seat = speaker(change.table, user_id)
            if mark != speaker_mark(change.table, seat):
                raise Refused(TalkRefusal.STALE)
            await speak(change, seat, words)
        return change.table

    async def answer(
        self, table_id: int, user_id: int, mark: str, words: str, click: Click | None = None
    ) -> Table:
        """With a `click`, it was given on their hand."""
        async with self._store.changing(table_id, by=user_id) as change:
            table, seat = change.table, speaker(change.table, user_id)
            offers = facts.state_of(table).offers
            if mark not in (offer_mark(table, at) for at in offers if offers[at] == seat.number):
                raise Refused(TalkRefusal.OFFER_GONE)
            await speak(change, seat, words)
            if click:
                hands.tap(change, seat, click, path=facts.showing(seat).path)
        return table
