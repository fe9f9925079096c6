"""The kinds of work that commands and controls ask for, and how much of each anyone may have."""

from enum import Enum, auto
from typing import NamedTuple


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
