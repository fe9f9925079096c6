"""Voids, rebuilds and what follows from exclusions, while games go on.

For a void or a rebuild, a recount of the ledger finds what differs, the new rating steps are
written under an edition that nobody reads yet, and one transaction makes it all count. A
correction is stored first and deleted last, so after a crash the timer simply does it again.
"""

from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Sequence
from contextlib import asynccontextmanager
from datetime import datetime, timedelta

from sqlalchemy.ext.asyncio import AsyncSession

from bot.jobs.locks import Locks
from bot.jobs.long import LongJobs
from bot.seasons import ratings, role, voiding
from bot.seasons.recount import Recount, recount
from db.engine import Database, StorageError
from db.queries import corrections, ledger, people
from db.queries.corrections import CORRECTIONS, Values
from db.schema import Correction, Rating, RatingStep, Table

# Is given a table's id, inside the transaction that voids it or corrects what it paid.
TableListener = Callable[[AsyncSession, int], Awaitable[None]]
# Is given a member's id and how far it has come, from 0. Does one step, and says how far that took
# it, or None at the end.
ExclusionStep = Callable[[AsyncSession, int, int], Awaitable[int | None]]

ENDS_A_STEP = 5
TIMER_STEPS_IN = timedelta(minutes=1)  # in case whoever stored a correction fails to finish it


class _Attempt:
    """One go at a server's corrections, counted on the oldest of them.

    A process that has lost its shard runs on for a moment. If it could still write once the next
    has begun, a void would be subtracted twice.
    """

    def __init__(self, jobs: LongJobs, oldest: Correction) -> None:
        self._jobs, self._oldest, self.server_id = jobs, oldest, oldest.server_id

    @asynccontextmanager
    async def step(self) -> AsyncIterator[AsyncSession]:
        async with self._jobs.step(self.server_id) as session:
            stored = await session.get(Correction, self._oldest.id)
            if stored is None or stored.attempts != self._oldest.attempts:
                raise StorageError("a correction was taken over by another process, or erased")
            yield session

    async def remove_steps(self, batches: Iterable[Sequence[Values]]) -> None:
        for keys in batches:
            async with self.step() as session:
                await corrections.remove(session, RatingStep, keys)


class Corrections:
    """One recount at a time serves all of a server's corrections that wait."""

    def __init__(self, database: Database, clock: Callable[[], datetime], jobs: LongJobs) -> None:
        self._database, self._clock, self._jobs = database, clock, jobs
        self.table_listeners: list[TableListener] = []
        self.exclusion_steps: list[ExclusionStep] = []
        self._turns = Locks()

    async def correct(self, server_id: int, void: int | None = None) -> None:
        """Rebuild, or void a table. Returns once it is done, also if someone else asked first."""
        async with self._database.writing(server_id) as session:
            await people.ensure_server(session, server_id)
            if void is not None:
                await voiding.must_be_voidable(session, server_id, void)
            waiting = await corrections.waiting(session, server_id)
            same = (each for each in waiting if each.table_id == void and not each.member_id)
            wanted = next(same, None) or self.add(session, server_id, table_id=void)
        await self.attend(server_id, up_to=wanted.id)

    def add(self, session: AsyncSession, server_id: int, **subject: int | None) -> Correction:
        """Store one. The caller goes on to `attend`."""
        due_at = self._clock() + TIMER_STEPS_IN
        correction = Correction(server_id=server_id, due_at=due_at, **subject)
        session.add(correction)
        CORRECTIONS.note(session, server_id, server_id, due_at)
        return correction

    async def attend(self, server_id: int, up_to: int | None = None) -> None:
        """The timer's job. With `up_to`, nothing is begun for later corrections alone."""
        async with self._turns[server_id]:
            async with self._database.writing(server_id) as session:
                waiting = await corrections.waiting(session, server_id)
                if not waiting or (up_to and waiting[0].id > up_to):
                    return
                waiting[0].attempts += 1
            attempt = _Attempt(self._jobs, waiting[0])
            for member_id in {each.member_id for each in waiting if each.member_id}:
                await self._follow_exclusion(attempt, member_id)
            if not all(each.member_id for each in waiting):
                await self._recount(attempt, [each.table_id for each in waiting if each.table_id])
            async with attempt.step() as session:
                await corrections.remove(session, Correction, [{"id": each.id} for each in waiting])

    async def _follow_exclusion(self, attempt: _Attempt, member_id: int) -> None:
        for step in self.exclusion_steps:
            done: int | None = 0
            while done is not None:
                async with attempt.step() as session:
                    done = await step(session, member_id, done)

    async def _recount(self, attempt: _Attempt, voided: Sequence[int]) -> None:
        server_id, batch = attempt.server_id, self._jobs.rows_at_once
        size = await self._database.query(ledger.size, server_id)
        found = await self._jobs.read(
            server_id, recount, server_id, voided, batch, rows=size, may_wait=True
        )
        await attempt.remove_steps(found.unread_steps)
        for rows in found.new_steps:
            async with attempt.step() as session:
                await corrections.add(session, RatingStep, rows)
        if voided or found.to_add or found.changes_ratings:
            async with attempt.step() as session:
                await self._publish(session, server_id, found, voided)
        await self._correct_later_ends(attempt, voided)
        await attempt.remove_steps(found.replaced_steps)

    async def _publish(
        self, session: AsyncSession, server_id: int, found: Recount, voided: Sequence[int]
    ) -> None:
        now = self._clock()
        async with role.following_the_title(session, server_id, now):
            for rows in found.to_add:
                await corrections.add_to_standings(session, rows)
        if found.changes_ratings:
            await _publish_ratings(session, server_id, found)
        for table_id in voided:
            table = await session.get_one(Table, table_id)
            if not table.voided_at:  # it is already, if this is a retry after a crash
                table.voided_at = now
                await self._tell_of(session, [table_id])

    async def _correct_later_ends(self, attempt: _Attempt, voided: Sequence[int]) -> None:
        async with self._database.reading() as session:
            ids = await voiding.ends_to_correct(session, voided)
        for first in range(0, len(ids), ENDS_A_STEP):
            async with attempt.step() as session:
                await voiding.correct_ends(session, some := ids[first : first + ENDS_A_STEP])
                await self._tell_of(session, some)

    async def _tell_of(self, session: AsyncSession, table_ids: Sequence[int]) -> None:
        for table_id in table_ids:
            for listener in self.table_listeners:
                await listener(session, table_id)


async def _publish_ratings(session: AsyncSession, server_id: int, found: Recount) -> None:
    await corrections.publish(session, server_id, found.edition)
    for keys in found.needless_steps:
        await corrections.remove(session, RatingStep, keys)
    for keys in found.needless_ratings:
        await corrections.remove(session, Rating, keys)
    for rows in found.new_ratings:
        await corrections.set_ratings(session, rows)
    # The games that ended since the recount were rated from the old figures.
    await ratings.rate_again(session, server_id, after_result=found.last_result)
