"""Finding out, for the witness, whether Discord reaches the bot and takes its answers."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import timedelta

import discord
from discord.utils import utcnow

from bot.chat.core.failures import REQUEST_FAILED, Code, code_of, describe, retry, will_pass
from bot.jobs.timer import Timer
from db.engine import StorageError

log = logging.getLogger(__name__)

SECONDS_BETWEEN_TICKS = 1
SECONDS_FOR_A_PROBE = 5
SECONDS_TO_ACKNOWLEDGE = 10  # Discord allows 3, but its reply may be slow
LATE = timedelta(seconds=2)  # by our clock, which may be behind Discord's

Call = Callable[[], Awaitable[object]]


class Probes:
    """Acknowledgements and heartbeats are evidence that costs nothing. The rest is asked for."""

    def __init__(self, client: discord.AutoShardedClient, timer: Timer) -> None:
        self._client, self._timer, self._witness = client, timer, timer.witness
        self._unacknowledged: tuple[discord.Interaction, Call] | None = None  # the last, if any

    async def keep_watch(self) -> None:
        """discord.py shows an answered heartbeat only as a new latency."""
        known: dict[int, float] = {}
        while True:
            before = utcnow()
            self._witness.tick()
            await asyncio.sleep(SECONDS_BETWEEN_TICKS)
            for shard_id, latency in self._client.latencies:
                if math.isfinite(latency) and latency != known.get(shard_id):
                    known[shard_id] = latency
                    self._witness.heartbeat(shard_id, after=before)

    async def acknowledge(self, interaction: discord.Interaction, defer: Call) -> None:
        """If it fails through no doing of the player's, they get their time back."""
        made_at = min(interaction.created_at, utcnow())
        with self._witness.acknowledging(made_at):
            try:
                async with asyncio.timeout(SECONDS_TO_ACKNOWLEDGE):
                    await retry(defer)
            except REQUEST_FAILED as error:
                if code_of(error) != Code.ALREADY_ANSWERED:  # which says that a try did arrive
                    await self._make_up_for(error, interaction, defer, utcnow() - made_at)
                    raise
        self._unacknowledged = None
        self._witness.acknowledged(self._timer.shards.of(interaction.guild_id), made_at)

    async def ask_api(self) -> bool:
        """Acknowledgements can fail alone. Repeating one that did shows whether they still do."""
        if self._unacknowledged:
            interaction, defer = self._unacknowledged
            if not interaction.is_expired() and not await _is_answered(defer):
                return False
            self._unacknowledged = None
        return await _is_answered(self._client.application_info)

    async def ask_gateway(self, shard_id: int) -> bool:
        """Looking up one member, the bot itself, needs no intent and no request."""
        client, shard = self._client, self._client.get_shard(shard_id)
        servers = (each for each in client.guilds if each.shard_id == shard_id)
        server = next((each for each in servers if not each.unavailable), None)
        if server and client.user and shard and not shard.is_ws_ratelimited():
            with suppress(*REQUEST_FAILED, discord.ConnectionClosed):
                return bool(await server.query_members(user_ids=[client.user.id], cache=False))
        return False

    async def _make_up_for(
        self, error: Exception, interaction: discord.Interaction, defer: Call, age: timedelta
    ) -> None:
        if will_pass(error):
            self._unacknowledged = interaction, defer
            self._witness.check_api()
        elif code_of(error) != Code.UNKNOWN_INTERACTION or age < LATE:
            return  # a refusal, which a player can bring about
        with suppress(StorageError):  # which is an outage for everyone
            await self._timer.clocks.give_time_back_to(interaction.user.id)


async def _is_answered(call: Call) -> bool:
    """A refusal is an answer too."""
    try:
        async with asyncio.timeout(SECONDS_FOR_A_PROBE):
            await retry(call)
    except discord.InteractionResponded:
        pass
    except REQUEST_FAILED as error:
        if will_pass(error):
            log.warning("Discord does not answer (%s), so no deadline passes.", describe(error))
            return False
    return True
