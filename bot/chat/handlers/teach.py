"""`/rules` and `/help`."""

from discord import app_commands

from bot.chat.commands import choices, command
from bot.chat.games import KITS
from bot.chat.handlers.choosing import my_tables_nearby
from bot.chat.screen import Button, control, pager
from bot.chat.text import small
from bot.chat.visit import Visit
from bot.games import GAMES
from bot.refusals import Refused, Why

PAGES = 2


@command("rules", in_dms=True)
@app_commands.choices(game=choices("game", GAMES))
async def rules_command(visit: Visit, game: str | None = None) -> None:
    if game is None:
        mine = await my_tables_nearby(visit)
        game = mine[0].game if mine else next(iter(GAMES))
    await rules(visit, game, 1)


async def rules(visit: Visit, game: str, page: int) -> None:
    if game not in GAMES or not 1 <= page <= PAGES:
        raise Refused(Why.UNKNOWN_CONTROL)
    say = visit.say
    await visit.show(
        [
            KITS[game].banner(GAMES[game].pieces, say) if page == 1 else None,
            say(f"{game}-rules-{page}"),
            small(say("rules-key")),
            pager("rules", game, page=page, pages=PAGES) + _rules_of(visit, besides=game),
        ]
    )


@command("help", in_dms=True)
async def help_command(visit: Visit) -> None:
    await visit.show([visit.say("help"), _rules_of(visit)])


def _rules_of(visit: Visit, besides: str | None = None) -> list[Button]:
    say = visit.say
    return [
        Button(say("button-rules-of", game=say(f"game-{game}")), control("rules", game, 1))
        for game in GAMES
        if game != besides
    ]


COMMANDS = [rules_command, help_command]
CONTROLS = {"rules": rules}
