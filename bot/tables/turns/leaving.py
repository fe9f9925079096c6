"""What leaving or ending a running game would do, so that a player can be told before."""

from enum import StrEnum

from bot.tables import facts
from bot.tables.terms import Vote
from bot.tables.turns import ranking
from db.schema import Seat, Table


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
