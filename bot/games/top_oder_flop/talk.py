"""Table talk: who may say what, and how moves stamp it. All but a claim's truth is public."""

from collections.abc import Callable, Sequence
from enum import StrEnum

from bot.games.game import Illegal, with_item
from bot.games.top_oder_flop.films import Barred
from bot.games.top_oder_flop.moves import Invest, Move
from bot.games.top_oder_flop.sayings import (
    Answer,
    Claim,
    Offer,
    Promise,
    Remark,
    Saying,
    Stamp,
    Unsayable,
)
from bot.games.top_oder_flop.views import Board, Hand, Seen

MOST_BETWEEN_MOVES = 2

Talk = tuple[Remark, ...]


def why_silent(board: Board, seat: int) -> StrEnum | None:
    """Why a seat may say nothing just now, answers aside."""
    if board.turn is None:
        return Illegal.GAME_OVER
    if seat not in range(board.players):
        return Unsayable.NO_SUCH_SEAT
    if board.opening:
        return Unsayable.OPENING
    since = moves_until_last_of(board, seat)
    counted = sum(
        remark.seat == seat and remark.after >= since and not isinstance(remark.saying, Answer)
        for remark in board.talk
    )
    return Unsayable.SAID_ENOUGH if counted >= MOST_BETWEEN_MOVES else None


def why_not_say(board: Board, seat: int, saying: Saying) -> StrEnum | None:
    silent = why_silent(board, seat)
    if isinstance(saying, Answer) and silent in (None, Unsayable.SAID_ENOUGH):
        return None if saying.to in offers_to(board, seat) else Unsayable.NO_OFFER
    if silent:
        return silent
    if isinstance(saying, Offer):
        if saying.to not in range(board.players):
            return Unsayable.NO_SUCH_SEAT
        if saying.to == seat:
            return Unsayable.TO_ONESELF
        if has_offer_out(board, seat):
            return Unsayable.OFFER_OUT
    return Barred.FINISHED if any(board.films[film].finished for film in _films(saying)) else None


def moves_until_last_of(board: Board, seat: int) -> int:
    """How many moves had been made once this seat had made its latest."""
    return max((at for at, seen in enumerate(board.log, start=1) if seen.seat == seat), default=0)


def has_offer_out(board: Board, seat: int) -> bool:
    return any(remark.seat == seat and remark.unanswered for remark in board.talk)


def offers_to(board: Board, seat: int) -> dict[int, int]:
    """The offers that this seat can answer: for each speaker, its index in the talk."""
    return {
        remark.seat: at
        for at, remark in enumerate(board.talk)
        if remark.unanswered and remark.unanswered.to == seat
    }


def promises_of(board: Board, seat: int) -> list[Promise]:
    """What this seat's next move will be judged by."""
    owed = (remark.owes for remark in board.talk if remark.seat == seat and remark.is_open)
    return [promise for promise in dict.fromkeys(owed) if promise]


def keeps(board: Board, move: Move, promise: Promise) -> bool:
    """Whether this legal move would keep it."""
    before = board.films[move.film]
    after = before if isinstance(move, Invest) else before.after(move)[0]
    return promise.is_kept(move.film, before, after)


def keeping_word(hand: Hand) -> list[Move]:
    """The legal moves that keep most of the seat's promises. None, if no move keeps any."""
    promises = promises_of(hand.public, hand.seat)
    if not promises:
        return []
    kept = [sum(keeps(hand.public, move, each) for each in promises) for move in hand.legal_moves]
    most = max(kept, default=0)
    return [move for move, count in zip(hand.legal_moves, kept, strict=True) if count == most > 0]


def heard(board: Board, seat: int, saying: Saying) -> Talk:
    """The talk with one more saying, which the rules allow."""
    talk, remark = board.talk, Remark(len(board.log), seat, saying, len(board.log))
    if isinstance(saying, Promise):
        remark = remark._replace(owes=saying)
    elif isinstance(saying, Answer):
        at = offers_to(board, seat)[saying.to]
        asked, offer = talk[at]._replace(other=len(talk), changed=remark.after), talk[at].unanswered
        assert offer
        if saying.yes:
            asked, remark = asked._replace(owes=offer.gives), remark._replace(owes=offer.asks)
        else:
            asked, remark = (each._replace(stamp=Stamp.DECLINED) for each in (asked, remark))
        talk, remark = with_item(talk, at, asked), remark._replace(other=at)
    return (*talk, remark)


def after_move(talk: Talk, seen: Seen, moves: int, *, auto: bool) -> Talk:
    """The mover's own promises are judged first. Then what the move has overtaken lapses."""
    film = seen.move.film

    def judged(remark: Remark) -> Stamp | None:
        if not remark.owes or remark.seat != seen.seat:
            return None
        if auto:
            return Stamp.LAPSED
        return Stamp.KEPT if remark.owes.is_kept(film, seen.before, seen.after) else Stamp.BROKEN

    def overtaken(remark: Remark) -> Stamp | None:
        if remark.unanswered and seen.seat in (remark.seat, remark.unanswered.to):
            return Stamp.LAPSED
        named = _films(remark.owes or remark.saying)
        return Stamp.LAPSED if seen.after.finished and film in named else None

    talk = _stamped(_stamped(talk, judged, moves), overtaken, moves)

    def released(remark: Remark) -> Stamp | None:
        other = None if remark.other is None else talk[remark.other].stamp
        return Stamp.LAPSED if other in (Stamp.BROKEN, Stamp.LAPSED) else None

    return _stamped(talk, released, moves)


def closed(talk: Talk, shares: Sequence[int | None]) -> Talk:
    """At the end: a claim is stamped by its share, if that is given. All else lapses."""

    def close(remark: Remark, share: int | None) -> Remark:
        if isinstance(remark.saying, Claim) and share is not None:
            stamp = Stamp.TRUE if remark.saying.holds_for(share) else Stamp.BLUFF
            return remark._replace(stamp=stamp, share=share)
        return remark._replace(stamp=Stamp.LAPSED)

    return tuple(
        close(remark, share) if remark.is_open else remark
        for remark, share in zip(talk, shares, strict=True)
    )


def _stamped(talk: Talk, stamp_for: Callable[[Remark], Stamp | None], moves: int) -> Talk:
    return tuple(
        remark._replace(stamp=stamp, changed=moves)
        if remark.is_open and (stamp := stamp_for(remark))
        else remark
        for remark in talk
    )


def _films(saying: Saying) -> tuple[int, ...]:
    """Those that must be unfinished."""
    if isinstance(saying, Offer):
        return saying.asks.film, saying.gives.film
    return (saying.film,) if isinstance(saying, Promise) else ()
