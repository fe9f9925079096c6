"""Top Banana in words and pictures."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat.games.kit import Cast, Choices, Play, highlight_text
from bot.chat.ui.drawing import animated, drawing
from bot.chat.ui.screen import Picture, Screen
from bot.chat.ui.text import dotted, lines, small
from bot.games.top_banana import highlights
from bot.games.top_banana.mountain import FOOT, Move
from bot.games.top_banana.views import Board, Climb, Hand
from bot.locales import Words
from bot.pictures.top_banana import draw_board, draw_monkeys, draw_round

ROUNDS_TOLD = 7  # the last ones. More may not fit one message.
ICONS = {"red": "🔴", "yellow": "🟡", "blue": "🔵", "green": "🟢"}


def banner(pieces: tuple[str, ...], say: Words) -> Picture:
    return Picture("lobby.webp", drawing(draw_monkeys, pieces, say), say("banana-banner-alt"))


def picture(board: Board, cast: Cast) -> Picture:
    alt = cast.say(
        "banana-alt", height=board.mountain.height, monkeys=_monkeys(board, cast.in_plain_text)
    )
    return Picture("board.png", drawing(draw_board, board, cast.names, cast.pieces, cast.say), alt)


def facts(board: Board, cast: Cast) -> str:
    say = cast.say
    if board.round_limit:
        progress = say("banana-round-of", round=board.round, rounds=board.round_limit)
    else:
        progress = say("banana-round-goal", round=board.round, goal=board.goal)
    summit = say("banana-summit", height=board.mountain.height)
    return lines(_monkeys(board, cast), small(dotted(progress, summit)))


def log_line(board: Board, number: int, cast: Cast) -> str:
    climb = board.log[number]
    return f"{cast.name(climb.seat)}: {_outcome(climb, cast.say)}"


def round_line(board: Board, number: int, cast: Cast) -> str:
    won = board.rounds[number - 1].bananas
    winners = sorted((seat for seat, some in enumerate(won) if some), key=lambda seat: -won[seat])
    if not winners:
        return cast.say("banana-round-nobody", round=number)
    prizes = ", ".join(
        cast.say("banana-prize", name=cast.name(seat), bananas=won[seat]) for seat in winners
    )
    how = highlight_text("top-banana", highlights.of_round(board, number), cast)
    return f"{cast.say('banana-round-won', round=number, prizes=prizes)} {how}".rstrip()


def round_result(board: Board, cast: Cast) -> Screen:
    ended = board.as_round_ended()
    return [
        picture(ended, cast),
        lines(log_line(ended, -1, cast), round_line(ended, ended.round, cast)),
        _monkeys(ended, cast),
        why_it_ended(board, cast),
    ]


def highlight(board: Board, cast: Cast) -> str:
    return highlight_text("top-banana", highlights.of_game(board), cast)


def scoring(board: Board, cast: Cast) -> Screen:
    numbers = range(1, len(board.rounds) + 1)[-ROUNDS_TOLD:]
    return [lines(*(round_line(board, number, cast) for number in numbers))]


def reveal(board: Board, step: int, cast: Cast) -> Screen:
    return []


def why_it_ended(board: Board, cast: Cast) -> str:
    if board.places is None:
        return ""
    if board.round_limit:
        return cast.say("banana-ended-rounds", rounds=board.round_limit)
    there = [seat for seat, won in enumerate(board.bananas) if won >= board.goal]
    return cast.say("banana-ended-goal", names=cast.list(there), goal=board.goal)


def with_places(board: Board, places: tuple[int, ...]) -> Board:
    return replace(board, places=places)


def standing(board: Board, seat: int, say: Words) -> str:
    bananas = say("bananas", bananas=board.bananas[seat])
    if board.places and board.bananas.count(board.bananas[seat]) > 1:
        return say("banana-tie-break", bananas=bananas, ledge=_ledge(board.ledges[seat], say))
    return bananas


def animation(boards: Sequence[Board], cast: Cast) -> Picture | None:
    """The deciding round is the last one in which the leader won a banana."""
    last = boards[-1]
    if not last.rounds:
        return None
    leader = last.places.index(1) if last.places else last.bananas.index(max(last.bananas))
    won = [number for number, each in enumerate(last.rounds) if each.bananas[leader]]
    number = won[-1] if won else len(last.rounds) - 1
    start, end = last.rounds[number - 1].last_move if number else 0, last.rounds[number].last_move
    frames = (*boards[start:end], boards[end].as_round_ended())
    film = animated(draw_round, frames, cast.names, cast.pieces, cast.say)
    return Picture("round.gif", film, round_line(last, number + 1, cast.in_plain_text))


def cards(hand: Hand, say: Words, owner: str | None = None) -> Screen:
    return [_held(hand, say, owner)]


def glance(hand: Hand, cast: Cast, owner: str | None = None) -> tuple[Picture, str]:
    shown = picture(hand.public, cast).or_else(lambda: facts(hand.public, cast))
    return shown, _held(hand, cast.say, owner)


def choices(hand: Hand, path: Sequence[str], say: Words, *, brief: bool = False) -> Choices | None:
    rows = _rows(hand.choices, say, brief=brief)
    return None if path else Choices(say("banana-prompt-ledge" if brief else "banana-prompt"), rows)


def between_turns(hand: Hand, say: Words) -> Choices:
    """Where each card would lead if the monkeys stayed as they are."""
    board, here = hand.public, hand.public.ledges[hand.seat]
    others = board.ledges[: hand.seat] + board.ledges[hand.seat + 1 :]
    moves = (Move(card, up) for card in hand.cards for up in (True, False))
    paths = ((move, board.mountain.path(here, move, others)) for move in moves)
    climbs = [Climb(hand.seat, move, here, path) for move, path in paths if isinstance(path, tuple)]
    return Choices(_held(hand, say), _rows(climbs, say, brief=True))


def _rows(climbs: Sequence[Climb], say: Words, *, brief: bool) -> list[list[Play]]:
    label = brief_outcome if brief else _outcome
    return [
        [Play(label(climb, say), str(climb.move), arrow) for climb in climbs if climb.move.up is up]
        for up, arrow in ((True, "⬆️"), (False, "⬇️"))
    ]


def describe(move: str, say: Words, *, brief: bool = False) -> str:
    card, up = Move.parse(move)
    return say("banana-up" if up else "banana-down", card=card)


def _held(hand: Hand, say: Words, owner: str | None = None) -> str:
    held, whose = " ".join(f"` {card} `" for card in hand.cards), "their" if owner else "my"
    return lines(
        say(f"banana-{whose}-cards", cards=held, name=owner) if held else say("banana-no-cards"),
        small(say(f"banana-{whose}-barred", card=hand.barred)) if hand.barred else None,
    )


def brief_outcome(climb: Climb, say: Words) -> str:
    return f"{describe(str(climb.move), say)} → {climb.end or say('picture-foot')}"


def _outcome(climb: Climb, say: Words) -> str:
    return f"{describe(str(climb.move), say)} → {_ledge(climb.end, say)}"


def _ledge(ledge: int, say: Words) -> str:
    return say("banana-foot") if ledge == FOOT else say("banana-ledge", ledge=ledge)


def _monkeys(board: Board, cast: Cast) -> str:
    say = cast.say

    def line(seat: int) -> str:
        played = ", ".join(map(str, board.played(seat)))
        return dotted(
            cast.name(seat),
            _ledge(board.ledges[seat], say),
            f"🍌 {board.bananas[seat]}",
            played and say("banana-played", cards=played),
        )

    return lines(*map(line, range(board.players)))
