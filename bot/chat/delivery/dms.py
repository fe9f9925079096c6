"""A table's messages to one person: their hand, and news."""

from datetime import datetime, timedelta

import discord

from bot.chat import sending
from bot.chat.failures import Code, will_pass
from bot.chat.screen import Screen, render
from bot.chat.tables.screens import hand as screens
from bot.chat.tables.screens import news as news_screens
from bot.chat.text import words_for
from bot.tables import facts
from bot.tables.post import called_seat, untold_news
from bot.tables.receipt import Receipt
from bot.tables.terms import News
from db.schema import Person, Seat
from db.tables import Status

CLOSED_DMS_RESTED_FOR = timedelta(minutes=5)


class Dms:
    def __init__(
        self, client: discord.Client, receipt: Receipt, seat: Seat, person: Person, now: datetime
    ) -> None:
        self._client, self._receipt, self._seat, self._now = client, receipt, seat, now
        self._table, self._person = receipt.table, person
        self._mailbox, self._say = receipt.mailboxes[seat.id], words_for(person)

    @property
    def open(self) -> bool:
        closed_at = self._mailbox.dms_closed_at
        rested = closed_at is None or self._now - closed_at >= CLOSED_DMS_RESTED_FOR
        return self._person.wants_dms and rested

    @property
    def behind(self) -> bool:
        """After most moves, only the next player's are."""
        seat = self._seat
        return bool(seat is called_seat(self._table) or untold_news(seat) or self._hand_is_spent)

    async def deliver(self) -> None:
        """News that can't be sent is dropped, since the board tells it too."""
        table, seat = self._table, self._seat
        called = seat is called_seat(table)
        for number, news in untold_news(seat):
            if news == News.DEAL:
                if not called and table.status == Status.PLAYING and not seat.forfeit:
                    await self._send_hand("news", number)
            else:
                if news == News.END:
                    await self._send(news_screens.last_round(table, self._say), "round")
                await self._send(news_screens.news(table, seat, news, self._say), "news", number)
            self._mailbox.told_news = number + 1
        if called and await self._send_hand("turn", table.notice):
            self._receipt.told_notice = table.notice
        elif self._hand_is_spent:
            await self._replace_hand(None)

    @property
    def _hand_is_spent(self) -> bool:
        table, seat = self._table, self._seat
        missed = seat.misses > 0 and seat is not facts.on_turn(table)
        return table.status == Status.OVER or seat.forfeit is not None or missed

    async def _send_hand(self, *what: object) -> bool:
        if not self.open:
            return False
        screen = screens.hand(self._table, self._seat, self._say, self._now, dm=True)
        if sent := await self._send(screen, *what):
            await self._replace_hand(sent.id)
        return sent is not None

    async def _replace_hand(self, hand_id: int | None) -> None:
        old, self._mailbox.hand_id = self._mailbox.hand_id, hand_id
        if old and old != hand_id and self._mailbox.dm_channel_id:
            channel = self._client.get_partial_messageable(self._mailbox.dm_channel_id)
            await sending.tidy_away(channel, old)

    async def _send(self, screen: Screen, *what: object) -> discord.Message | None:
        if not screen or not self.open:
            return None
        mailbox, message = self._mailbox, await render(screen)
        once = sending.nonce(self._table.opened_at, self._seat.id, *what)
        try:
            # Stored, since discord.py remembers only 128 of them.
            if mailbox.dm_channel_id is None:
                opened = await self._client.create_dm(discord.Object(self._person.id))
                mailbox.dm_channel_id = opened.id
            channel = self._client.get_partial_messageable(mailbox.dm_channel_id)
            sent = await sending.send(channel, message, once)
        except discord.HTTPException as error:
            if will_pass(error) or error.code == Code.MALFORMED:
                raise
            if error.code == Code.UNKNOWN_CHANNEL:
                mailbox.dm_channel_id = None
            mailbox.dms_closed_at = self._now
            return None
        mailbox.dms_closed_at = None
        return sent
