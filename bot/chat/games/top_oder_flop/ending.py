"""Top oder Flop once it is played out: the films turned over, and what they scored."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.chat.games.kit import Cast, highlight_text
from bot.chat.games.top_oder_flop.board import log_line, picture, why_it_ended
from bot.chat.games.top_oder_flop.names import STARS, title
from bot.chat.ui.drawing import animated, drawing
from bot.chat.ui.screen import Picture, Screen
from bot.chat.ui.text import dotted, lines, number, signed
from bot.games.top_oder_flop import highlights
from bot.games.top_oder_flop.reveal import Bluff, bluffs_on, order, totals
from bot.games.top_oder_flop.views import Board, Reveal
from bot.pictures.top_oder_flop import draw_turned, draw_turning


def round_line(board: Board, number: int, cast: Cast) -> str:
    assert board.reveal
    return cast.say("flop-totals", totals=_points(dict(enumerate(board.reveal.scores)), cast))


def round_result(board: Board, cast: Cast) -> Screen:
    return [
        picture(board, cast),
        lines(log_line(board, -1, cast), why_it_ended(board, cast)),
        *scoring(board, cast),
    ]


def highlight(board: Board, cast: Cast) -> str:
    return highlight_text("top-oder-flop", highlights.of_game(board), cast)


def scoring(board: Board, cast: Cast) -> Screen:
    if board.reveal is None:
        return []
    return [
        *(_in_full(board, board.reveal, film, cast) for film in range(len(board.films))),
        lines(_held(board.reveal, cast), round_line(board, 1, cast)),
    ]


def reveal(board: Board, step: int, cast: Cast) -> Screen:
    """First the last move, and then a film at each step."""
    assert board.reveal
    say, turned = cast.say, order(board)[:step]
    if turned:
        told = _turned(board, board.reveal, turned[-1], cast)
    else:
        told = lines(
            log_line(board, -1, cast), why_it_ended(board, cast), _held(board.reveal, cast)
        )
    running = dict(sorted(enumerate(totals(board.reveal, turned)), key=lambda each: -each[1]))
    shown = drawing(draw_turned, replace(board, log=()), turned, cast.names, say)
    return [
        Picture("reveal.png", shown, say("flop-turned-alt", turned=step)),
        told,
        say("flop-so-far", totals=_points(running, cast)) if turned else say("flop-reveal-begins"),
    ]


def animation(boards: Sequence[Board], cast: Cast) -> Picture | None:
    last = boards[-1]
    if last.reveal is None:
        return None
    film = animated(draw_turning, replace(last, log=()), order(last), cast.names, cast.say)
    return Picture("reveal.gif", film, round_line(last, 1, cast.in_plain_text))


def _points(by_seat: Mapping[int, int], cast: Cast) -> str:
    return ", ".join(f"{cast.name(seat)} ({signed(won)})" for seat, won in by_seat.items())


def _held(reveal: Reveal, cast: Cast) -> str:
    held = _points({seat: won for seat, won in enumerate(reveal.unplayed) if won}, cast)
    return held and cast.say("flop-unplayed", points=held)


def _turned(board: Board, reveal: Reveal, film: int, cast: Cast) -> str:
    """Short enough to be read before the next film. The sums are in the picture."""
    score, say = reveal.films[film], cast.say
    shares = ", ".join(
        f"{cast.name(seat)} {number(score.shares[seat])}"
        + (f" → {signed(score.points[seat])}" if score.points[seat] else "")
        for seat in _holders(reveal, film)
    )
    return lines(
        f"{STARS[film]} {_worth(reveal, film, cast)}",
        say("flop-shares", shares=shares) if shares else say("flop-no-shares"),
        *(_bluff(bluff, cast) for bluff in bluffs_on(board, film)),
    )


def _in_full(board: Board, reveal: Reveal, film: int, cast: Cast) -> str:
    score, say = reveal.films[film], cast.say
    told = []
    for seat in _holders(reveal, film):
        cards = [share.value for share in reveal.shares[seat] if share.film == film]
        place = score.places[seat]
        why = {None: "nothing", 1: "largest", 2: "second"}.get(place, "behind")
        tied = "-tied" if place in (1, 2) and score.places.count(place) > 1 else ""
        total = f"={number(score.shares[seat])}" if len(cards) > 1 else ""
        share = say("flop-share-sum", share="".join(map(signed, cards)).removeprefix("+") + total)
        verdict = say(f"flop-share-{why}{tied}")
        if tied and score.value:
            verdict += f", {_split(score.value, place == 1, score.places.count(place))}"
        told.append(dotted(cast.name(seat), share, f"{verdict}: {signed(score.points[seat])}"))
    return lines(
        _worth(reveal, film, cast),
        *(told or [say("flop-no-shares")]),
        *(_bluff(bluff, cast) for bluff in bluffs_on(board, film)),
    )


def _worth(reveal: Reveal, film: int, cast: Cast) -> str:
    told = cast.say(
        "flop-worth", film=title(film, cast.say), value=signed(reveal.films[film].value)
    )
    return f"**{told}**" if cast.markdown else told


def _holders(reveal: Reveal, film: int) -> list[int]:
    """The seats that have a card for it, the largest share first."""
    seats = (at for at, held in enumerate(reveal.shares) if any(it.film == film for it in held))
    return sorted(seats, key=lambda seat: -reveal.films[film].shares[seat])


def _split(value: int, largest: bool, ways: int) -> str:
    """The sum for a tie.

    >>> _split(13, True, 2), _split(-1, True, 3), _split(-6, False, 2)
    ('(13 + 6½) ÷ 2', '(−1 − ½) ÷ 3', '−3 ÷ 2')
    """
    whole, odd = divmod(abs(value), 2)
    half = f"{whole or ''}{'½' * odd}"
    if largest:
        return f"({number(value)} {'−' if value < 0 else '+'} {half}) ÷ {ways}"
    return f"{'−' * (value < 0)}{half} ÷ {ways}"


def _bluff(bluff: Bluff, cast: Cast) -> str:
    key = "flop-bluffed-at-least" if bluff.claim.at_least else "flop-bluffed-at-most"
    name = cast.name(bluff.seat)
    return cast.say(key, name=name, claimed=bluff.claim.number, share=number(bluff.share))
