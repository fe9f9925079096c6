"""`/play`, and the lobby's controls."""

from functools import partial
from inspect import Parameter, Signature, signature

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.chat.commands import Handler, choices, command, group
from bot.chat.failures import Code, insist
from bot.chat.screens import table as shared
from bot.chat.text import lines
from bot.chat.visit import Visit
from bot.computer import Level
from bot.games import GAMES
from bot.games.game import Game, Option, OptionValue
from bot.refusals import Refused, Why
from bot.tables.terms import Pace, Visitor
from db.schema import Table


def _play_command(game: Game) -> Handler:
    """Its options are the pace, the opener, and the game's own."""

    async def open_lobby(
        visit: Visit,
        pace: str = Pace.NORMAL,
        first: discord.User | None = None,
        **options: OptionValue,
    ) -> None:
        visit.check_permissions()
        here = visit.interaction
        table = await visit.parts.lobbies.open(
            visit.who,
            server_id=visit.server_id,
            server_locale=here.guild_locale and here.guild_locale.value,
            channel_id=here.channel_id or 0,
            game=game.name,
            options={name: value for name, value in options.items() if value is not None},
            pace=Pace(pace),
            first=(first.id, first.display_name) if first else None,
        )
        await confirm_shown(visit, table, "lobby-opened")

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


async def confirm_shown(visit: Visit, table: Table, key: str) -> None:
    """Wait for the table's message to go out, and say if the channel would not take it."""
    await visit.parts.deliveries.finished(table.id)
    table = await visit.parts.finder.table(table.id)
    said = visit.say(key, table=shared.whereabouts(table, visit.say))
    in_dm = visit.interaction.guild_id is None
    await visit.whisper(
        [lines(said, shared.trouble(table, visit.say)), [shared.link(table, visit.say)] * in_dm]
    )


async def rematch(visit: Visit, table_id: int) -> None:
    visit.check_permissions()
    who = visit.who if visit.interaction.guild_id else await _as_a_member(visit, table_id)
    await confirm_shown(visit, await visit.parts.lobbies.rematch(table_id, who), "rematch-open")


async def _as_a_member(visit: Visit, table_id: int) -> Visitor:
    """A click in a DM says neither whether they are still in the server, nor their name there."""
    server_id = (await visit.parts.finder.table(table_id)).server_id
    try:
        member = await insist(
            partial(visit.interaction.client.http.get_member, server_id, visit.who.id)
        )
    except (discord.NotFound, discord.Forbidden) as error:
        raise Refused(
            Why.LEFT_SERVER if error.code == Code.UNKNOWN_MEMBER else Why.SERVER_GONE
        ) from None
    return visit.who._replace(name=member.get("nick") or visit.who.name)


async def join(visit: Visit, table_id: int) -> None:
    await visit.parts.lobbies.join(table_id, visit.who)
    visit.check_permissions()


async def add_computer(visit: Visit, table_id: int) -> None:
    await visit.parts.lobbies.add_computer(table_id, visit.who.id)
    visit.check_permissions()


async def start(visit: Visit, table_id: int) -> None:
    await visit.parts.lobbies.start(table_id, visit.who.id)
    visit.check_permissions()


async def cancel(visit: Visit, table_id: int) -> None:
    await visit.parts.lobbies.cancel(table_id, visit.who.id)


async def choose_piece(visit: Visit, table_id: int, piece: str) -> None:
    await visit.parts.lobbies.choose_piece(table_id, visit.who.id, piece)


async def set_level(visit: Visit, table_id: int, seat_id: int, level: Level) -> None:
    await visit.parts.lobbies.set_level(table_id, visit.who.id, seat_id, level)


async def remove(visit: Visit, table_id: int, seat_id: int) -> None:
    await visit.parts.lobbies.remove(table_id, visit.who.id, seat_id)


COMMANDS = [play]
CONTROLS = {
    "join": join,
    "computer": add_computer,
    "start": start,
    "cancel": cancel,
    "piece": choose_piece,
    "level": set_level,
    "remove": remove,
    "rematch": rematch,
}
