"""The one move path: for a click, a deadline and a computer alike."""

from bot.games import GAMES
from bot.tables import facts
from bot.tables.change import Change
from bot.tables.finishing import finish_if_over
from bot.tables.positions import position
from bot.tables.terms import Forfeit, Kind, Mover, News
from bot.tables.votes import count_votes
from db import tables
from db.schema import MoveRow, Round, Seat

MISSES_TO_FORFEIT = 2


async def make_move(change: Change, seat: Seat, move: str, made_by: Mover) -> None:
    """Raises `IllegalMove`, having changed nothing."""
    table = change.table
    before, after = facts.state_of(table), position(table).play(move).state
    notation = GAMES[table.game].notation(move)
    made = MoveRow(len(table.moves), seat.number, notation, made_by)
    await tables.add_move(change.session, table, made)
    for number, ended in list(enumerate(after.rounds, start=1))[len(before.rounds) :]:
        row = Round(table_id=table.id, number=number, details=dict(ended.details))
        row.scores, row.bananas = list(ended.scores), list(ended.bananas)
        change.session.add(row)
        change.show_round(number)

    if made_by == Mover.PERSON:
        seat.misses = 0
    elif made_by == Mover.DEADLINE:
        seat.misses += 1
        if seat.misses < MISSES_TO_FORFEIT:
            change.tell([seat], News.MISSED)
        else:
            forfeit(change, seat, Forfeit.MISSES)
    change.begin_turn()
    await finish_if_over(change)
    await count_votes(change)


def forfeit(change: Change, seat: Seat, why: Forfeit) -> None:
    seat.forfeit = why
    seat.forfeit_order = 1 + max(each.forfeit_order for each in change.table.seats)
    change.withdraw(Kind.DEAL, seat=seat)
    change.tell([seat], News.FORFEIT)
