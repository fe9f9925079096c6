"""Teaching Top oder Flop."""

from collections.abc import Iterator

from bot.chat.games.top_oder_flop.names import title
from bot.chat.ui.text import number, signed
from bot.games.top_oder_flop.moves import Change, Influence, Invest, Mark, Marker, parse_move
from bot.games.top_oder_flop.views import Hand
from bot.locales import Words
from bot.teaching.top_oder_flop import COURSE

RULE_PAGES = 3
EXAMPLES = {1: COURSE.before(3)}


def effect(hand: Hand, move: str, say: Words) -> str:
    made = parse_move(move)
    if isinstance(made, Invest):
        return _as_share(hand, made, say)
    return " ".join(_on_film(hand, made, say))


def _as_share(hand: Hand, move: Invest, say: Words) -> str:
    share = hand.share_of(move.film)
    face_down = any(each.film == move.film for each in hand.shares)
    return say(
        "flop-effect-face-down" if face_down else "flop-effect-face-up",
        film=title(move.film, say),
        before=number(share),
        after=number(share + move.value),
        value=signed(hand.public.films[move.film].value),
    )


def _on_film(hand: Hand, move: Influence | Change | Mark, say: Words) -> Iterator[str]:
    film, before = title(move.film, say), hand.public.films[move.film]
    after, replaced = before.after(move)
    if after.value == before.value:
        yield say("flop-effect-stays", film=film, value=signed(after.value))
    else:
        yield say("flop-effect", film=film, before=signed(before.value), after=signed(after.value))
    if replaced:
        yield say("flop-effect-replaces", value=replaced.value)
    if after.finished:
        yield say("flop-effect-finishes")
    elif isinstance(move, Mark):
        yield say("flop-effect-stops" if move.marker is Marker.STOP else "flop-effect-doubles")
