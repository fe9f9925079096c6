"""`/practice` and **Undo**."""

from collections.abc import Awaitable

from discord import app_commands

from bot.chat.core import Cost, Request, command, on_click
from bot.chat.core.commands import choices
from bot.chat.core.request import refusal_text
from bot.chat.tables.screens import practice as screens
from bot.chat.tables.turns.hand import bring_hand, on_hand
from bot.computer import Level
from bot.games import GAMES
from bot.people.people import Actor
from bot.refusals import Refused, Why
from bot.tables.practice import Match
from bot.tables.refusals import TableRefusal
from db.due import TURNS

MOST_OPPONENTS = max(game.seats[-1] for game in GAMES.values()) - 1


@command("practice", in_dms=True, cost=Cost.SEARCH)
@app_commands.choices(game=choices("game", GAMES), level=choices("level", Level))
async def practice_command(
    request: Request,
    game: str | None = None,
    opponents: app_commands.Range[int, 1, MOST_OPPONENTS] = 1,
    level: str = Level.EASY.value,
    talk: bool = True,
) -> None:
    if game:
        await start(request, game, opponents, Level(level), not talk)
        return
    practice, me = request.services.tables.practice, request.actor.id
    running, past = await practice.open_games(me), await practice.past_games(me)
    await request.show(
        screens.overview(running, past, opponents, Level(level), request.say, no_talk=not talk)
    )


@on_click("practice", cost=Cost.SEARCH)
async def start(
    request: Request, game: str, opponents: int, level: Level, no_talk: int = 0
) -> None:
    if game not in GAMES:
        raise Refused(Why.UNKNOWN_CONTROL)
    match = Match(game, opponents, level, bool(no_talk))
    await _begin(request, request.services.tables.practice.start(_player(request), match))


@on_click("practiceagain", cost=Cost.SEARCH)
async def again(request: Request, table_id: int) -> None:
    await _begin(request, request.services.tables.practice.again(table_id, _player(request)))


@on_click("undo", cost=Cost.PAGE)
async def undo(request: Request, table_id: int, number: int) -> None:
    async with on_hand(request, table_id) as click:
        await request.services.tables.practice.undo(table_id, request.actor.id, number, click)


def _player(request: Request) -> Actor:
    """The game follows them to other servers, where this one's nickname must not show."""
    user = request.interaction.user
    return request.actor._replace(name=user.global_name or user.name)


async def _begin(request: Request, starting: Awaitable[int]) -> None:
    say = request.say
    try:
        table_id = await starting
    except Refused as refusal:
        if refusal.why != TableRefusal.TOO_MUCH_PRACTICE:
            raise
        running = await request.services.tables.practice.open_games(request.actor.id)
        await request.whisper([refusal_text(refusal, say), *screens.open_games(running, say)])
        return
    await request.services.core.timer.finished(TURNS, table_id)  # the computers may open
    await bring_hand(request, table_id)
