"""How a table ends: when, whether it counts, and who hears of it."""

from bot.seasons import ledger
from bot.tables import facts, news, places, threads
from bot.tables.change import Change
from bot.tables.membership import MustCheckMembers
from bot.tables.terms import TIMES, Ending, Forfeit, Kind, News, Pace, Unranked
from db.schema import Seat, Table
from db.tables import Status

WITH_A_RESULT = (Ending.PLAYED_OUT, Ending.LAST_ONE_LEFT, Ending.TIME_CALLED, Ending.SHARED)
WITHOUT_A_CHANNEL = (Ending.CHANNEL_GONE, Ending.SERVER_GONE)


async def finish(change: Change, ending: Ending) -> None:
    """The one step for every ending, of a lobby or of a game. May raise `MustCheckMembers`."""
    table = change.table
    table.ending = ending
    if ending in WITH_A_RESULT:
        table.unranked = table.unranked or await why_unranked(change)
        if not table.unranked:
            _unseat_outsiders(change)
    if table.ending in WITH_A_RESULT:
        for seat, place in zip(table.seats, places.places(table), strict=True):
            seat.place = place
        table.paid_in_full = places.full_pay(table) > 0 and not await _met_too_often(
            change, weighted=True
        )
    else:
        table.unranked = Unranked.NO_RESULT
    table.status, table.ended_at = Status.OVER, change.now
    table.paused_until = table.deadline = None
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
        # If both fell silent, neither has earned a win. But someone who left must not get off.
        all_silent = left[0].misses and not (table.long_enough or facts.has_left(_last_out(table)))
        await finish(change, Ending.ABANDONED if all_silent else Ending.LAST_ONE_LEFT)


async def call_time(change: Change) -> None:
    await finish(change, ending_if_time_is_called(change.table))


def ending_if_time_is_called(table: Table) -> Ending:
    return Ending.CALLED_EARLY if places.is_too_short(table) else Ending.TIME_CALLED


async def why_unranked(change: Change) -> Unranked | None:
    table = change.table
    if facts.computers_at(table):
        return Unranked.COMPUTER
    if table.server_id is None:
        return Unranked.NO_SERVER
    # Unweighted at its end, or quitting three games would take the result from a fourth.
    if await _met_too_often(change, weighted=table.ending is None):
        return Unranked.MET_TOO_OFTEN
    if table.ending == Ending.LAST_ONE_LEFT and places.is_too_short(table, _last_out(table)):
        return Unranked.TOO_SHORT
    return None


async def enter_in_ledger(change: Change) -> None:
    """A listener for endings."""
    table = change.table
    if table.ending in WITH_A_RESULT and table.server_id:
        bananas, rated = places.bananas(table), facts.is_rated(table)
        await ledger.enter(change.session, table, bananas, rated=rated, now=change.now)


async def _met_too_often(change: Change, *, weighted: bool) -> bool:
    members = [seat.member for seat in change.table.seats if seat.member]
    return len(members) > 1 and await ledger.met_too_often(
        change.session, members, change.now, weighted=weighted
    )


def _last_out(table: Table) -> Seat:
    return max(table.seats, key=lambda seat: seat.forfeit_order)


def _unseat_outsiders(change: Change) -> None:
    """Nobody is paid who has been banned, or has left the server."""
    table = change.table
    playing = {seat.member.user_id: seat for seat in facts.still_playing(table) if seat.member}
    if change.outsiders is None:
        raise MustCheckMembers(table.server_id or 0, list(playing))
    for user_id in playing.keys() & change.outsiders:
        places.forfeit(table, playing[user_id], Forfeit.NO_MEMBER)
    if not facts.still_playing(table):
        table.ending = Ending.ABANDONED


async def _announce(change: Change) -> None:
    table, messages = change.table, change.messages
    if table.ending in WITHOUT_A_CHANNEL:
        for message in [each for each in messages.rows if each.channel_id]:
            await messages.forget(message)
    else:
        threads.archive(change)
    change.withdraw(Kind.DEAL, Kind.TURN, Kind.CALL)
    change.show()
    news.revise(change, News.MISSED, News.FORFEIT)
    # A lobby says in the channel why it closed, as long as there is a channel.
    if table.started_at or table.ending in WITHOUT_A_CHANNEL:
        news.tell(change, facts.people_at(table), News.END)
    messages.give_up_at(change.now + TIMES.get(table.pace, TIMES[Pace.NORMAL]).out_of_reach)
