"""How each level picks its move."""

from collections.abc import Sequence
from random import Random

from bot.computer.computer import Level, any_best
from bot.computer.top_oder_flop.search import Effort, Search
from bot.games.top_oder_flop.moves import Invest, Move
from bot.games.top_oder_flop.views import Hand

HARD = Effort(candidates=24, moves=18_000, depth=24)


def choose(hand: Hand, level: Level, random: Random) -> Move:
    if level is Level.EASY:
        return choose_easily(hand, random)
    search = Search(hand, random)
    if level is Level.NORMAL:
        return any_best(search.instincts(), random)
    # Against one rival, more deals win more games than a longer look does.
    is_duel = hand.public.players == 2
    return search.best(HARD._replace(candidates=12, depth=8) if is_duel else HARD)


MOVES_NOTICED = 10
HOPE = 2  # what it expects an unfinished film to gain
FACE_DOWN = 2  # what it takes a face-down card for


def choose_easily(hand: Hand, random: Random) -> Move:
    """The best of the few moves that it happens to notice."""
    noticed = random.sample(hand.legal_moves, min(MOVES_NOTICED, len(hand.legal_moves)))
    return max(noticed, key=lambda move: _gain(hand, move))


def _gain(hand: Hand, move: Move) -> float:
    film, mine = hand.public.films[move.film], hand.share_of(move.film)
    rivals = [
        sum(share.value for share in investor.face_up if share.film == move.film)
        + FACE_DOWN * investor.face_down[move.film]
        for seat, investor in enumerate(hand.public.investors)
        if seat != hand.seat
    ]
    if isinstance(move, Invest):
        outlook = film.value + (0 if film.finished else HOPE)
        return outlook * (_stake(mine + move.value, rivals) - _stake(mine, rivals))
    return (film.after(move)[0].value - film.value) * _stake(mine, rivals)


def _stake(mine: int, rivals: Sequence[int]) -> float:
    """What a point of the film's value gains me on the average rival."""
    shares = [mine, *rivals]
    parts = [_part(share, shares) for share in shares]
    return parts[0] - sum(parts[1:]) / len(rivals)


def _part(share: int, shares: Sequence[int]) -> float:
    ahead = sum(other > share for other in shares)
    return {0: 1, 1: 0.5}.get(ahead, 0) if share > 0 else 0
