"""Whether a game is over or paused, the places that it gives, and whether they count."""

from datetime import timedelta

from bot.games.game import rank
from bot.seasons import ledger
from bot.tables import facts
from bot.tables.change import Change
from bot.tables.terms import Ending, Mover, Unranked, Vote
from db.schema import Table

MOVES_TO_COUNT = 3
LONGEST_PAUSE = timedelta(hours=1)


async def why_unranked(change: Change) -> Unranked | None:
    if any(seat.level for seat in change.table.seats):
        return Unranked.COMPUTER
    members = [seat.member.id for seat in change.table.seats if seat.member]
    if len(members) > 1 and await ledger.met_too_often(change.session, members, change.now):
        return Unranked.MET_TOO_OFTEN
    return None


async def end_if_over(change: Change) -> None:
    """After a move or a forfeit."""
    table = change.table
    left = facts.still_playing(table)
    if not left:
        change.close(Ending.ABANDONED)
    elif facts.state_of(table).turn is None:
        await _award(change, Ending.PLAYED_OUT)
    elif len(left) == 1 and not facts.computers_at(table):
        if left[0].misses:
            change.close(Ending.ABANDONED)
        else:
            await _award(change, Ending.LAST_ONE_LEFT)
    else:
        count_votes(change)  # whoever had not agreed may be gone


def count_votes(change: Change) -> None:
    table = change.table
    everyone = facts.still_playing(table)
    if facts.voting(table, Vote.END) == everyone:
        change.close(Ending.AGREED)
    elif facts.voting(table, Vote.PAUSE) == everyone:
        for seat in table.seats:
            seat.wishes = {wish: at for wish, at in seat.wishes.items() if wish != Vote.PAUSE}
        table.paused_until = change.now + LONGEST_PAUSE
        change.begin_turn()


async def _award(change: Change, ending: Ending) -> None:
    table, state = change.table, facts.state_of(change.table)
    on_the_board = state.places or (1,) * len(table.seats)
    places = rank(
        [
            (False, seat.forfeit_order) if seat.forfeit else (True, -place)
            for seat, place in zip(table.seats, on_the_board, strict=True)
        ]
    )
    for seat, place in zip(table.seats, places, strict=True):
        seat.place = place
    bananas = [
        0 if seat.forfeit else won
        for seat, won in zip(table.seats, state.bananas(places), strict=True)
    ]
    table.unranked = table.unranked or await why_unranked(change)
    if not table.unranked and ending == Ending.LAST_ONE_LEFT and _too_short(table):
        table.unranked = Unranked.TOO_SHORT
    change.close(ending)
    await ledger.enter(change.session, table, bananas, rated=facts.is_rated(table), now=change.now)


def _too_short(table: Table) -> bool:
    own = [move.seat for move in table.moves if move.made_by == Mover.PERSON]
    return any(own.count(seat.number) < MOVES_TO_COUNT for seat in table.seats)
