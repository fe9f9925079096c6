"""Where each seat is placed, what it is paid, and what leaving or ending would do to that."""

from enum import StrEnum

from bot.games.game import rank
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


def agreed_end_counts(table: Table) -> bool:
    """Once someone has lost their seat, the others' agreement must not spare them the loss."""
    someone_is_out = any(seat.forfeit for seat in table.seats)
    is_running = table.status == Status.PLAYING and not table.held
    return someone_is_out and is_running and not (table.unranked or is_too_short(table))


def places(table: Table) -> tuple[int, ...]:
    """Those who played on; then seats lost by misses; then those who left. The earliest is last."""
    is_shared = table.ending == Ending.SHARED
    on_the_board = (1,) * len(table.seats) if is_shared else facts.state_of(table).places_so_far
    return rank(
        [
            (0 if facts.has_left(seat) else 1, seat.forfeit_order) if seat.forfeit else (2, -place)
            for seat, place in zip(table.seats, on_the_board, strict=True)
        ]
    )


def full_pay(table: Table) -> int:
    """What the last one left gets at least, if the game is half over."""
    if table.ending != Ending.LAST_ONE_LEFT:
        return 0
    (winner,) = facts.still_playing(table)
    return facts.state_of(table).bananas_for_a_win(winner.number)


def bananas(table: Table) -> list[int]:
    """By seat, once the seats have their places."""
    if table.ending == Ending.SHARED:
        return [0] * len(table.seats)
    won = facts.state_of(table).bananas([seat.place or 0 for seat in table.seats])
    least = full_pay(table) if table.paid_in_full else 0
    return [0 if seat.forfeit else max(won[seat.number], least) for seat in table.seats]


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
    one_is_left = len(others) == 1 and not facts.computers_at(table)
    if not one_is_left and set(others) <= set(facts.voting(table, Vote.END)):
        return Consequence.LOSS if ranking.agreed_end_counts(table) else Consequence.NO_RESULT
    if table.unranked:
        return Consequence.UNRANKED
    if ranking.is_too_short(table):
        return Consequence.TOO_SHORT if one_is_left else Consequence.LAST_PLACE_IF_IT_COUNTS
    return Consequence.LOSS if one_is_left else Consequence.LAST_PLACE
