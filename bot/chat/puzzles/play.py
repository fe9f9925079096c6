"""`/puzzle`, and its buttons."""

from dataclasses import replace
from datetime import date

from discord import app_commands

from bot.chat.core import Cost, Request, command, on_click
from bot.chat.core.commands import AUTOCOMPLETE_LIMIT, suggestions
from bot.chat.puzzles import screens
from bot.chat.puzzles.board import level
from bot.chat.ui.text import dotted
from bot.puzzles.attempts import Progress, PuzzleRefusal
from bot.puzzles.days import DAY
from bot.refusals import Refused


async def recent_days(request: Request) -> dict[str, str]:
    today = await _today(request)
    days = (today - number * DAY for number in range(AUTOCOMPLETE_LIMIT))
    return {str(day): dotted(str(day), level(day, request.say)) for day in days}


@command("puzzle", in_dms=True, cost=Cost.PAGE)
@app_commands.autocomplete(date=suggestions(recent_days))
async def puzzle_command(request: Request, date: str | None = None) -> None:
    await open_puzzle(request, date or "")


@on_click("puzzle", cost=Cost.PAGE)
async def open_puzzle(request: Request, day: str = "") -> None:
    await _show(request, await _opened(request, day or str(await _today(request))))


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
    await request.show(screens.solution(line, page, request.say, as_text=request.wants_text))


@on_click("puzzleshare", cost=Cost.PAGE)
async def share(request: Request, day: str) -> None:
    """No friend reads a DM with the bot, so there it makes a message to pass on."""
    here, puzzles, when = request.interaction, request.services.puzzles.attempts, _date(day)
    name, say = request.actor.name, await request.channel_words()
    form = screens.shared if here.guild_id else screens.to_pass_on

    async def post() -> None:
        channel_id = here.channel_id or 0
        async with puzzles.sharing(request.actor, here.guild_id, when, channel_id) as result:
            await request.follow_up(form(name, when, result, say), ephemeral=False)
        if not here.guild_id:
            await request.whisper([say("puzzle-pass-it-on")])

    await request.once(post)


async def _today(request: Request) -> date:
    puzzles = request.services.puzzles.attempts
    return (await puzzles.today(request.actor.id, request.interaction.guild_id)).day


async def _opened(request: Request, day: str) -> Progress:
    server_id = request.interaction.guild_id
    return await request.services.puzzles.attempts.open(request.actor, server_id, _date(day))


async def _show(request: Request, found: Progress) -> None:
    await request.show(screens.progress(found, request.say, as_text=request.wants_text))


def _date(typed: str) -> date:
    """Some clients send a suggestion's whole label."""
    try:
        return date.fromisoformat(typed.strip().partition(" ")[0])
    except ValueError:
        raise Refused(PuzzleRefusal.NOT_A_DATE) from None
