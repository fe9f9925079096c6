"""Turning the films over one at a time, once the game is played out."""

from collections.abc import Collection
from functools import cache, lru_cache
from itertools import permutations
from typing import NamedTuple

from bot.games.game import with_item
from bot.games.top_oder_flop.cards import CHANGE_SHARE, DECK
from bot.games.top_oder_flop.films import score_film
from bot.games.top_oder_flop.sayings import Claim, Stamp
from bot.games.top_oder_flop.views import Board, Reveal

HIGHEST_CARD = max(card.value for card in DECK)


class Bluff(NamedTuple):
    """A claim that was false, and what the share was when it was made."""

    seat: int
    claim: Claim
    share: int


def bluffs_on(board: Board, film: int) -> list[Bluff]:
    """Each seat's last."""
    by_seat = {
        said.seat: Bluff(said.seat, said.saying, said.share or 0)
        for said in board.talk
        if said.stamp is Stamp.BLUFF and isinstance(said.saying, Claim) and said.saying.film == film
    }
    return list(by_seat.values())


def face_up(board: Board, film: int) -> tuple[int, ...]:
    """Each seat's share of a film, without its face-down cards."""
    return tuple(
        sum(share.value for share in investor.face_up if share.film == film)
        for investor in board.investors
    )


def totals(reveal: Reveal, turned: Collection[int]) -> tuple[int, ...]:
    """The running score. What is still held counts from the start, since everyone can count it."""
    return tuple(
        held + sum(reveal.films[film].points[seat] for film in turned)
        for seat, held in enumerate(reveal.unplayed)
    )


@lru_cache(maxsize=64)
def order(board: Board) -> tuple[int, ...]:
    """The films, so that for as long as can be, someone else could still catch the winner.

    Of orders that do that equally, the one in which the winner takes the lead for good the latest,
    and then the one that keeps the score closest.
    """
    reveal = board.reveal
    assert reveal
    films, winner = range(len(board.films)), reveal.scores.index(max(reveal.scores))
    others = [seat for seat in range(board.players) if seat != winner]
    reach = [[_reach(board, film, seat) for film in films] for seat in range(board.players)]

    @cache
    def outlook(turned: frozenset[int]) -> tuple[bool, int]:
        """Whether the winner could still be caught, and their lead."""
        score, rest = totals(reveal, turned), set(films) - turned
        least = score[winner] + sum(min(reach[winner][film]) for film in rest)
        most = max(score[seat] + sum(max(reach[seat][film]) for film in rest) for seat in others)
        return most >= least, score[winner] - max(score[seat] for seat in others)

    def suspense(order: tuple[int, ...]) -> tuple[int, int, int]:
        is_open, leads = zip(*(outlook(frozenset(order[:step])) for step in films), strict=True)
        last_behind = max((step for step, lead in enumerate(leads) if lead <= 0), default=-1)
        return sum(is_open), last_behind, -sum(map(abs, leads))

    return max(permutations(films), key=suspense)


def _reach(board: Board, film: int, seat: int) -> tuple[int, int]:
    """A seat's points for a film, if its face-down cards are the lowest and the highest."""
    shown, hidden = face_up(board, film), [each.face_down[film] for each in board.investors]
    lowest, highest = (
        tuple(share + card * cards for share, cards in zip(shown, hidden, strict=True))
        for card in (-CHANGE_SHARE, HIGHEST_CARD)
    )
    value = board.films[film].value
    return (
        score_film(value, with_item(highest, seat, lowest[seat])).points[seat],
        score_film(value, with_item(lowest, seat, highest[seat])).points[seat],
    )
