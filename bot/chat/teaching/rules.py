"""`/rules` and `/help`."""

from discord import ButtonStyle, app_commands

from bot.chat.core import Cost, Request, command, on_click
from bot.chat.core.commands import choices
from bot.chat.people.welcome import welcome
from bot.chat.tables.turns.choosing import my_tables_nearby
from bot.chat.teaching.games import teacher_of
from bot.chat.teaching.position import Position, practice_cast, wants_text
from bot.chat.ui.screen import Button, Screen, control, pager
from bot.chat.ui.text import small
from bot.games import GAMES
from bot.locales import Words
from bot.refusals import Refused, Why
from bot.teaching.course import LEARNER


@command("rules", in_dms=True, cost=Cost.PAGE)
@app_commands.choices(game=choices("game", GAMES))
async def rules_command(request: Request, game: str | None = None) -> None:
    if game is None:
        mine = await my_tables_nearby(request)
        game = mine[0].game if mine else next(iter(GAMES))
    await rules(request, game, 1)


@on_click("rules", cost=Cost.PAGE)
async def rules(request: Request, game: str, page: int) -> None:
    teacher, say = teacher_of(game), request.say
    last = teacher.RULE_PAGES + 1
    if not 1 <= page <= last:
        raise Refused(Why.UNKNOWN_CONTROL)
    house_rules = [say(f"{game}-house-rules"), small(say("rules-key"))]
    learn = Button(say("button-learn"), control("learn", game), ButtonStyle.success)
    await request.show(
        [
            *(house_rules if page == last else _page(request, game, page)),
            pager("rules", game, page=page, pages=last),
            [learn, *_rules_buttons(say, besides=game)] if page == last else [learn],
        ]
    )


@command("help", in_dms=True)
async def help_command(request: Request) -> None:
    say = request.say
    await request.show([*welcome(say), say("help"), _rules_buttons(say)])


def _page(request: Request, game: str, page: int) -> Screen:
    say = request.say
    text, example = say(f"{game}-rules-{page}"), teacher_of(game).EXAMPLES.get(page)
    if example is None:
        return [text]
    position = Position(
        game, example.seat_view(LEARNER), practice_cast(game, say), wants_text(request)
    )
    return [*position.shown(text + "\n"), small(say(f"{game}-rules-{page}-caption"))]


def _rules_buttons(say: Words, besides: str | None = None) -> list[Button]:
    return [
        Button(say("button-rules-of", game=say(f"game-{game}")), control("rules", game, 1))
        for game in GAMES
        if game != besides
    ]
