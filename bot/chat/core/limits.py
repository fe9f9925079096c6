"""Holds each person and each server to their share."""

from collections.abc import Iterator
from contextlib import nullcontext

import discord

from bot.chat.core.controls import Handler
from bot.chat.core.costs import COSTS, SHARES, Cost
from bot.chat.core.request import Request
from bot.jobs.limits import Limit, Limiter
from bot.jobs.locks import Locks
from bot.refusals import Refused, Why
from bot.settings import Settings


class Limits:
    """Every command, click and autocomplete passes here before its handler."""

    def __init__(self, settings: Settings, limiter: Limiter) -> None:
        self._settings, self._limiter = settings, limiter
        self._under_way = Locks()

    async def admit(self, handler: Handler, request: Request) -> None:
        """Run the handler, or raise `Refused`."""
        cost = COSTS.get(request.name, Cost.ORDINARY)
        self._limiter.spend(*self._limits_on(request.interaction, cost))
        request.is_optional = cost not in (Cost.TURN, Cost.ORDINARY)
        in_line = cost in SHARES and SHARES[cost].one_at_a_time
        async with self._under_way[request.actor.id, cost] if in_line else nullcontext():
            await handler(request)

    def may_suggest(self, interaction: discord.Interaction) -> bool:
        try:
            self._limiter.spend(*self._limits_on(interaction, Cost.SUGGESTION))
        except Refused:
            return False
        return True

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
