"""`/play`, and the lobby's controls."""

import discord
from discord import app_commands

from bot.chat.core import Request, command, on_click
from bot.chat.core.commands import choices, group, with_options_of
from bot.chat.core.controls import Handler
from bot.chat.core.questions import asking_again, question
from bot.chat.core.request import refusal_text
from bot.chat.core.visibility import may_see, visible
from bot.chat.events.taking_part import must_not_be_awaited
from bot.chat.tables.membership import as_a_member, try_to_invite
from bot.chat.tables.screens import table as shared
from bot.chat.tables.screens.inbox import all_tables
from bot.chat.tables.screens.lobby import other_lobbies
from bot.chat.ui.screen import Part, Screen, control
from bot.chat.ui.text import lines
from bot.computer import Level
from bot.games import GAMES
from bot.games.game import Game, OptionValue
from bot.refusals import Refused
from bot.tables import facts
from bot.tables.creating import SetUp, Where
from bot.tables.lobby.changing import must_host
from bot.tables.lobby.lobbies import Guest, Joined
from bot.tables.refusals import TableRefusal
from bot.tables.terms import Pace
from db.due import MESSAGES
from db.queries.tables import Status
from db.schema import TABLE_OWNER, Queue, Table

MOST_OFFERED = 3  # other lobbies, after `/play`


def _play_command(game: Game) -> Handler:
    """Its options are the pace, the opener, and the game's own."""

    async def open_lobby(
        request: Request,
        pace: str = Pace.NORMAL,
        first: discord.User | None = None,
        talk: bool = True,
        **options: OptionValue,
    ) -> None:
        set_up = SetUp(
            game.name,
            await place_of(request),
            options={name: value for name, value in options.items() if value is not None},
            pace=Pace(pace),
            first=(first.id, first.display_name) if first else None,
            no_talk=not talk,
        )
        table = await open_table(request, set_up)
        invited = None
        if first and first.id != request.actor.id:
            invited = await try_to_invite(request, table.id, first)
        await confirm_shown(
            request, table, "lobby-opened", invited, *await others_waiting(request, table)
        )

    return with_options_of(game, app_commands.choices(pace=choices("pace", Pace))(open_lobby))


play = group("play")
for _game in GAMES.values():
    command(_game.name, parent=play)(_play_command(_game))


async def place_of(request: Request) -> Where:
    """Raises `Refused` if the bot could show no table there."""
    await request.check_place()
    return Where.channel(request.server_id, request.interaction.channel_id)


async def open_table(request: Request, set_up: SetUp, challenged: Guest | None = None) -> Table:
    return await request.services.tables.lobbies.open(
        request.actor, set_up, request.server_locale, challenged
    )


async def others_waiting(request: Request, table: Table) -> Screen:
    """Two people who look for a game should find each other."""
    others = await request.services.tables.lobbies.others_like(table)
    in_sight = await visible(request.interaction, others)
    return other_lobbies(table, in_sight[:MOST_OFFERED], request.actor.id, request.say)


async def confirm_shown(request: Request, table: Table, key: str, *more: Part) -> None:
    """Wait for the table's message to go out, and say if the channel would not take it."""
    queue = Queue(TABLE_OWNER, table.id, table.board_channel_id, None)
    await request.services.core.timer.finished(MESSAGES, queue)
    table = await request.services.tables.finder.table(table.id)
    named = shared.named(table, request.actor.id, request.say)
    said = named if table.trouble else request.say(key, table=named)
    links = shared.links(table, request.say) * (request.interaction.guild_id is None)
    await request.whisper([lines(said, shared.trouble(table, request.say)), *more, links])


@on_click("rematch")
async def rematch(request: Request, table_id: int) -> None:
    await request.check_place()
    await must_not_be_awaited(request, table_id)
    actor, say = await as_a_member(request, table_id), request.say
    table, refusals = await request.services.tables.lobbies.rematch(table_id, actor)
    waits = say("rematch-waits") if table.invitations else None
    uninvited = dict.fromkeys(refusal_text(refusal, say) for refusal in refusals)
    await confirm_shown(request, table, "rematch-open", lines(waits, *uninvited))


