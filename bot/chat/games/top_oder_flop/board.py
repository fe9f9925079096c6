"""What the whole table is shown of Top oder Flop."""

from dataclasses import replace
from functools import lru_cache

from bot.chat.games.kit import Cast
from bot.chat.games.top_oder_flop.names import side_of, title
from bot.chat.ui.drawing import drawing
from bot.chat.ui.screen import Picture
from bot.chat.ui.text import dotted, lines, number, signed, small
from bot.games.top_oder_flop.ending import end_of
from bot.games.top_oder_flop.films import Film, Side
from bot.games.top_oder_flop.moves import Change, Influence, Invest, Mark, Marker
from bot.games.top_oder_flop.views import Board, FaceDown, Investor, Seen
from bot.locales import Words
from bot.pictures.top_oder_flop import draw_board, draw_posters

ICONS: dict[str, str] = {}


def banner(pieces: tuple[str, ...], say: Words) -> Picture:
    return Picture("lobby.webp", drawing(draw_posters, say), say("flop-banner-alt"))


def picture(board: Board, cast: Cast) -> Picture:
    say = cast.say
    films = "; ".join(_film(laid, title(film, say), say) for film, laid in enumerate(board.films))
    alt = say("flop-reveal-alt" if board.reveal else "flop-alt", films=films)
    # The rest would only be copied to the worker. Of the talk it draws just the bluffs, at the end.
    shown = replace(board, log=board.log[-1:], talk=board.talk if board.reveal else ())
    return Picture("board.png", drawing(draw_board, shown, cast.names, say), alt)


def facts(board: Board, cast: Cast) -> str:
    say = cast.say
    films = (_film(laid, f"**{title(film, say)}**", say) for film, laid in enumerate(board.films))
    investors = (_investor(each, cast.name(seat), say) for seat, each in enumerate(board.investors))
    key = dotted(say("flop-pile", cards=board.pile), say("flop-face-down-key"))
    return f"{lines(*films)}\n\n{lines(*investors, small(key))}"


def log_line(board: Board, number: int, cast: Cast) -> str:
    seen, say = board.log[number], cast.say
    film = title(seen.move.film, say)
    return " ".join(
        text
        for text in (
            _deed(seen, cast.name(seen.seat), say),
            seen.replaced and say("flop-log-replaced", value=seen.replaced.value),
            seen.after.finished
            and not seen.before.finished
            and say("flop-log-finished", film=film),
            seen.passed_over and say("flop-log-passed", names=cast.list(seen.passed_over)),
        )
        if text
    )


def why_it_ended(board: Board, cast: Cast) -> str:
    end = end_of(board)
    return cast.say(f"flop-ended-{end}", name=cast.name(board.log[-1].seat)) if end else ""


def with_places(board: Board, places: tuple[int, ...]) -> Board:
    return replace(board, reveal=board.reveal and replace(board.reveal, places=places))


def standing(board: Board, seat: int, say: Words) -> str:
    if board.reveal is None:
        return ""
    return say("points", points=board.reveal.scores[seat]).replace("-", "−")


@lru_cache(maxsize=1024)  # a move changes one film and one investor, but shows all, several times
def _film(laid: Film, name: str, say: Words) -> str:
    return dotted(
        f"{name} {signed(laid.value)}",
        say("flop-top-cards", cards=_side(laid.top, say)),
        say("flop-flop-cards", cards=_side(laid.flop, say)),
        say("flop-finished") if laid.finished else None,
    )


def _side(side: Side, say: Words) -> str:
    cards = "+".join(str(card.value) for card in side.cards) or "–"
    if side.marker is Marker.DOUBLE and len(side.cards) > 1:
        cards = f"({cards})"
    return f"{cards} {say(f'flop-marked-{side.marker}')}" if side.marker else cards


@lru_cache(maxsize=512)
def _investor(investor: Investor, name: str, say: Words) -> str:
    shares = []
    for film, hidden in enumerate(investor.face_down):
        cards = [str(share.value) for share in investor.face_up if share.film == film]
        if cards:
            shares.append(f"{title(film, say)} {'+'.join(cards + ['?'] * hidden)}")
    holds = say("flop-holds", cards=investor.cards, markers=investor.markers)
    return dotted(name, holds, ", ".join(shares))


@lru_cache(maxsize=512)
def _deed(seen: Seen, name: str, say: Words) -> str:
    change = f"{number(seen.before.value)} → {number(seen.after.value)}"
    match seen.move:
        case FaceDown(film):
            return say("flop-log-face-down", name=name, film=title(film, say))
        case Invest(_, film, value):
            return say("flop-log-invest", name=name, film=title(film, say), value=value)
        case Influence(card, film, top):
            key, value = "flop-log-influence", card.value
        case Change(_, film, top, value):
            key = "flop-log-change"
        case Mark(marker, film, top):
            key, value = f"flop-log-{marker}", 0
    return say(key, name=name, value=value, side=side_of(film, top, say), change=change)
