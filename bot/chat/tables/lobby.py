"""`/play`, and the lobby's controls."""

from functools import partial
from inspect import Parameter, Signature, signature

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.chat.commands import choices, command, group
from bot.chat.controls import Handler, on_click
from bot.chat.failures import Code, retry
from bot.chat.request import Request
from bot.chat.tables.screens import table as shared
from bot.chat.text import lines
from bot.computer import Level
from bot.games import GAMES
from bot.games.game import Game, Option, OptionValue
from bot.people.people import Actor
from bot.refusals import Refused, Why
from bot.tables.creating import Place, SetUp
from bot.tables.terms import Pace
from db.due import MESSAGES
from db.schema import TABLE_OWNER, Queue, Table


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
    said = request.say(key, table=shared.whereabouts(table, request.say))
    in_dm = request.interaction.guild_id is None
    await request.whisper(
        [lines(said, shared.trouble(table, request.say)), shared.links(table, request.say) * in_dm]
    )


@on_click("rematch")
async def rematch(request: Request, table_id: int) -> None:
    request.check_permissions()
    actor = request.actor if request.interaction.guild_id else await _as_a_member(request, table_id)
    await confirm_shown(
        request, await request.services.lobbies.rematch(table_id, actor), "rematch-open"
    )


async def _as_a_member(request: Request, table_id: int) -> Actor:
    """A click in a DM says neither whether they are still in the server, nor their name there."""
    server_id = (await request.services.finder.table(table_id)).server_id
    if server_id is None:
        raise Refused(Why.SERVER_ONLY)
    try:
        member = await retry(
            partial(request.interaction.client.http.get_member, server_id, request.actor.id)
        )
    except (discord.NotFound, discord.Forbidden) as error:
        raise Refused(
            Why.LEFT_SERVER if error.code == Code.UNKNOWN_MEMBER else Why.SERVER_GONE
        ) from None
    return request.actor._replace(name=member.get("nick") or request.actor.name)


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
async def cancel(request: Request, table_id: int) -> None:
    await request.services.lobbies.cancel(table_id, request.actor.id)


@on_click("piece")
async def choose_piece(request: Request, table_id: int, piece: str) -> None:
    await request.services.lobbies.choose_piece(table_id, request.actor.id, piece)


@on_click("level")
async def set_level(request: Request, table_id: int, seat_id: int, level: Level) -> None:
    await request.services.lobbies.set_level(table_id, request.actor.id, seat_id, level)


@on_click("remove")
async def remove(request: Request, table_id: int, seat_id: int) -> None:
    await request.services.lobbies.remove(table_id, request.actor.id, seat_id)