@on_click("join", "switch")
async def join(request: Request, table_id: int, instead_of: int = 0) -> None:
    """On the lobby itself, or on a private list in any channel of its server."""
    if not await may_see(request.interaction, await request.services.tables.finder.table(table_id)):
        raise Refused(TableRefusal.CHANNEL_HIDDEN)
    joined = await request.services.tables.lobbies.join(
        table_id, request.actor, instead_of=instead_of or None
    )
    await confirm_joined(request, joined)


async def confirm_joined(request: Request, joined: Joined) -> None:
    """In words, unless the lobby in front of them says it all."""
    table, say = joined.table, request.say
    is_here = facts.is_in(table, request.interaction.channel_id)
    if joined.closed_own or request.clicked_privately or not is_here:
        text = lines(
            say("joined", table=shared.named(table, request.actor.id, say)),
            say("joined-closed-own") if joined.closed_own else None,
            say("rematch-waits") if facts.is_rematch(table) and table.invitations else None,
        )
        back = [all_tables(say)] * request.clicked_privately
        await request.show([text, [*shared.links(table, say), *back]])
    if is_here:
        request.check_permissions(text_will_do=True)


@on_click("closetable")
async def set_closed(request: Request, table_id: int, closed: int) -> None:
    await request.services.tables.lobbies.set_closed(table_id, request.actor.id, bool(closed))


@on_click("forfun")
async def set_for_fun(request: Request, table_id: int, for_fun: int) -> None:
    await request.services.tables.lobbies.set_for_fun(table_id, request.actor.id, bool(for_fun))


@on_click("computer")
async def add_computer(request: Request, table_id: int) -> None:
    await request.services.tables.lobbies.add_computer(table_id, request.actor.id)
    request.check_permissions(text_will_do=True)


@on_click("start")
async def start(request: Request, table_id: int) -> None:
    await as_a_member(request, table_id)
    await request.services.tables.lobbies.start(table_id, request.actor.id)
    request.check_permissions(text_will_do=True)


@on_click("cancel")
async def ask_to_cancel(request: Request, table_id: int) -> None:
    """A host who waits alone loses nothing, and is not asked."""
    table = await request.services.tables.finder.table(table_id)
    if table.status == Status.LOBBY and len(facts.people_at(table)) > 1:
        await request.whisper(await _cancel_question(request, table_id))
        return
    async with asking_again(request, _cancel_question, table_id):
        await request.services.tables.lobbies.cancel(
            table_id, request.actor.id, facts.line_up(table)
        )


async def _cancel_question(request: Request, table_id: int) -> Screen:
    table, say = await request.services.tables.finder.table(table_id), request.say
    must_host(table, request.actor.id)
    text = lines(say("cancel-confirm"), shared.named(table, request.actor.id, say))
    confirm = control("cancelnow", table_id, facts.line_up(table))
    return question(text, say("button-cancel-now"), confirm, say)


@on_click("cancelnow")
async def cancel(request: Request, table_id: int, line_up: str) -> None:
    async with asking_again(request, _cancel_question, table_id):
        await request.services.tables.lobbies.cancel(table_id, request.actor.id, line_up)
        await request.show([request.say("ending-cancelled")])


@on_click("piece")
async def choose_piece(request: Request, table_id: int, piece: str) -> None:
    await request.services.tables.lobbies.choose_piece(table_id, request.actor.id, piece)


@on_click("level")
async def set_level(request: Request, table_id: int, seat_id: int, level: Level) -> None:
    await request.services.tables.lobbies.set_level(table_id, request.actor.id, seat_id, level)


@on_click("remove")
async def remove(request: Request, table_id: int, seat_id: int) -> None:
    await request.services.tables.lobbies.remove(table_id, request.actor.id, seat_id)
