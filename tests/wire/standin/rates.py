"""Discord's limits of time and rate."""

import time
from dataclasses import dataclass
from typing import NamedTuple, Self

from tests.patience import PATIENCE


class Rate(NamedTuple):
    requests: int
    seconds: float


@dataclass(slots=True)
class Limits:
    """Discord documents the first three. The rest are plausible values."""

    answer_seconds: float = 3
    token_seconds: float = 15 * 60
    overall: tuple[int, float] = Rate(50, 1)  # interaction endpoints are exempt
    messages: tuple[int, float] = Rate(5, 5)  # sends, edits and deletions, each, in one channel
    webhooks: tuple[int, float] = Rate(5, 2)  # on one route, for one interaction
    others: tuple[int, float] = Rate(50, 1)
    nonce_seconds: float = 3 * 60

    @classmethod
    def without_rates(cls, **durations: float) -> Self:
        """For runs that go faster than people do."""
        ample = Rate(1_000_000, 1)
        return cls(overall=ample, messages=ample, webhooks=ample, others=ample, **durations)

    @classmethod
    def for_tests(cls) -> Self:
        """No rates, and no click is missed because the machine is busy."""
        return cls.without_rates(answer_seconds=PATIENCE)


@dataclass(slots=True)
class Bucket:
    """Counts requests in a window that opens with the first of them."""

    limit: int = 0
    used: int = 0
    resets_at: float = 0

    @property
    def wait(self) -> float:
        return max(self.resets_at - time.monotonic(), 0.001)

    def take(self, rate: tuple[int, float]) -> bool:
        """Count a request, and say whether it is within the rate."""
        self.limit, seconds = rate
        now = time.monotonic()
        if now >= self.resets_at:
            self.used, self.resets_at = 0, now + seconds
        self.used += 1
        return self.used <= self.limit

    def headers(self, name: str) -> dict[str, str]:
        # Rounded up, so that a client that waits this long is never early.
        wait = self.wait + 0.001
        return {
            "X-RateLimit-Bucket": name,
            "X-RateLimit-Limit": str(self.limit),
            "X-RateLimit-Remaining": str(max(self.limit - self.used, 0)),
            "X-RateLimit-Reset": f"{time.time() + wait:.3f}",
            "X-RateLimit-Reset-After": f"{wait:.3f}",
        }
