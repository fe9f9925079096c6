"""Downloading and erasing what is stored about a person."""

import json
import logging
import secrets
from collections.abc import Awaitable, Callable, Mapping, Sequence
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from sqlalchemy import Select, delete, func, select
from sqlalchemy.ext.asyncio import AsyncSession

from bot.jobs.long import LongJobs
from db.engine import Database
from db.queries import people, traces
from db.schema import Erasure, Member, Person, Trace
from db.upkeep import erasures

log = logging.getLogger(__name__)

Queries = Mapping[str, Select[*tuple[Any, ...]]]  # by the name of their part of the download
# Is given a user's id and the time, inside the transaction that erases them.
ErasureStep = Callable[[AsyncSession, int, datetime], Awaitable[None]]

TIMER_STEPS_IN = timedelta(minutes=1)  # in case whoever began an erasure fails to finish it


class PersonalData(NamedTuple):
    """What one feature stores about a person. Each part is given their id."""

    download: Callable[[int], Queries]  # it must pickle
    # These take them out of what they are in, each in its own transactions. They may run twice.
    take_out: Sequence[Callable[[int], Awaitable[None]]] = ()
    # For whatever is more than a row that points at a member, or is deleted with the person.
    erase: Sequence[ErasureStep] = ()


def own_rows(user_id: int, hashed: str = "") -> Queries:
    return {
        "person": select(Person.__table__).where(Person.id == user_id),
        "members": select(Member.__table__).where(Member.user_id == user_id),
        "erasures": select(Erasure.asked_at).where(Erasure.person == hashed),
        "traces": select(Trace.kind, Trace.server_id, Trace.expires_at).filter_by(person=hashed),
    }


class Privacy:
    """An erasure is stored before it begins, so it is finished whatever happens."""

    def __init__(self, database: Database, clock: Callable[[], datetime], jobs: LongJobs) -> None:
        self._database, self._clock, self._jobs = database, clock, jobs
        self.features: list[PersonalData] = []  # those that build on others come later

    async def download(self, user_id: int) -> bytes:
        """All that is stored about them, as JSON."""
        downloads = [feature.download for feature in self.features]
        async with self._database.reading() as session:
            rows = 0
            for query in (query for each in downloads for query in each(user_id).values()):
                some = query.limit(self._jobs.rows_at_once + 1).subquery()
                rows += await session.scalar(select(func.count()).select_from(some)) or 0
        return await self._jobs.read(user_id, _as_json, user_id, downloads, rows=rows)

    async def erase(self, user_id: int) -> None:
        """On every server. Other people's games and scores stay whole."""
        async with self._database.writing() as session:
            person, now = await traces.hash_of(session, user_id), self._clock()
            if await erasures.is_done(session, user_id, person):
                return
            asked_at = await erasures.later_than_last(session, person, now)
            erasure = Erasure(
                person=person, asked_at=asked_at, user_id=user_id, due_at=now + TIMER_STEPS_IN
            )
            await erasures.begin(session, erasure)
        await self._finish(erasure.id)

    async def attend(self, erasure_id: int) -> None:
        """The timer's job. It runs on shard 0, so that machine's list of erasures is whole."""
        await self._finish(erasure_id)
        async with self._database.writing() as session:
            (await session.get_one(Erasure, erasure_id)).due_at = None

    async def catch_up(self) -> None:
        """Before the bot connects: finish what a crash interrupted, or a restore undid."""
        if undone := await erasures.take_from_list(self._database, self._clock()):
            log.info("The data is older than %d people's erasures, which are made again.", undone)
        await erasures.put_on_list(self._database)
        for erasure_id in await self._database.query(erasures.unfinished):
            await self._finish(erasure_id)

    async def forget_expired(self, kind: str) -> None:
        """The timer's job."""
        async with self._database.writing() as session:
            await traces.delete_expired(session, kind, self._clock())

    async def _finish(self, erasure_id: int) -> None:
        async with self._database.autocommit() as session:
            user_id = (await session.get_one(Erasure, erasure_id)).user_id
        if user_id:
            for take_out in (step for feature in self.features[::-1] for step in feature.take_out):
                await take_out(user_id)
            await self._forget(erasure_id, user_id)
            await self._database.scrub()
        await erasures.put_on_list(self._database, erasure_id)

    async def _forget(self, erasure_id: int, user_id: int) -> None:
        async with self._database.writing() as session:
            await people.lock_memberships(session, user_id)
            erasure, now = await session.get_one(Erasure, erasure_id), self._clock()
            if not erasure.user_id:
                return  # another process was quicker, and they may have played again since
            for erase in (step for feature in self.features for step in feature.erase):
                await erase(session, user_id, now)
            for member in await people.memberships(session, user_id):
                # Discord's ids are positive, so a stand-in is never anyone's.
                member.user_id, member.name = -1 - secrets.randbits(62), None
            await session.execute(delete(Person).where(Person.id == user_id))
            erasure.user_id, erasure.due_at = None, now
            erasures.UNFINISHED.note(session, erasure_id, 0, now)


async def _as_json(
    database: Database, user_id: int, downloads: Sequence[Callable[[int], Queries]]
) -> bytes:
    async with database.reading() as session:
        hashed = traces.keyed_hash(await traces.stored_key(session) or "", user_id)
        data = {
            name: [dict(row) for row in (await session.execute(query)).mappings()]
            for queries in (own_rows(user_id, hashed), *(each(user_id) for each in downloads))
            for name, query in queries.items()
        }
    return json.dumps(data, default=str, ensure_ascii=False).encode()
