"""Teaching Top oder Flop."""

from collections.abc import Iterator, Sequence

from bot.chat.games.kit import Cast
from bot.chat.games.top_oder_flop.names import title
from bot.chat.ui.text import lines, number, signed, small
from bot.computer.top_oder_flop.effect import Effect
from bot.computer.top_oder_flop.foresight import Fate, owners_of
from bot.games.top_oder_flop.moves import Change, Influence, Invest, Mark, Marker, parse_move
from bot.games.top_oder_flop.views import Hand
from bot.locales import Words
from bot.teaching.top_oder_flop import COURSE

RULE_PAGES = 4
EXAMPLES = {1: COURSE.before(3)}


def effect(hand: Hand, move: str, say: Words) -> str:
    made = parse_move(move)
    if isinstance(made, Invest):
        return _as_share(hand, made, say)
    return " ".join(_on_film(hand, made, say))


def sequel(hand: Hand, move: str, fates: Sequence[Fate], cast: Cast) -> str:
    """Who owns the move's film as far as the mover can see, and how films end."""
    made = parse_move(move)
    shares = Effect(hand, made, made.film).shares
    if owners := owners_of(shares):
        now = cast.say("lesson-in-sight", names=cast.list(owners), share=max(shares))
    else:
        now = cast.say("lesson-none-in-sight")
    return lines(now, *(small(_fate(fate, cast)) for fate in fates))


def _fate(fate: Fate, cast: Cast) -> str:
    say = cast.say
    key = "lesson-film-forced" if fate.forced else "lesson-film-likely"
    if fate.owners:
        owner = say("lesson-owner-likely", names=cast.list(fate.owners))
    else:
        owner = say("lesson-owner-open" if fate.owners is None else "lesson-owner-nobody")
    return f"{say(key, film=title(fate.film, say), value=signed(fate.value))} {owner}"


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
