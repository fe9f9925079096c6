"""What someone sees as they play a puzzle."""

from datetime import date
from functools import partial

from discord import ButtonStyle

from bot.chat.games import top_banana as kit
from bot.chat.puzzles.board import Board, heading, level
from bot.chat.teaching.position import Position
from bot.chat.ui.screen import Button, Headline, Screen, control, pager
from bot.chat.ui.text import bold, dotted, escaped, lines, small
from bot.games.top_banana import TOP_BANANA
from bot.locales import Words
from bot.puzzles.attempts import FOR_FUN, Progress, Result
from bot.puzzles.days import DAY
from bot.puzzles.lines import Line
from bot.puzzles.streaks import TRIES, Tally


def progress(found: Progress, say: Words, *, as_text: bool) -> Screen:
    line, board = found.line, Board(found.line, say)
    day, result = line.puzzle.day, found.result and _result(found.result, say)
    if result and not line.moves:
        return [_headline(day, say), result, _ways_on(found, say)]
    which = say("puzzle-try", number=found.try_number, tries=TRIES)
    if found.try_number == FOR_FUN:
        which = say("puzzle-for-fun")
    caption, picture = small(dotted(level(day, say), which)), None if as_text else board.picture()
    if line.position.is_over:
        told = lines(caption, _verdict(line, board, say), result)
        return [_headline(day, say), told, picture, _ways_on(found, say)]
    replies = board.moves(since=1 - line.puzzle.record.players)
    right = lines(say("puzzle-right"), replies) if replies else None
    plays = partial(control, "solve", day, found.try_number)
    buttons = Position(TOP_BANANA.name, board.hand, board.cast, as_text).choices(
        (), picks=plays, plays=lambda move: plays(line.own_moves + move)
    )
    left_over = [_day_before(found, say)] if found.left_over else None
    is_browsing = found.try_number == FOR_FUN and not line.moves
    return [
        _headline(day, say),
        lines(caption, right, board.goal(), board.monkeys()),
        picture,
        *buttons,
        _ways_on(found, say) if is_browsing else left_over,
    ]


def solution(line: Line, page: int, say: Words, *, as_text: bool) -> Screen:
    """A page for each move."""
    day, pages = line.puzzle.day, len(line.moves)
    page = min(max(page, 1), pages)
    board = Board(line, say, after=page)
    back = Button(say("button-back"), control("puzzle", day))
    ending = board.ending() if page == pages else None
    return [
        _headline(day, say),
        lines(small(say("puzzle-solution")), board.moves(), ending),
        None if as_text else board.picture(),
        [*pager("solution", day, page=page, pages=pages), back],
    ]


def shared(name: str, day: date, result: Result, say: Words) -> Screen:
    told = lines(heading(day, say), small(level(day, say)), _boast(bold(name), result, say))
    return [told, [solve_button(day, say)]]


def to_pass_on(name: str, day: date, result: Result, say: Words) -> Screen:
    """A classic message with no markup, whose text can be copied into any chat."""
    title = dotted(say("game-top-banana"), say("puzzle-title", day=str(day)))
    return [Headline(f"🧩 {title}"), lines(level(day, say), _boast(escaped(name), result, say))]


def _boast(name: str, result: Result, say: Words) -> str:
    """It names no move, and not how far a try got."""
    key = "puzzle-shared-solved" if result.solved else "puzzle-shared-failed"
    streak = result.tally.streak
    return lines(
        f"{_squares(result)} {say(key, name=name, number=result.misses + 1)}",
        say("puzzle-streak", days=streak) if streak > 1 else None,
    )


def tally(found: Tally | None, say: Words) -> str | None:
    return say("puzzle-tally", **found._asdict()) if found else None


def solve_button(day: date, say: Words) -> Button:
    return Button(say("button-solve"), control("puzzle", day), ButtonStyle.success)


def _headline(day: date, say: Words) -> Headline:
    """It makes a classic message, which is wider on a phone, so that buttons share a line."""
    return Headline(heading(day, say))


def _verdict(line: Line, board: Board, say: Words) -> str:
    if line.wrong is None:
        return lines(say("puzzle-solved"), board.ending())
    told = say("puzzle-wrong", move=kit.describe(str(line.wrong), say))
    players = line.puzzle.record.players
    since = line.moves[::players].index(line.wrong) * players
    return lines(told, board.moves(since), board.ending())


def _result(result: Result, say: Words) -> str:
    key = "puzzle-result-solved" if result.solved else "puzzle-result-failed"
    told = say(key, number=result.misses + 1)
    return lines(f"{_squares(result)} {told}", tally(result.tally, say) if result.solved else None)


def _squares(result: Result) -> str:
    return ("🟥" * result.misses + "🟩" * result.solved).ljust(TRIES, "⬜")


def _ways_on(found: Progress, say: Words) -> list[Button]:
    day, is_over = found.line.puzzle.day, found.line.position.is_over
    to_today = Button(say("button-puzzle-today"), control("puzzle", found.today))
    today = [] if day == found.today else [to_today]
    if found.try_number != FOR_FUN and not found.result:
        return [
            Button(say("button-try-again"), control("puzzle", day), ButtonStyle.success),
            *today,
        ]
    share = Button(say("button-puzzle-share"), control("puzzleshare", day), ButtonStyle.success)
    again = Button(say("button-puzzle-again"), control("puzzleagain", day))
    buttons = [share] if found.result else []
    buttons.append(Button(say("button-puzzle-solution"), control("solution", day, 1)))
    if found.result or is_over:
        buttons.append(again)
    if day > date.min:
        buttons.append(_day_before(found, say))
    return [*buttons, *today]


def _day_before(found: Progress, say: Words) -> Button:
    label = say("button-puzzle-left-over" if found.left_over else "button-puzzle-earlier")
    return Button(label, control("puzzle", found.line.puzzle.day - DAY))
