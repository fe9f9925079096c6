"""Requests that go wrong on purpose."""

import asyncio
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import Enum, auto
from random import Random

from tests.wire.standin.errors import Code
from tests.wire.standin.messages import Json
from tests.wire.standin.places import Channel


class Fault(Enum):
    RATE_LIMITED = auto()  # 429
    SERVER_ERROR = auto()  # 500
    UNAVAILABLE = auto()  # 503
    RESET = auto()  # the connection is reset, and the request is not applied
    ANSWER_LOST = auto()  # the request is applied, and then the connection is reset
    DELAY = auto()  # the request is applied late


@dataclass(slots=True, eq=False)
class Rule:
    fault: Fault | Code
    routes: tuple[str, ...]
    channel: Channel | None
    times: int | None
    chance: float
    seconds: float
    with_files: bool
    errors: Json | None
    hits: int = 0
    lifted: asyncio.Event = field(default_factory=asyncio.Event)  # ends a delay early

    def covers(self, route: str, channel_id: int | None, has_files: bool) -> bool:
        return (
            self.hits != self.times
            and (not self.routes or route in self.routes)
            and (self.channel is None or self.channel.id == channel_id)
            and (has_files or not self.with_files)
        )


class Faults:
    def __init__(self, routes: Collection[str], seed: int) -> None:
        self._routes = routes
        self._random = Random(seed)
        self._rules: list[Rule] = []

    def add(
        self,
        fault: Fault | Code,
        *routes: str,
        channel: Channel | None = None,
        times: int | None = 1,
        chance: float = 1,
        seconds: float = 0.05,
        with_files: bool = False,
        errors: Json | None = None,
    ) -> Rule:
        """Spoil the next `times` requests (None: without end) to these routes (none: to any).

        Each is spoilt with this `chance`. `seconds` is a delay's length or a 429's wait.
        `with_files` spares those that upload none. `errors` names a refusal's fields at fault.
        """
        if unknown := set(routes) - set(self._routes):
            raise ValueError(f"no route is named {unknown}; there are {', '.join(self._routes)}")
        rule = Rule(fault, routes, channel, times, chance, seconds, with_files, errors)
        self._rules.append(rule)
        return rule

    @contextmanager
    def lasting(self, fault: Fault | Code, *routes: str) -> Iterator[None]:
        """Spoil every request to these routes until the block ends."""
        rule = self.add(fault, *routes, times=None)
        try:
            yield
        finally:
            rule.times = rule.hits

    def clear(self) -> None:
        self._rules.clear()

    def draw(self, route: str, channel_id: int | None, has_files: bool = False) -> Rule | None:
        for rule in self._rules:
            if rule.covers(route, channel_id, has_files) and self._random.random() < rule.chance:
                rule.hits += 1
                return rule
        return None
