"""A table's messages in its channel: the board, the rounds' results, and the call to a player."""

from datetime import datetime, timedelta

import discord

from bot.chat import sending
from bot.chat.failures import Code, code_of, missing_permissions
from bot.chat.screen import Rendered, Screen, render
from bot.chat.tables.screens import board as screens
from bot.chat.tables.screens import hand
from bot.chat.text import words_for
from bot.tables import facts
from bot.tables.receipt import Receipt

OLDEST_TO_EDIT = timedelta(minutes=55)  # Discord rations edits of messages over an hour old
CANNOT_EDIT = (Code.UNKNOWN_MESSAGE, Code.THREAD_ARCHIVED, Code.TOO_MANY_OLD_EDITS)


class Channel:
    def __init__(self, client: discord.Client, receipt: Receipt, now: datetime) -> None:
        self._client, self._receipt, self._table, self._now = client, receipt, receipt.table, now
        self._channel = client.get_partial_messageable(
            self._table.channel_id, guild_id=self._table.server_id
        )
        self._say = words_for(self._table.server)

    async def show(self) -> None:
        """A spent call is kept on record until the channel lets us take it down."""
        await self._show_board()
        if self._table.told_notice != self._table.notice:
            await sending.tidy_away(self._channel, self._receipt.mention_id)
            self._receipt.mention_id = None

    async def _show_board(self) -> None:
        receipt, table = self._receipt, self._table
        if receipt.shown_revision == table.revision:
            return
        rounds = len(facts.state_of(table).rounds) if facts.has_game(table) else 0
        for number in range(receipt.shown_rounds + 1, rounds + 1):
            await self._put(screens.round_result(table, number, self._say))
            receipt.shown_rounds, receipt.board_id = number, None  # that message stays as it is
        await self._put(screens.channel_screen(table, self._say, self._now))
        receipt.shown_revision, receipt.trouble = table.revision, None

    async def call(self, user_id: int) -> None:
        table = self._table
        message = await render(hand.call(table, user_id, self._say, self._now))
        once = sending.nonce(table.id, table.opened_at, "call", table.notice)
        sent = await sending.send(self._channel, message, once, ping=user_id)
        self._receipt.mention_id, self._receipt.told_notice = sent.id, table.notice
        self._receipt.trouble = None

    def trouble(self, error: Exception) -> str | None:
        """Why the channel refuses us, if it does: a kind, then any permissions that we lack."""
        if code_of(error) == Code.THREAD_LOCKED:
            return "locked"
        if code_of(error) == Code.AUTOMOD:
            return "automod"
        if not isinstance(error, discord.Forbidden):
            return None
        channel = self._client.get_channel(self._table.channel_id)
        if isinstance(channel, discord.Thread | discord.abc.GuildChannel) and channel.guild.me:
            missing = missing_permissions(channel.permissions_for(channel.guild.me), channel)
            if missing:
                return " ".join(["permissions", *missing])
        return "no-access"

    async def _put(self, screen: Screen) -> None:
        """In the board's place, or at the bottom of the channel if that is wanted or needed."""
        receipt, table = self._receipt, self._table
        message, old = await render(screen), receipt.board_id
        young = receipt.board_posted_at and self._now - receipt.board_posted_at <= OLDEST_TO_EDIT
        in_place = young and table.repost_revision <= receipt.shown_revision
        if old and in_place and await self._edit(old, message):
            return
        sent = await self._post(message)
        # An earlier try may have arrived, with an older board, and may even be gone again.
        if not message.is_shown_by(sent) and not await self._edit(sent.id, message):
            await self._post(message)

    async def _post(self, message: Rendered) -> discord.Message:
        receipt, table, old = self._receipt, self._table, self._receipt.board_id
        receipt.board_posted_at = None  # if the answer is lost, the next try must not edit `old`
        once = sending.nonce(table.id, table.opened_at, "board", receipt.boards_posted)
        sent = await sending.send(self._channel, message, once)
        receipt.board_id, receipt.board_posted_at = sent.id, self._now
        receipt.boards_posted += 1
        await sending.tidy_away(self._channel, old)
        return sent

    async def _edit(self, message_id: int, message: Rendered) -> bool:
        try:
            await sending.edit(self._channel, message_id, message)
        except discord.HTTPException as error:
            if error.code not in CANNOT_EDIT:
                raise
            return False
        return True
