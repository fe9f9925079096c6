"""What decided a round or a game of Top Banana, if anything stands out."""

from collections.abc import Iterator
from enum import StrEnum

from bot.games.game import Highlight
from bot.games.top_banana.views import Board


class Decided(StrEnum):
    """In a round, and then in a game. The first that holds is told."""

    TURNED_AND_LOST = "turned-and-lost"
    TURNED_AND_WON = "turned-and-won"
    SUMMIT = "summit"
    FELL = "fell"
    OVERTOOK = "overtook"
    ONE_LEDGE = "one-ledge"

    COMEBACK = "comeback"
    TIE_BREAK = "tie-break"
    SWEEP = "sweep"


def of_round(board: Board, number: int) -> Highlight | None:
    """`number` counts from 1."""
    return next(_in_round(board, number), None)


def of_game(board: Board) -> Highlight | None:
    """None unless it is played out, and has one winner."""
    if board.places is None or board.places.count(1) > 1:
        return None
    return next(_in_game(board, board.places), None)


def _in_round(board: Board, number: int) -> Iterator[Highlight]:
    ended = board.rounds[number - 1]
    if not any(ended.bananas):
        return
    ledges, summit = ended.scores, board.mountain.height
    winner, second, *_ = sorted(range(board.players), key=lambda seat: -ledges[seat])
    last_cards = board.log[: ended.last_move][-board.players :]
    won_with = next(climb for climb in last_cards if climb.seat == winner)
    leader = max(last_cards, key=lambda climb: climb.start)

    # Had this monkey only been able to stay where it was, it would have won.
    threw_away = leader.start > ledges[winner] and leader.seat != winner
    fall = {"start": leader.start, "end": leader.end}
    climb = {"start": won_with.start, "end": won_with.end}
    if threw_away and summit in leader.path[:-1]:
        yield Highlight(Decided.TURNED_AND_LOST, leader.seat, fall)
    if summit in won_with.path[:-1]:
        yield Highlight(Decided.TURNED_AND_WON, winner, climb)
    if won_with.end == summit:
        yield Highlight(Decided.SUMMIT, winner, climb)
    if threw_away:
        yield Highlight(Decided.FELL, leader.seat, fall)
    if won_with.start < min(leader.start, leader.end):
        yield Highlight(Decided.OVERTOOK, winner, climb, leader.seat)
    if ledges[winner] - ledges[second] == 1:
        yield Highlight(Decided.ONE_LEDGE, winner, {}, second)


def _in_game(board: Board, places: tuple[int, ...]) -> Iterator[Highlight]:
    winner, second = places.index(1), places.index(2)
    first_prize = max(max(each.bananas) for each in board.rounds)
    behind, rival = max(
        (sum(each.bananas[seat] - each.bananas[winner] for each in board.rounds[:number]), seat)
        for number in range(len(board.rounds))
        for seat in range(board.players)
    )
    if behind > first_prize:  # more than one round can make up
        yield Highlight(Decided.COMEBACK, winner, {"behind": behind}, rival)
    if board.bananas[winner] == board.bananas[second]:
        yield Highlight(Decided.TIE_BREAK, winner, {}, second)
    won = [each.bananas[winner] == first_prize for each in board.rounds]
    if all(won) and len(won) > 1:
        yield Highlight(Decided.SWEEP, winner, {"rounds": len(won)})
    if won[-1]:
        yield from _in_round(board, len(won))
