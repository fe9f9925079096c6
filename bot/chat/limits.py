"""Holds each person and each server to their share. It counts in memory, in each process."""

import asyncio
import time
from collections.abc import Hashable, Iterator
from contextlib import nullcontext
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple
from weakref import WeakValueDictionary

import discord

from bot.chat.controls import Handler
from bot.chat.costs import COSTS, SHARES, Cost
from bot.chat.request import Request
from bot.refusals import Refused, Why
from bot.settings import Settings

MINUTE = 60  # seconds


class Limit(NamedTuple):
    """So many a minute for one person or server."""

    whose: int
    of: Hashable
    most: int
    why: Why


@dataclass
class Count:
    """How much of a limit is used, in the minute that began with the first request."""

    until: float
    used: int = 0


class Limits:
    """Every command, click and autocomplete passes here before its handler."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._counts: dict[Limit, Count] = {}
        self._under_way = WeakValueDictionary[tuple[int, Cost], asyncio.Lock]()
        self._swept_at = 0.0

    async def admit(self, handler: Handler, request: Request) -> None:
        """Run the handler, or raise `Refused`."""
        cost = COSTS.get(request.name, Cost.ORDINARY)
        if refusal := self._spend(request.interaction, cost):
            raise refusal
        request.is_optional = cost not in (Cost.TURN, Cost.ORDINARY)
        async with self._place_in_line(request.actor.id, cost):
            await handler(request)

    def may_suggest(self, interaction: discord.Interaction) -> bool:
        return self._spend(interaction, Cost.SUGGESTION) is None

    def _spend(self, interaction: discord.Interaction, cost: Cost) -> Refused | None:
        """What is refused is not counted, or one person could use up their server's share."""
        now = time.monotonic()
        self._sweep(now)
        counts = {limit: self._count(limit, now) for limit in self._limits_on(interaction, cost)}
        for limit, count in counts.items():
            if count.used >= limit.most:
                return Refused(limit.why, limit=limit.most, seconds=ceil(count.until - now))
        for count in counts.values():
            count.used += 1
        self._counts |= counts
        return None

    def _count(self, limit: Limit, now: float) -> Count:
        count = self._counts.get(limit)
        return count if count and now < count.until else Count(now + MINUTE)

    def _limits_on(self, interaction: discord.Interaction, cost: Cost) -> Iterator[Limit]:
        person, server = interaction.user.id, interaction.guild_id
        if interaction.type == discord.InteractionType.application_command:
            yield Limit(person, "commands", self._settings.commands_per_minute, Why.TOO_FAST)
            if cost == Cost.ORDINARY:
                return  # the host's setting alone decides, however high it is
        if share := SHARES.get(cost):
            yield Limit(person, cost, share.person, Why.SHARE_USED)
            if server and share.server:
                yield Limit(server, cost, share.server, Why.SERVER_SHARE_USED)

    def _place_in_line(self, person: int, cost: Cost) -> asyncio.Lock | nullcontext[None]:
        if cost in SHARES and SHARES[cost].one_at_a_time:
            return self._under_way.setdefault((person, cost), asyncio.Lock())
        return nullcontext()

    def _sweep(self, now: float) -> None:
        """Forget those whose minute is over."""
        if now - self._swept_at >= MINUTE:
            self._swept_at = now
            self._counts = {key: count for key, count in self._counts.items() if now < count.until}
