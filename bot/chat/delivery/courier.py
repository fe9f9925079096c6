"""One delivery: all that one table's messages are behind with."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from datetime import datetime

import discord

from bot.chat.delivery.channel import Channel
from bot.chat.delivery.dms import Dms
from bot.chat.failures import REQUEST_FAILED, Code, code_of, describe, will_pass
from bot.tables.post import Post, called_seat
from bot.tables.receipt import Receipt
from bot.tables.terms import Ending

log = logging.getLogger(__name__)

DM_TRIES_BEFORE_A_CALL = 2


class Courier:
    def __init__(self, client: discord.Client, post: Post, clock: Callable[[], datetime]) -> None:
        self._client, self._post, self._clock = client, post, clock

    async def deliver(self, table_id: int) -> None:
        receipt = await self._post.collect(table_id)
        if receipt is None:
            return
        table, now = receipt.table, self._clock()
        channel = Channel(self._client, receipt, now)
        letters = {
            seat: Dms(self._client, receipt, seat, seat.member.person, now)
            for seat in table.seats
            if seat.member and seat.member.person
        }
        # Side by side: a slow channel must not hold up a hand, nor one DM another.
        work = [_attempt(receipt, dms.deliver()) for dms in letters.values() if dms.behind]
        has_channel = table.ending not in (Ending.CHANNEL_GONE, Ending.SERVER_GONE)
        if has_channel:
            work.insert(0, _attempt(receipt, channel.show(), channel))
        await asyncio.gather(*work)

        seat = called_seat(table)
        if seat and seat.member and receipt.told_notice != table.notice:
            by_dm = seat in letters and letters[seat].open
            if by_dm and table.failed_deliveries < DM_TRIES_BEFORE_A_CALL:
                receipt.failed = True
            elif receipt.shown_revision == table.revision:  # a call to a stale board misleads
                await _attempt(receipt, channel.call(seat.member.user_id), channel)
        await self._post.report(receipt)


async def _attempt(receipt: Receipt, work: Awaitable[None], channel: Channel | None = None) -> None:
    """Note a failure on the receipt, so that the rest goes on and this is tried again."""
    try:
        await work
    except Exception as error:
        if channel and code_of(error) in (Code.UNKNOWN_CHANNEL, Code.UNKNOWN_SERVER):
            receipt.channel_gone = True
            return
        receipt.failed = True
        if channel and (trouble := channel.trouble(error)):
            receipt.trouble = trouble
        elif isinstance(error, REQUEST_FAILED) and will_pass(error):
            receipt.may_pass = True
        else:
            log.exception("A message of table %d could not be sent.", receipt.table.id)
            return
        log.info("A message of table %d has to wait (%s).", receipt.table.id, describe(error))
