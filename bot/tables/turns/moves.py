"""The one move path: for a click, a deadline and a computer alike."""

from bot.games import GAMES
from bot.tables import facts
from bot.tables.change import Change
from bot.tables.positions import is_own, position
from bot.tables.terms import Forfeit, Mover
from bot.tables.turns import ranking, votes
from bot.tables.turns.finishing import finish_if_over
from db.queries import tables
from db.schema import MoveRow, Round, Seat


async def make_move(change: Change, seat: Seat, move: str, made_by: Mover) -> None:
    """Raises `IllegalMove`, having changed nothing."""
    table = change.table
    row = MoveRow(len(table.moves), seat.number, GAMES[table.game].notation(move), made_by)
    before = facts.state_of(table)
    after = position(table).play(row.notation, auto=not is_own(table, row)).state
    if made_by != Mover.COMPUTER:
        seat.misses = seat.misses + 1 if made_by == Mover.DEADLINE else 0
    is_silent = made_by == Mover.DEADLINE and seat.misses >= facts.MISSES_TO_FORFEIT
    if is_silent and facts.is_alone(table):
        votes.pause(change, votes.LONGEST_IDLE_PAUSE)  # nobody is kept waiting
        return

    await tables.add_move(change.session, table, row)
    change.happened.moved = seat
    table.paused_until, table.stepped_out = None, False  # they are back
    if len(after.rounds) > len(before.rounds):
        _end_round(change)
    change.begin_turn()
    if is_silent:
        await lose_seat(change, seat, Forfeit.MISSES)
        return
    if made_by == Mover.DEADLINE:
        change.happened.missed = seat
    await finish_if_over(change)


async def lose_seat(change: Change, seat: Seat, why: Forfeit) -> None:
    if seat is facts.on_turn(change.table):
        change.begin_turn()
    ranking.forfeit(change.table, seat, why)
    change.happened.seats_lost.append(seat)
    await finish_if_over(change)
    await votes.count_votes(change)


def _end_round(change: Change) -> None:
    rounds = facts.state_of(change.table).rounds
    row = Round(table_id=change.table.id, number=len(rounds), details=dict(rounds[-1].details))
    row.scores, row.bananas = list(rounds[-1].scores), list(rounds[-1].bananas)
    change.session.add(row)
    change.happened.round_ended = True
