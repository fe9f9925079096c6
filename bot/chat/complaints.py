"""Telling the host what Discord refuses, without a line for every move."""

import logging
import time
from collections import Counter
from collections.abc import Hashable

from bot.chat.failures import Code, code_of, describe

log = logging.getLogger(__name__)

QUIET_SECONDS = 10 * 60


class Complaints:
    """Each kind of refusal is logged at once, and then at most every ten minutes, with a count."""

    def __init__(self) -> None:
        self._logged_at: dict[Hashable, float] = {}
        self._unlogged = Counter[Hashable]()

    def add(self, refused: str, error: Exception, consequence: str) -> None:
        """`consequence` is a fixed text: with the error's code, it tells the kinds apart."""
        kind, now = (consequence, code_of(error)), time.monotonic()
        if kind in self._logged_at and now - self._logged_at[kind] < QUIET_SECONDS:
            self._unlogged[kind] += 1
            return
        self._logged_at[kind] = now
        more = self._unlogged.pop(kind, 0)
        log.log(
            logging.ERROR if code_of(error) == Code.MALFORMED else logging.WARNING,
            "Discord refused %s (%s). %s%s",
            refused,
            describe(error),
            consequence,
            f" ({more} more since this was last logged.)" if more else "",
        )

    def clear(self) -> None:
        self._logged_at.clear()
        self._unlogged.clear()


COMPLAINTS = Complaints()
