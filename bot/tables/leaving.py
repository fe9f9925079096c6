"""What leaving a running game would cost, so that a player can be told before they do."""

from enum import StrEnum

from bot.tables import facts, places
from bot.tables.terms import Vote
from db.schema import Seat, Table


class Cost(StrEnum):
    """Each has a sentence in the catalogue, under `leave-`."""

    LOSS = "loss"  # the game ends, and counts
    LAST_PLACE = "last-place"  # the others play on
    LAST_PLACE_IF_IT_COUNTS = "last-place-if-it-counts"  # they may yet stop too early
    UNRANKED = "unranked"
    TOO_SHORT = "too-short"  # the game ends, and doesn't count
    NO_RESULT = "no-result"  # the game ends: nobody is left, or the others want that


def cost_of_leaving(table: Table, seat: Seat) -> Cost:
    others = [each for each in facts.still_playing(table) if each is not seat]
    one_is_left = len(others) == 1 and not facts.computers_at(table)
    if not one_is_left and set(others) <= set(facts.voting(table, Vote.END)):
        return Cost.NO_RESULT
    if table.unranked:
        return Cost.UNRANKED
    if places.is_too_short(table):
        return Cost.TOO_SHORT if one_is_left else Cost.LAST_PLACE_IF_IT_COUNTS
    return Cost.LOSS if one_is_left else Cost.LAST_PLACE
