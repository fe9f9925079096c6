"""Ctrl-C and SIGTERM, on every system and at every stage."""

import signal
from collections.abc import Callable
from typing import Self

NAMES = ("SIGINT", "SIGTERM", "SIGBREAK")  # the last is Windows' own


class Stop:
    """Inside its block a signal interrupts nothing, not even an import: it is only noted."""

    def __init__(self) -> None:
        self.asked = False
        self.when_asked: Callable[[], object] = lambda: None

    def __enter__(self) -> Self:
        numbers = [getattr(signal, name) for name in NAMES if hasattr(signal, name)]
        self._before = {number: signal.signal(number, self._note) for number in numbers}
        return self

    def __exit__(self, *exception: object) -> None:
        for number, handler in self._before.items():
            # An impatient second Ctrl-C must not break into the interpreter's own exit.
            signal.signal(number, signal.SIG_IGN if self.asked else handler)

    def _note(self, *_: object) -> None:
        if not self.asked:
            self.asked = True
            self.when_asked()
