"""How each level picks its move."""

from collections.abc import Sequence
from random import Random
from statistics import fmean

from bot.computer.computer import Level, any_best
from bot.computer.top_oder_flop.search import Effort, Search
from bot.computer.top_oder_flop.trust import believed, promises_kept
from bot.games.top_oder_flop.moves import Invest, Move
from bot.games.top_oder_flop.talk import keeping_word
from bot.games.top_oder_flop.views import Hand, Investor

HARD = Effort(candidates=24, moves=18_000, depth=24)


# What `hard` gives up to keep its word, in chances of winning. It halves with each promise that
# it has kept, so all of a game's deals together cost it less than twice this.
GOODWILL = 0.015
SCRUPLE = 3  # the same for `normal`, in points, and for each promise


def choose(hand: Hand, level: Level, random: Random) -> Move:
    loyal = keeping_word(hand) or hand.legal_moves
    if level is Level.EASY:
        return choose_easily(hand, random, loyal)
    search = Search(hand, random)
    if level is Level.NORMAL:
        gains = search.instincts()
        if len(loyal) < len(gains):
            gains |= {move: gains[move] + SCRUPLE for move in loyal}
        return any_best(gains, random)
    effort = hard_effort(hand)
    best = search.best(effort)
    if best in loyal:
        return best
    brief = effort._replace(candidates=effort.candidates // 3, moves=effort.moves // 4)
    kept = Search(hand, random, loyal).best(brief)
    deals = search.compare([best, kept], brief.moves, brief.depth)
    cost = fmean(breaking.worth - keeping.worth for breaking, keeping in deals)
    return kept if cost <= GOODWILL / 2 ** promises_kept(hand) else best


def hard_effort(hand: Hand) -> Effort:
    """Against one rival, more deals win more games than a longer look does."""
    return HARD._replace(candidates=12, depth=8) if hand.public.players == 2 else HARD


MOVES_NOTICED = 10
HOPE = 2  # what `easy` expects an unfinished film to gain
FACE_DOWN = 2  # what `easy` takes a face-down card for


def choose_easily(hand: Hand, random: Random, moves: Sequence[Move]) -> Move:
    """The best of the few moves that it happens to notice."""
    noticed = random.sample(moves, min(MOVES_NOTICED, len(moves)))
    return max(noticed, key=lambda move: _gain(hand, move))


def _gain(hand: Hand, move: Move) -> float:
    film, mine = hand.public.films[move.film], hand.share_of(move.film)
    rivals = [
        believed(hand.public, seat, move.film, _guess(investor, move.film))
        for seat, investor in enumerate(hand.public.investors)
        if seat != hand.seat
    ]
    if isinstance(move, Invest):
        outlook = film.value + (0 if film.finished else HOPE)
        return outlook * (_stake(mine + move.value, rivals) - _stake(mine, rivals))
    return (film.after(move)[0].value - film.value) * _stake(mine, rivals)


def _guess(investor: Investor, film: int) -> int:
    shown = sum(share.value for share in investor.face_up if share.film == film)
    return shown + FACE_DOWN * investor.face_down[film]


def _stake(mine: int, rivals: Sequence[int]) -> float:
    """What a point of the film's value gains me on the average rival."""
    shares = [mine, *rivals]
    parts = [_part(share, shares) for share in shares]
    return parts[0] - sum(parts[1:]) / len(rivals)


def _part(share: int, shares: Sequence[int]) -> float:
    ahead = sum(other > share for other in shares)
    return {0: 1, 1: 0.5}.get(ahead, 0) if share > 0 else 0
