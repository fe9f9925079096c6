"""`/rules` and `/help`."""

from discord import app_commands

from bot.chat.commands import choices, command
from bot.chat.controls import on_click
from bot.chat.games import KITS
from bot.chat.request import Request
from bot.chat.screen import Button, control, pager
from bot.chat.tables.choosing import my_tables_nearby
from bot.chat.text import small
from bot.games import GAMES
from bot.refusals import Refused, Why

PAGES = 2


@command("rules", in_dms=True)
@app_commands.choices(game=choices("game", GAMES))
async def rules_command(request: Request, game: str | None = None) -> None:
    if game is None:
        mine = await my_tables_nearby(request)
        game = mine[0].game if mine else next(iter(GAMES))
    await rules(request, game, 1)


@on_click("rules")
async def rules(request: Request, game: str, page: int) -> None:
    if game not in GAMES or not 1 <= page <= PAGES:
        raise Refused(Why.UNKNOWN_CONTROL)
    say = request.say
    await request.show(
        [
            KITS[game].banner(GAMES[game].pieces, say) if page == 1 else None,
            say(f"{game}-rules-{page}"),
            small(say("rules-key")),
            pager("rules", game, page=page, pages=PAGES) + _rules_of(request, besides=game),
        ]
    )


@command("help", in_dms=True)
async def help_command(request: Request) -> None:
    await request.show([request.say("help"), _rules_of(request)])


def _rules_of(request: Request, besides: str | None = None) -> list[Button]:
    say = request.say
    return [
        Button(say("button-rules-of", game=say(f"game-{game}")), control("rules", game, 1))
        for game in GAMES
        if game != besides
    ]
