"""What commands, controls and renderers have to work with."""

from dataclasses import dataclass, field

from bot.chat.core.claims import Claims
from bot.core import Core
from bot.events.feature import Events
from bot.jobs.limits import Limiter
from bot.people.feature import People
from bot.puzzles.feature import Puzzles
from bot.seasons.feature import Seasons
from bot.tables.feature import Tables


@dataclass(frozen=True)
class Services:
    """The features, none of which makes a request to Discord."""

    core: Core
    people: People
    seasons: Seasons
    tables: Tables
    events: Events
    puzzles: Puzzles
    claims: Claims = field(default_factory=Claims)
    limiter: Limiter = field(default_factory=Limiter)
