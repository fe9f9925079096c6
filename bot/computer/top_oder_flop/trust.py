"""What a computer makes of the talk so far: what it owes, and whom it believes."""

from collections.abc import Sequence

from bot.games.top_oder_flop.moves import Move
from bot.games.top_oder_flop.sayings import Claim, Stamp
from bot.games.top_oder_flop.talk import keeps, promises_of
from bot.games.top_oder_flop.views import Board, Hand


def loyal_moves(hand: Hand) -> Sequence[Move]:
    """The legal moves that keep most of the seat's promises: all, if it has made none."""
    promises = promises_of(hand.public, hand.seat)
    kept = [sum(keeps(hand.public, move, each) for each in promises) for move in hand.legal_moves]
    most = max(kept)
    return [move for move, count in zip(hand.legal_moves, kept, strict=True) if count == most]


def promises_kept(hand: Hand) -> int:
    return sum(each.seat == hand.seat and each.stamp is Stamp.KEPT for each in hand.public.talk)


def broke_word(board: Board, seat: int) -> bool:
    return any(each.seat == seat and each.stamp is Stamp.BROKEN for each in board.talk)


def believed(board: Board, seat: int, film: int, guess: int) -> int:
    """A seat's share, for someone who trusts its claims until it breaks a promise."""
    for remark in board.talk:
        claim = remark.saying
        if remark.seat == seat and isinstance(claim, Claim) and claim.film == film:
            stands = claim.holds_for(guess) or broke_word(board, seat)
            guess = guess if stands else claim.number
    return guess
