"""Whether a table's stored rows make sense."""

from collections.abc import Sequence

from bot.computer import Level
from bot.games import GAMES
from bot.tables import facts
from bot.tables.terms import TIMES, Forfeit, Vote
from db.schema import Seat, Table
from db.tables import Status


class Damaged(Exception):
    """A table's rows make no sense."""


def check_rows(table: Table) -> None:
    """Raises `Damaged`, or whatever reading or replaying nonsense raises."""
    status = Status(table.status)
    if table.pace not in TIMES:
        raise Damaged("its pace is unknown")
    facts.options_of(table)
    for seat in table.seats:
        _check_seat(seat, GAMES[table.game].pieces)
    if status != Status.OVER and not facts.still_playing(table):
        raise Damaged("nobody is seated")
    if not table.started_at:
        return
    for rows in (table.seats, table.moves):
        if [row.number for row in rows] != list(range(len(rows))):
            raise Damaged("a seat or a move is missing")
    if any(move.seat not in range(len(table.seats)) for move in table.moves):
        raise Damaged("a move is nobody's")
    if facts.state_of(table).turn is None and status == Status.PLAYING:
        raise Damaged("it runs on after its last move")


def _check_seat(seat: Seat, pieces: Sequence[str]) -> None:
    if not seat.member and seat.level not in tuple(Level):
        raise Damaged("a seat is nobody's")
    known = (
        (seat.piece in pieces or not pieces)
        and seat.forfeit in (None, *Forfeit)
        and seat.votes.keys() <= set(Vote)
    )
    if not known:
        raise Damaged("a seat holds an unknown word")
