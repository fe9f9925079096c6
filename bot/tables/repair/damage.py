"""Whether a table's stored rows make sense."""

import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from bot.computer import Level
from bot.games import GAMES
from bot.tables import facts
from bot.tables.terms import TIMES, Forfeit, Vote
from db.queries.tables import Status
from db.schema import Seat, Table


class Damaged(Exception):
    """A table can't be loaded, through a fault in its rows or in our code."""


class OnHold(Damaged):
    """It was damaged when it was last looked at."""


@contextmanager
def nonsense_is_damage() -> Iterator[None]:
    """Rows that make no sense raise these, as they are read or replayed."""
    try:
        yield
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        # Not its text, which could quote a hidden card.
        at = traceback.extract_tb(error.__traceback__)[-1]
        raise Damaged(f"{type(error).__name__} at {Path(at.filename).name}:{at.lineno}") from None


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
    for rows in (table.seats, table.moves, table.talk):
        if [row.number for row in rows] != list(range(len(rows))):
            raise Damaged("a seat, a move or a remark is missing")
    if len(table.moves) != table.move_count:
        raise Damaged("its last move is missing")
    if any(move.seat not in range(len(table.seats)) for move in table.moves):
        raise Damaged("a move is nobody's")
    said_after = [said.after for said in table.talk]
    if said_after != sorted(said_after) or max(said_after, default=0) > len(table.moves):
        raise Damaged("its talk is out of order")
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
