"""Opening a table's thread, archiving it, and what `/admin settings` says of threads."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

import discord

from bot.chat.core import Request, Services
from bot.chat.core.failures import REQUEST_FAILED, Code, code_of, describe, will_pass
from bot.chat.core.visibility import visible
from bot.chat.outbox.kinds import performs
from bot.chat.tables.screens.card import thread_name
from bot.chat.tables.screens.table import table_name
from bot.chat.ui.text import lines, words_for
from bot.tables.terms import Pace, Step
from bot.tables.threads import NoThread
from db.schema import Message, Server, Table

log = logging.getLogger(__name__)

TRIES = 3  # the board waits meanwhile
NOTICE_AMONG_LAST = 20  # messages
REASONS: dict[int | None, NoThread] = {
    Code.WRONG_CHANNEL_TYPE: NoThread.PLACE,
    Code.TOO_MANY_THREADS: NoThread.LIMIT,
    Code.TOO_MANY_ANNOUNCEMENT_THREADS: NoThread.LIMIT,
}


def why_no_thread(channel: object) -> NoThread | None:
    """As far as the bot can tell without asking. Of a channel that is not cached it can't."""
    if channel is None:
        return None
    if not isinstance(channel, discord.TextChannel):
        return NoThread.PLACE
    granted = channel.permissions_for(channel.guild.me)
    may = granted.create_public_threads and granted.send_messages_in_threads
    return None if may else NoThread.PERMISSIONS


@performs(Step.OPEN)
async def open_thread(client: discord.Client, services: Services, message: Message) -> None:
    table = await services.tables.finder.table(message.owner_id)
    card_id = await services.tables.delivery.card_id(table.id)
    why = why_no_thread(client.get_channel(message.channel_id or 0))
    if card_id and not why:
        why = await _start_on_card(client, table, card_id, message.failures + 1 >= TRIES)
        if not why:
            await services.tables.delivery.thread_opened(table.id, thread_id=card_id)
            return
    await services.tables.delivery.thread_refused(table.id, why or NoThread.FAILED)


@performs(Step.TIDY)
async def delete_notice(client: discord.Client, services: Services, message: Message) -> None:
    await delete_notice_of(client, message.channel_id or 0, message.subject)


async def delete_notice_of(client: discord.Client, channel_id: int, thread_id: int | None) -> None:
    """Discord announces a thread on an older message with a line of its own, in our name."""
    channel = client.get_partial_messageable(channel_id)
    with _if_allowed():
        async for each in channel.history(limit=NOTICE_AMONG_LAST):
            if each.author == client.user and _announces(each, thread_id):
                await each.delete()


@performs(Step.ARCHIVE)
async def archive_thread(client: discord.Client, services: Services, message: Message) -> None:
    with _if_allowed():
        await client.http.edit_channel(message.channel_id or 0, archived=True)


async def _start_on_card(
    client: discord.Client, table: Table, card_id: int, is_last_try: bool
) -> NoThread | None:
    """A message has at most one thread, which takes its id. So asking twice makes no second."""
    try:
        await client.http.start_thread_with_message(
            table.channel_id or 0,
            card_id,
            name=thread_name(table, words_for(table.server)),
            auto_archive_duration=10080 if table.pace == Pace.DAILY else 1440,  # minutes
        )
    except discord.RateLimited:
        return NoThread.LIMIT  # for longer than anyone would wait for a board
    except REQUEST_FAILED as error:
        if code_of(error) == Code.HAS_A_THREAD:
            return None
        if will_pass(error) and not is_last_try:
            raise
        log.info("Table %d gets no thread (%s).", table.id, describe(error))
        forbidden = isinstance(error, discord.Forbidden)
        return REASONS.get(code_of(error), NoThread.PERMISSIONS if forbidden else NoThread.FAILED)
    return None


def _announces(message: discord.Message, thread_id: int | None) -> bool:
    about = message.reference
    is_notice = message.type == discord.MessageType.thread_created
    return is_notice and about is not None and thread_id in (about.channel_id, about.message_id)


@contextmanager
def _if_allowed() -> Iterator[None]:
    """For tidying up, which is not worth troubling anyone about."""
    try:
        yield
    except discord.HTTPException as error:
        if will_pass(error):
            raise


async def about_threads(request: Request, server: Server) -> str:
    """Whether they are on, and why games go without: here and now, and lately elsewhere."""
    say, here = request.say, request.interaction
    told = [say("admin-threads-on" if server.wants_threads else "admin-threads-off")]
    why_not_here = server.wants_threads and why_no_thread(
        here.client.get_channel(here.channel_id or 0)
    )
    if why_not_here:
        told.append(say("no-thread-here", why=say(f"no-thread-{why_not_here}")))
    told += [
        say(
            "no-thread-for",
            table=table_name(table, say),
            channel=f"<#{table.channel_id}>",
            why=say(f"no-thread-{table.thread_trouble}"),
        )
        for table in await visible(
            here, await request.services.tables.delivery.without_a_thread(server.id)
        )
        if not (why_not_here and table.channel_id == here.channel_id)
    ]
    return lines(*told)
