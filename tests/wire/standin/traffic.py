"""What the bot asked for, and how it was answered."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from tests.wire.standin.errors import Code
from tests.wire.standin.faults import Fault


class Request(NamedTuple):
    at: float  # by `time.monotonic()`
    route: str
    channel_id: int | None
    counted: bool  # toward the global limit
    status: int | None  # None if the connection was reset
    code: Code | None
    fault: Fault | Code | None


@dataclass(slots=True)
class Traffic:
    record: bool  # whether to keep the log; the counts are always kept
    log: list[Request] = field(default_factory=list)
    counted: int = 0
    exempt: int = 0
    by_route: Counter[str] = field(default_factory=Counter)
    by_status: Counter[int | None] = field(default_factory=Counter)

    def add(self, request: Request) -> None:
        self.counted += request.counted
        self.exempt += not request.counted
        self.by_route[request.route] += 1
        self.by_status[request.status] += 1
        if self.record:
            self.log.append(request)
