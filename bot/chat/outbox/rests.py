"""Leaving someone's DMs alone for a while after a refusal: too many of those get a host banned."""

from datetime import datetime, timedelta

from bot.jobs.cache import expiring
from db.schema import Person

RESTED_FOR = timedelta(minutes=5)


class DmRests:
    """Closed DMs are stored with the person. The bot's own trouble is only remembered here."""

    def __init__(self) -> None:
        self._refused_at = expiring(RESTED_FOR)

    def begin(self, person_id: int, now: datetime) -> None:
        self._refused_at[person_id] = now

    def takes_dms(self, person: Person, now: datetime) -> bool:
        refusals = person.dms_closed_at, self._refused_at.get(person.id)
        # One that lies ahead is from before the clock was set back.
        return person.wants_dms and all(abs(now - it) >= RESTED_FOR for it in refusals if it)
