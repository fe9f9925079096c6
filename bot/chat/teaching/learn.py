"""`/learn`: a guided game. Its controls' ids say how far it has come, and nothing is stored."""

from discord import app_commands

from bot.chat.core.commands import choices, command
from bot.chat.core.controls import on_click
from bot.chat.core.costs import Cost
from bot.chat.core.request import Request
from bot.chat.teaching.guide import Guide, learn_buttons
from bot.chat.teaching.position import wants_text
from bot.games import GAMES


@command("learn", in_dms=True, cost=Cost.PAGE)
@app_commands.choices(game=choices("game", GAMES))
async def learn_command(request: Request, game: str | None = None) -> None:
    if game:
        await learn(request, game)
    else:
        await request.show([request.say("learn-which"), learn_buttons(request.say)])


@on_click("learn", cost=Cost.PAGE)
async def learn(request: Request, game: str, index: int = 0, *path: str) -> None:
    await request.show(Guide(game, index, request.say, as_text=wants_text(request)).task(path))


@on_click("answer", cost=Cost.PAGE)
async def answer(request: Request, game: str, index: int, move: str) -> None:
    await request.show(Guide(game, index, request.say, as_text=wants_text(request)).verdict(move))
