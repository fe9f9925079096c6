"""`/rules` and `/help`."""

from discord import ButtonStyle, app_commands

from bot.chat.core import Cost, Request, command, on_click
from bot.chat.core.commands import choices
from bot.chat.people.welcome import welcome
from bot.chat.teaching.games import teacher_of
from bot.chat.teaching.position import Position, practice_cast
from bot.chat.ui.screen import Button, Screen, control, pager
from bot.chat.ui.text import small
from bot.games import GAMES
from bot.locales import Words
from bot.refusals import Refused, Why
from bot.teaching.course import LEARNER


@command("rules", in_dms=True, cost=Cost.PAGE)
@app_commands.choices(game=choices("game", GAMES))
async def rules_command(request: Request, game: str | None = None) -> None:
    await rules(request, game or await _latest_game(request), 1)


async def _latest_game(request: Request) -> str:
    """The one that they played last, on this server or in practice."""
    finder, me, here = request.services.tables.finder, request.actor.id, request.interaction
    mine = [
        table
        for table in (*await finder.seated_at(me), *await finder.ended_lately(me))
        if not table.held and (here.guild_id is None or table.server_id in (None, here.guild_id))
    ]
    latest = max(mine, key=lambda e: (e.ended_at or e.waiting_since, e.id), default=None)
    return latest.game if latest else next(iter(GAMES))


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
            [learn, *_rules_buttons(say, besides=game)],
        ]
    )


@command("help", in_dms=True, cost=Cost.PAGE)
async def help_command(request: Request) -> None:
    say = request.say
    await request.show([*welcome(say), say("help"), _rules_buttons(say)])


def _page(request: Request, game: str, page: int) -> Screen:
    say = request.say
    text, example = say(f"{game}-rules-{page}"), teacher_of(game).EXAMPLES.get(page)
    if example is None:
        return [text]
    position = Position(
        game, example.seat_view(LEARNER), practice_cast(game, say), request.wants_text
    )
    return [*position.shown(text + "\n"), small(say(f"{game}-rules-{page}-caption"))]


def _rules_buttons(say: Words, besides: str | None = None) -> list[Button]:
    return [
        Button(say("button-rules-of", game=say(f"game-{game}")), control("rules", game, 1))
        for game in GAMES
        if game != besides
    ]
