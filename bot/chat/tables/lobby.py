"""`/play`, and the lobby's controls."""

from inspect import Parameter, Signature, signature

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.chat.commands import choices, command, group
from bot.chat.controls import Handler, on_click
from bot.chat.questions import question
from bot.chat.request import Request
from bot.chat.screen import control
from bot.chat.tables.membership import as_a_member
from bot.chat.tables.screens import table as shared
from bot.chat.text import lines
from bot.computer import Level
from bot.games import GAMES
from bot.games.game import Game, Option, OptionValue
from bot.tables import facts
from bot.tables.creating import Place, SetUp
from bot.tables.lobbies import must_host
from bot.tables.terms import Pace
from db.due import MESSAGES
from db.schema import TABLE_OWNER, Queue, Table
from db.tables import Status


def _play_command(game: Game) -> Handler:
    """Its options are the pace, the opener, and the game's own."""

    async def open_lobby(
        request: Request,
        pace: str = Pace.NORMAL,
        first: discord.User | None = None,
        **options: OptionValue,
    ) -> None:
        request.check_permissions()
        here = request.interaction
        set_up = SetUp(
            game.name,
            Place(request.server_id, here.channel_id, board_channel_id=here.channel_id),
            options={name: value for name, value in options.items() if value is not None},
            pace=Pace(pace),
            first=(first.id, first.display_name) if first else None,
        )
        locale = here.guild_locale and here.guild_locale.value
        table = await request.services.lobbies.open(request.actor, set_up, locale)
        await confirm_shown(request, table, "lobby-opened")

    # discord.py learns a command's options from its signature.
    *shared_options, _ = signature(open_lobby).parameters.values()
    own = [_parameter(option) for option in game.options]
    open_lobby.__signature__ = Signature([*shared_options, *own])  # type: ignore[attr-defined]
    worded = {
        option.name: choices(option.name, map(str, option.values))
        for option in game.options
        if isinstance(option.default, str)
    }
    return app_commands.choices(pace=choices("pace", Pace), **worded)(open_lobby)


def _parameter(option: Option) -> Parameter:
    numbers = [value for value in option.values if isinstance(value, int)]
    kind = Range[int, min(numbers), max(numbers)] if numbers else str
    return Parameter(option.name, Parameter.KEYWORD_ONLY, default=None, annotation=kind)


play = group("play")
for _game in GAMES.values():
    command(_game.name, parent=play)(_play_command(_game))


async def confirm_shown(request: Request, table: Table, key: str) -> None:
    """Wait for the table's message to go out, and say if the channel would not take it."""
    queue = Queue(TABLE_OWNER, table.id, table.board_channel_id, None)
    await request.services.timer.finished(MESSAGES, queue)
    table = await request.services.finder.table(table.id)
    said = request.say(key, table=shared.named(table, request.actor.id, request.say))
    in_dm = request.interaction.guild_id is None
    await request.whisper(
        [lines(said, shared.trouble(table, request.say)), shared.links(table, request.say) * in_dm]
    )


@on_click("rematch")
async def rematch(request: Request, table_id: int) -> None:
    request.check_permissions()
    table = await request.services.lobbies.rematch(table_id, await as_a_member(request, table_id))
    await confirm_shown(request, table, "rematch-open")


@on_click("join")
async def join(request: Request, table_id: int) -> None:
    await request.services.lobbies.join(table_id, request.actor)
    request.check_permissions()


@on_click("computer")
async def add_computer(request: Request, table_id: int) -> None:
    await request.services.lobbies.add_computer(table_id, request.actor.id)
    request.check_permissions()


@on_click("start")
async def start(request: Request, table_id: int) -> None:
    await request.services.lobbies.start(table_id, request.actor.id)
    request.check_permissions()


@on_click("cancel")
async def ask_to_cancel(request: Request, table_id: int) -> None:
    """A host who waits alone loses nothing, and is not asked."""
    table, say = await request.services.finder.table(table_id), request.say
    if table.status != Status.LOBBY or len(facts.people_at(table)) == 1:
        await request.services.lobbies.cancel(table_id, request.actor.id)
        return
    must_host(table, request.actor.id)
    text = lines(say("cancel-confirm"), shared.named(table, request.actor.id, say))
    await request.whisper(
        question(text, say("button-cancel-now"), control("cancelnow", table_id), say)
    )


@on_click("cancelnow")
async def cancel(request: Request, table_id: int) -> None:
    await request.services.lobbies.cancel(table_id, request.actor.id)
    await request.show([request.say("ending-cancelled")])


@on_click("piece")
async def choose_piece(request: Request, table_id: int, piece: str) -> None:
    await request.services.lobbies.choose_piece(table_id, request.actor.id, piece)


@on_click("level")
async def set_level(request: Request, table_id: int, seat_id: int, level: Level) -> None:
    await request.services.lobbies.set_level(table_id, request.actor.id, seat_id, level)


@on_click("remove")
async def remove(request: Request, table_id: int, seat_id: int) -> None:
    await request.services.lobbies.remove(table_id, request.actor.id, seat_id)
