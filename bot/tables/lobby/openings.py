"""Who is owed the opening. It follows from the games that are stored, so no tally is kept."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from sqlalchemy.ext.asyncio import AsyncSession

from bot.games import GAMES
from bot.tables import facts
from bot.tables.terms import WITH_A_RESULT, Unranked
from db.queries import openings
from db.queries.openings import PastSeat, Sort
from db.schema import Seat, Table

GAMES_REMEMBERED = 600  # of each sort, for each person


@dataclass(frozen=True)
class History:
    """One player's games of one sort, newest first. A computer has none."""

    seats: int
    past: Sequence[PastSeat] = ()

    @property
    def counted(self) -> list[PastSeat]:
        return [game for game in self.past if _counts(game)]

    @property
    def opened(self) -> list[int]:
        """The ids of those tables."""
        return [game.table_id for game in self.counted if game.number == 0]

    @property
    def surplus(self) -> Fraction:
        """How many more games they have opened than was their share."""
        return len(self.opened) - Fraction(len(self.counted), self.seats)

    @property
    def kept_seat(self) -> int | None:
        """The seat that they last left, if that game never came to count."""
        last = next((game for game in self.past if _counts(game) or game.forfeit), None)
        if last is None or _counts(last):
            return None
        # Capped, so that leaving a friend's table can't secure the better seat at all others.
        had_enough = self.surplus >= 1 if last.number == 0 else self.surplus <= -1
        return None if had_enough else last.number


async def histories(session: AsyncSession, table: Table) -> dict[Seat, History]:
    """Rated games are a sort of their own, so that nobody works off a bad seat in the others."""
    sort = Sort(table.game, len(table.seats), facts.is_rated(table) and not table.unranked)
    found = dict.fromkeys(table.seats, History(sort.seats))
    for seat in table.seats:
        if seat.member:
            past = await openings.past_seats(
                session,
                seat.member.id,
                sort,
                usual_options=json.dumps(GAMES[table.game].settle({})),
                never_rated=(Unranked.MET_TOO_OFTEN, Unranked.COMPUTER),
                limit=GAMES_REMEMBERED,
            )
            found[seat] = History(sort.seats, past)
    return found


def claim(seat: Seat, histories: dict[Seat, History]) -> tuple[Fraction | int, ...]:
    """A sort key: the lowest is owed the opening most. Of equals, it is who has waited longest."""
    mine, at_meetings = histories[seat], _opened_at_meetings(seat, histories)
    return (
        len(at_meetings),
        max(at_meetings, default=0),
        mine.surplus,
        max(mine.opened, default=0),
    )


def _opened_at_meetings(seat: Seat, histories: dict[Seat, History]) -> list[int]:
    """At a table for two, the earlier games between these two that this one opened."""
    if len(histories) != 2:
        return []
    (rival,) = (each for each in histories if each is not seat)
    if rival.level:
        games = histories[seat].counted
        return [game.table_id for game in games if game.against_computers and game.number == 0]
    second = [game for game in histories[rival].counted if game.number == 1]
    if seat.level:
        return [game.table_id for game in second if game.against_computers]
    return list({game.table_id for game in second}.intersection(histories[seat].opened))


def _counts(game: PastSeat) -> bool:
    """A running game counts too, so that two which start together have different openers."""
    return game.ending in (None, *WITH_A_RESULT) and game.unranked != Unranked.TOO_SHORT
