"""How a table ends: when, whether it counts, and who hears of it."""

from collections.abc import Collection
from datetime import datetime

from bot.games import GAMES
from bot.seasons import ledger
from bot.tables import facts
from bot.tables.change import Change
from bot.tables.terms import WITH_A_RESULT, Ending, Forfeit, Pace, Unranked
from bot.tables.turns import ranking
from bot.tables.turns.hands import looks
from db.queries.tables import Status
from db.schema import Season, Seat, Table


async def finish(change: Change, ending: Ending) -> None:
    """The one step for every ending, of a lobby or of a game. A ranked one is paid by a job."""
    table = change.table
    table.status, table.ending, table.ended_at = Status.OVER, ending, change.now
    table.paused_until = table.paused_for = table.deadline = None
    change.happened.ended = True
    if ending == Ending.LAST_ONE_LEFT and ranking.is_too_short(table, _last_out(table)):
        table.unranked = table.unranked or Unranked.TOO_SHORT
    _place(table)
    if ending == Ending.PLAYED_OUT:
        _begin_reveal(change)
    if table.unranked:
        await _enter(change)
    else:
        await ledger.owe(change.session, table, change.now)


async def pay(change: Change, season: Season, outsiders: Collection[int]) -> None:
    """Nobody is paid who has been banned, or has left the server: those are the `outsiders`."""
    table = change.table
    assert table.ended_at
    # Unweighted, so that quitting three games can't make a fourth one unranked.
    if await _met_too_often(change, table.ended_at, weighted=False):
        table.unranked = Unranked.MET_TOO_OFTEN
    else:
        for seat in facts.still_playing(table):
            if seat.member and seat.member.user_id in outsiders:
                ranking.forfeit(table, seat, Forfeit.NO_MEMBER)
        if not facts.still_playing(table):
            table.ending = Ending.ABANDONED
        _place(table)
    table.paid_in_full = ranking.full_pay(table) > 0 and not await _met_too_often(
        change, table.ended_at, weighted=True
    )
    await _enter(change, None if table.unranked else season)


async def finish_if_over(change: Change) -> None:
    """After a move or a forfeit."""
    table = change.table
    left = facts.still_playing(table)
    if not left:
        await finish(change, Ending.ABANDONED)
    elif facts.state_of(table).turn is None:
        await finish(change, Ending.PLAYED_OUT)
    elif len(left) == 1 and ranking.goes_on_alone(table, _last_out(table)):
        table.unranked = table.unranked or Unranked.TOO_SHORT
    elif len(left) == 1:
        # If both fell silent, neither has earned a win. But someone who left must not get off.
        all_silent = left[0].misses and not (table.long_enough or facts.has_left(_last_out(table)))
        await finish(change, Ending.ABANDONED if all_silent else Ending.LAST_ONE_LEFT)


def ending_if_time_is_called(table: Table) -> Ending:
    return Ending.CALLED_EARLY if ranking.is_too_short(table) else Ending.TIME_CALLED


async def why_unranked(change: Change) -> Unranked | None:
    """Why its game won't count, as far as is known before the deal."""
    if change.table.for_fun:
        return Unranked.FOR_FUN
    if facts.computers_at(change.table) and len(facts.people_at(change.table)) < 2:
        return Unranked.COMPUTER
    if change.table.server_id is None:
        return Unranked.NO_SERVER
    too_often = await _met_too_often(change, change.now, weighted=True)
    return Unranked.MET_TOO_OFTEN if too_often else None


def _begin_reveal(change: Change) -> None:
    """If the game has one, and someone is there to watch it."""
    table = change.table
    if GAMES[table.game].reveal_steps and table.pace != Pace.DAILY:
        for seat in facts.still_playing(table):
            seat.watching = looks(change, seat)
    if any(seat.watching for seat in table.seats):
        table.reveal_step, table.waiting_since = 0, change.now


def _place(table: Table) -> None:
    has_result = table.ending in WITH_A_RESULT
    for number, seat in enumerate(table.seats):
        seat.place = ranking.places(table)[number] if has_result else None
    if not has_result:
        table.unranked = Unranked.NO_RESULT


async def _enter(change: Change, season: Season | None = None) -> None:
    table = change.table
    if table.ending in WITH_A_RESULT and table.server_id:
        unpaid = {seat: ledger.Prize(seat.place or 0, 0) for seat in facts.people_at(table)}
        prizes = ranking.prizes(table) if season else unpaid
        await ledger.enter(change.session, table, season, prizes, rated=facts.is_rated(table))
    change.happened.paid = True
    if not facts.is_revealing(table):
        await settle(change)


async def settle(change: Change) -> None:
    """Once it is both paid and revealed."""
    for listener in change.ending_listeners:
        await listener(change)
    change.happened.settled = True


async def _met_too_often(change: Change, day: datetime, *, weighted: bool) -> bool:
    members = [seat.member for seat in change.table.seats if seat.member]
    return len(members) > 1 and await ledger.met_too_often(
        change.session, members, day, weighted=weighted
    )


def _last_out(table: Table) -> Seat:
    return max(table.seats, key=lambda seat: seat.forfeit_order)
