"""Hints during a game of Top oder Flop, and lessons after it."""

from collections.abc import Container, Iterator
from math import sqrt
from random import Random
from statistics import fmean, pstdev
from typing import NamedTuple, cast

from bot.computer.computer import Hint, Lesson, Level
from bot.computer.top_oder_flop.levels import choose
from bot.computer.top_oder_flop.search import Effort, Search, points
from bot.games.record import Record
from bot.games.top_oder_flop.cards import CHANGE_SHARE
from bot.games.top_oder_flop.moves import Invest, Mark, Marker, Move, parse_move
from bot.games.top_oder_flop.views import Hand

COSTLY = 2  # points
DEPTH = 8
# The moves to play in the whole of each pass, however long the game was.
FIRST_PASS, SECOND_PASS = 70_000, 50_000
SUSPECTS_A_SEAT = 4


def hint(hand: Hand, level: Level, random: Random) -> Hint:
    move = choose(hand, level, random)
    reason, values = next(_reasons(hand, move))
    return Hint(str(move), f"hint-reason-{reason}", {"film": move.film, **values})


def _reasons(hand: Hand, move: Move) -> Iterator[tuple[str, dict[str, int]]]:
    """All that is true of a move, the most telling first."""
    film, mine = hand.public.films[move.film], hand.share_of(move.film)
    if len(hand.legal_moves) == 1:
        yield "only-move", {}
    if isinstance(move, Invest):
        yield from _reasons_to_invest(hand, move)
    else:
        after, replaced = film.after(move)
        if after.finished and after.value > 0 and mine > 0:
            yield "finishes-hit", {"points": after.value}
        if after.value > film.value and mine > 0:
            yield "lifts-film", {"points": after.value - film.value}
        if after.value < film.value and _rival_shows_more(hand, move.film):
            yield "sinks-film", {"points": film.value - after.value}
        if replaced:
            yield "gains-share", {"points": replaced.value}
        if isinstance(move, Mark):
            yield "stops-side" if move.marker is Marker.STOP else "doubles-side", {}
        if after.value < film.value and mine <= 0:
            yield "not-your-film", {}
        if hand.public.pile:
            yield "draws-card", {}
    yield "sound", {}


def _reasons_to_invest(hand: Hand, move: Invest) -> Iterator[tuple[str, dict[str, int]]]:
    film, mine = hand.public.films[move.film], hand.share_of(move.film)
    face_down = any(share.film == move.film for share in hand.shares)
    if film.value < 0 < mine and move.value < 0:
        yield "leaves-flop" if mine + move.value <= 0 else "shrinks-flop", {}
    if face_down and film.value >= 0 and 0 < move.value < CHANGE_SHARE:
        yield "bluffs", {}
    if film.value > 0 and move.value > 0:
        yield "joins-hit", {"points": film.value}
    others = sum(move.film in card.films for card in hand.cards) - 1
    if not film.finished and not move.card.is_change and others:
        yield "holds-more", {"cards": others}
    if face_down:
        yield "stays-secret", {}
    else:
        yield "first-share", {}


def _rival_shows_more(hand: Hand, film: int) -> bool:
    return any(
        sum(share.value for share in investor.face_up if share.film == film)
        > max(0, hand.share_of(film))
        for seat, investor in enumerate(hand.public.investors)
        if seat != hand.seat
    )


class Suspect(NamedTuple):
    """A move that seems to have been a mistake."""

    number: int
    search: Search
    played: Move
    better: Move
    cost: float


def lessons(record: Record, random: Random, skipped: Container[int]) -> Iterator[Lesson]:
    """Look briefly at every move, then closely at each seat's worst, on fresh deals.

    The worst of many brief looks is partly bad luck, so only the second look is reported.
    """
    suspects: list[list[Suspect]] = [[] for _ in range(record.players)]
    work = FIRST_PASS // max(len(record.moves), 20)
    for number, (move, state) in enumerate(zip(record.moves, record.states(), strict=False)):
        if number in skipped:
            continue
        assert state.turn is not None
        hand, played = cast(Hand, state.seat_view(state.turn)), parse_move(move)
        search = Search(hand, random)
        better = search.best(Effort(4, work * 2 // 3, DEPTH), points)
        if better != played and played in hand.legal_moves:
            cost = fmean(_losses(search, played, better, work // 3))
            suspects[state.turn].append(Suspect(number, search, played, better, cost))
    work = SECOND_PASS // (SUSPECTS_A_SEAT * record.players)
    for seat, own in enumerate(suspects):
        own.sort(key=lambda suspect: -suspect.cost)
        for number, search, played, better, _ in own[:SUSPECTS_A_SEAT]:
            losses = _losses(search, played, better, work)
            cost, error = fmean(losses), pstdev(losses) / sqrt(len(losses))
            if cost >= max(COSTLY, 2 * error):
                yield Lesson(number, seat, str(played), str(better), round(cost, 1), exact=False)


def _losses(search: Search, played: Move, better: Move, work: int) -> list[float]:
    """Deal by deal, the points of lead that one move gives up against another."""
    return [good - bad for bad, good in search.compare([played, better], work, DEPTH, points)]
