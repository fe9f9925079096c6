"""Telling the host what Discord refuses, without a line for every move."""

import logging
from collections import Counter
from collections.abc import Hashable
from datetime import timedelta

from bot.chat.failures import Code, code_of, describe
from bot.jobs.cache import expiring

log = logging.getLogger(__name__)

QUIET_FOR = timedelta(minutes=10)


class Complaints:
    """Each kind of refusal is logged at once, and then at most every ten minutes, with a count."""

    def __init__(self) -> None:
        self.logged = expiring(QUIET_FOR)
        self._unlogged = Counter[Hashable]()

    def add(self, refused: str, error: Exception, consequence: str) -> None:
        """`consequence` is a fixed text: with the error's code, it tells the kinds apart."""
        kind = consequence, code_of(error)
        if kind in self.logged:
            self._unlogged[kind] += 1
            return
        self.logged[kind] = True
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
        self.logged.clear()
        self._unlogged.clear()


COMPLAINTS = Complaints()
