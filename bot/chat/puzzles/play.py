"""`/puzzle`, and its buttons."""

from dataclasses import replace
from datetime import date

from discord import app_commands

from bot.chat.core import Cost, Request, command, on_click
from bot.chat.core.commands import AUTOCOMPLETE_LIMIT, suggestions
from bot.chat.puzzles import screens
from bot.chat.puzzles.board import level
from bot.chat.teaching.position import wants_text
from bot.chat.ui.text import dotted
from bot.puzzles.attempts import Progress, PuzzleRefusal
from bot.puzzles.days import DAY
from bot.refusals import Refused


async def recent_days(request: Request) -> dict[str, str]:
    today = await request.services.puzzles.attempts.today(request.interaction.guild_id)
    days = (today - number * DAY for number in range(AUTOCOMPLETE_LIMIT))
    return {str(day): dotted(str(day), level(day, request.say)) for day in days}


@command("puzzle", in_dms=True, cost=Cost.PAGE)
@app_commands.autocomplete(date=suggestions(recent_days))
async def puzzle_command(request: Request, date: str | None = None) -> None:
    await open_puzzle(request, date or "")


@on_click("puzzle", cost=Cost.PAGE)
async def open_puzzle(request: Request, day: str = "") -> None:
    day = day or str(await request.services.puzzles.attempts.today(request.interaction.guild_id))
    await _show(request, await _opened(request, day))


@on_click("puzzleagain", cost=Cost.PAGE)
async def play_again(request: Request, day: str) -> None:
    await _show(request, replace(await _opened(request, day), result=None))


@on_click("solve", cost=Cost.PAGE)
async def solve(request: Request, day: str, try_number: int, moves: str) -> None:
    puzzles, server_id = request.services.puzzles.attempts, request.interaction.guild_id
    found = await puzzles.move(request.actor, server_id, _date(day), try_number, moves)
    await _show(request, found)


@on_click("solution", cost=Cost.PAGE)
async def solution(request: Request, day: str, page: int) -> None:
    puzzles, server_id = request.services.puzzles.attempts, request.interaction.guild_id
    line = await puzzles.solution(request.actor, server_id, _date(day))
    await request.show(screens.solution(line, page, request.say, as_text=wants_text(request)))


@on_click("puzzleshare", cost=Cost.PAGE)
async def share(request: Request, day: str) -> None:
    result = (await _opened(request, day)).result
    if result is None:
        raise Refused(PuzzleRefusal.PUZZLE_UNFINISHED)
    screen = screens.shared(request.actor.name, _date(day), result, await request.channel_words())
    await request.share(screen)


async def _opened(request: Request, day: str) -> Progress:
    server_id = request.interaction.guild_id
    return await request.services.puzzles.attempts.open(request.actor, server_id, _date(day))


async def _show(request: Request, found: Progress) -> None:
    await request.show(screens.progress(found, request.say, as_text=wants_text(request)))


def _date(typed: str) -> date:
    """Some clients send a suggestion's whole label."""
    try:
        return date.fromisoformat(typed.strip().partition(" ")[0])
    except ValueError:
        raise Refused(PuzzleRefusal.NOT_A_DATE) from None
