"""The kinds of work that people ask for, and each person's and server's share of them."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import nullcontext
from enum import Enum, auto
from typing import NamedTuple

import discord

from bot.chat.core.request import Request
from bot.jobs.limits import Limit, Limiter
from bot.jobs.locks import Locks
from bot.refusals import Refused, Why
from bot.settings import Settings


class Cost(Enum):
    """A kind of work. Using up the share of one kind takes nothing from another."""

    TURN = auto()
    ORDINARY = auto()
    PAGE = auto()  # something to look at, which takes a picture or a longer query
    SEARCH = auto()
    ANIMATION = auto()
    REQUEST = auto()  # one that counts against Discord's limit for the whole bot
    LONG_JOB = auto()
    DOWNLOAD = auto()
    SUGGESTION = auto()


class Share(NamedTuple):
    """How many a minute, for one person and for one server."""

    person: int
    server: int | None = None
    one_at_a_time: bool = False  # for each person, so that others wait behind one of theirs at most


SHARES = {
    Cost.ORDINARY: Share(300),  # none for a server, or a few could keep the rest from joining
    Cost.PAGE: Share(120, 600, one_at_a_time=True),
    Cost.SEARCH: Share(30, 150, one_at_a_time=True),
    Cost.ANIMATION: Share(6, 20, one_at_a_time=True),
    Cost.REQUEST: Share(10, 60),
    Cost.LONG_JOB: Share(10, 30),
    Cost.DOWNLOAD: Share(10),  # nobody can keep another from their own data
    Cost.SUGGESTION: Share(120, 600),
}

# Commands with their slash, and controls by the first part of their id. Their decorators fill it.
COSTS: dict[str, Cost] = {}


class Limits:
    """Every command, click and autocomplete passes here before its handler."""

    def __init__(self, settings: Settings, limiter: Limiter) -> None:
        self._settings, self._limiter = settings, limiter
        self._under_way = Locks()

    async def admit(self, handler: Callable[[Request], Awaitable[None]], request: Request) -> None:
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
