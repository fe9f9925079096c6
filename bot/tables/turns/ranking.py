"""Where each seat is placed, what it is paid, and what leaving or ending would do to that."""

from collections.abc import Sequence
from enum import StrEnum

from bot.games.game import rank
from bot.seasons.ledger import Prize
from bot.tables import facts
from bot.tables.terms import Ending, Forfeit, Mover, Vote
from bot.tables.turns import ranking
from db.queries.tables import Status
from db.schema import Seat, Table

MOVES_TO_COUNT = 3


def forfeit(table: Table, seat: Seat, why: Forfeit) -> None:
    if why != Forfeit.MISSES and not is_too_short(table):
        table.long_enough = True  # whatever the others do afterwards
    seat.forfeit, seat.forfeit_order = why, 1 + max(each.forfeit_order for each in table.seats)


def is_too_short(table: Table, *besides: Seat) -> bool:
    """Until those who are still playing, and these, have each made three moves of their own."""
    own = [move.seat for move in table.moves if move.made_by == Mover.PERSON]
    seats = [*facts.still_playing(table), *besides]
    return not table.long_enough and any(own.count(seat.number) < MOVES_TO_COUNT for seat in seats)


def goes_on_alone(table: Table, last_out: Seat) -> bool:
    """Whether one person plays on against the computers. Not if there is a result to take."""
    return bool(facts.computers_at(table) and (table.unranked or is_too_short(table, last_out)))


def agreed_end_counts(table: Table) -> bool:
    """Once someone has lost their seat, the others' agreement must not spare them the loss."""
    someone_is_out = any(seat.forfeit for seat in table.seats)
    is_running = table.status == Status.PLAYING and not table.held
    return someone_is_out and is_running and not (table.unranked or is_too_short(table))


def places(table: Table) -> tuple[int, ...]:
    """By seat. A computer wins no game that was ended for want of people."""
    if table.ending in (Ending.SHARED, Ending.LAST_ONE_LEFT):
        return _ranked(table.seats, [1 if seat.member else 2 for seat in table.seats])
    return _ranked(table.seats, facts.state_of(table).places_so_far)


def prizes(table: Table) -> dict[Seat, Prize]:
    """What a game that counts gives its people: as if its computers had not been there."""
    people, among, state = facts.people_at(table), _peoples_seats(table), facts.state_of(table)
    is_shared = table.ending == Ending.SHARED
    placed = _ranked(people, [1] * len(people) if is_shared else state.places_among(among))
    least = full_pay(table) if table.paid_in_full else 0
    return {
        seat: Prize(place, 0 if is_shared or seat.forfeit else max(won, least))
        for seat, place, won in zip(people, placed, state.bananas(placed, among), strict=True)
    }


def full_pay(table: Table) -> int:
    """What the last one left gets at least, if the game is half over."""
    if table.ending != Ending.LAST_ONE_LEFT:
        return 0
    (winner,) = facts.still_playing(table)
    return facts.state_of(table).bananas_for_a_win(winner.number, _peoples_seats(table))


def _peoples_seats(table: Table) -> list[int]:
    return [seat.number for seat in facts.people_at(table)]


def _ranked(seats: Sequence[Seat], on_the_board: Sequence[int]) -> tuple[int, ...]:
    """Those who played on; then seats lost by misses; then those who left. The earliest is last."""
    return rank(
        [
            (0 if facts.has_left(seat) else 1, seat.forfeit_order) if seat.forfeit else (2, -place)
            for seat, place in zip(seats, on_the_board, strict=True)
        ]
    )


class Consequence(StrEnum):
    """Each has a sentence in the catalogue, under `leave-`."""

    LOSS = "loss"  # the game ends, and counts
    LAST_PLACE = "last-place"  # the others play on
    LAST_PLACE_IF_IT_COUNTS = "last-place-if-it-counts"  # they may yet stop too early
    UNRANKED = "unranked"
    TOO_SHORT = "too-short"  # the game ends, and doesn't count
    NO_RESULT = "no-result"  # the game ends: nobody is left, or the others want that


class Agreement(StrEnum):
    """What agreeing to end does. Each has a question in the catalogue, under `end-confirm-`."""

    ALONE = "alone"  # it ends at once, with no result
    TOGETHER = "together"  # with no result
    SHARED = "shared"  # and lost seats are placed last


def agreement_at(table: Table) -> Agreement:
    if facts.is_alone(table):
        return Agreement.ALONE
    return Agreement.SHARED if ranking.agreed_end_counts(table) else Agreement.TOGETHER


def cost_of_leaving(table: Table, seat: Seat) -> Consequence:
    others = [each for each in facts.still_playing(table) if each is not seat]
    one_is_left = len(others) == 1 and not goes_on_alone(table, seat)
    if not one_is_left and set(others) <= set(facts.voting(table, Vote.END)):
        return Consequence.LOSS if ranking.agreed_end_counts(table) else Consequence.NO_RESULT
    if table.unranked or (len(others) == 1 and not one_is_left):
        return Consequence.UNRANKED
    if ranking.is_too_short(table):
        return Consequence.TOO_SHORT if one_is_left else Consequence.LAST_PLACE_IF_IT_COUNTS
    return Consequence.LOSS if one_is_left else Consequence.LAST_PLACE
