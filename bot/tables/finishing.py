"""How a table ends: when, with which places, and who hears of it."""

from bot.games.game import rank
from bot.seasons import ledger
from bot.tables import facts
from bot.tables.change import Change
from bot.tables.terms import TIMES, Ending, Kind, Mover, News, Pace, Unranked
from db.schema import Table
from db.tables import Status

MOVES_TO_COUNT = 3
WITH_A_RESULT = (Ending.PLAYED_OUT, Ending.LAST_ONE_LEFT)
WITHOUT_A_CHANNEL = (Ending.CHANNEL_GONE, Ending.SERVER_GONE)


async def finish(change: Change, ending: Ending) -> None:
    """The one step for every ending, of a lobby or of a game."""
    table = change.table
    table.status, table.ending, table.ended_at = Status.OVER, ending, change.now
    table.paused_until = table.deadline = None
    if ending in WITH_A_RESULT:
        _place(table)
        table.unranked = table.unranked or await why_unranked(change)
    else:
        table.unranked = Unranked.NO_RESULT
    for listener in change.ending_listeners:
        await listener(change)
    await _announce(change)


async def finish_if_over(change: Change) -> None:
    """After a move or a forfeit."""
    table = change.table
    left = facts.still_playing(table)
    if not left:
        await finish(change, Ending.ABANDONED)
    elif facts.state_of(table).turn is None:
        await finish(change, Ending.PLAYED_OUT)
    elif len(left) == 1 and not facts.computers_at(table):
        await finish(change, Ending.ABANDONED if left[0].misses else Ending.LAST_ONE_LEFT)


async def why_unranked(change: Change) -> Unranked | None:
    table = change.table
    if facts.computers_at(table):
        return Unranked.COMPUTER
    if table.server_id is None:
        return Unranked.NO_SERVER
    members = [seat.member.id for seat in table.seats if seat.member]
    if len(members) > 1 and await ledger.met_too_often(change.session, members, change.now):
        return Unranked.MET_TOO_OFTEN
    if table.ending == Ending.LAST_ONE_LEFT and _too_short(table):
        return Unranked.TOO_SHORT
    return None


async def enter_in_ledger(change: Change) -> None:
    """A listener for endings."""
    table = change.table
    if table.ending in WITH_A_RESULT and table.server_id:
        won = facts.state_of(table).bananas([seat.place or 0 for seat in table.seats])
        bananas = [0 if seat.forfeit else won[seat.number] for seat in table.seats]
        rated = facts.is_rated(table)
        await ledger.enter(change.session, table, bananas, rated=rated, now=change.now)


def _place(table: Table) -> None:
    on_the_board = facts.state_of(table).places or (1,) * len(table.seats)
    places = rank(
        [
            (False, seat.forfeit_order) if seat.forfeit else (True, -place)
            for seat, place in zip(table.seats, on_the_board, strict=True)
        ]
    )
    for seat, place in zip(table.seats, places, strict=True):
        seat.place = place


def _too_short(table: Table) -> bool:
    own = [move.seat for move in table.moves if move.made_by == Mover.PERSON]
    return any(own.count(seat.number) < MOVES_TO_COUNT for seat in table.seats)


async def _announce(change: Change) -> None:
    table, messages = change.table, change.messages
    if table.ending in WITHOUT_A_CHANNEL:
        for message in messages.find(Kind.BOARD, Kind.ROUND, Kind.CALL):
            await messages.forget(message)
    change.withdraw(Kind.DEAL, Kind.TURN, Kind.CALL)
    change.show()
    if table.ending == Ending.PLAYED_OUT:
        change.tell(facts.people_at(table), News.LAST_ROUND)
    # A lobby says in the channel why it closed, as long as there is a channel.
    if table.started_at or table.ending in WITHOUT_A_CHANNEL:
        change.tell(facts.people_at(table), News.END)
    messages.give_up_at(change.now + TIMES.get(table.pace, TIMES[Pace.NORMAL]).out_of_reach)
