"""What a computer remembers of the talk: who has kept their word, and who has broken it."""

from bot.games.top_oder_flop.sayings import Claim, Stamp
from bot.games.top_oder_flop.views import Board, Hand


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
