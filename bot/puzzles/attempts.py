"""People's tries at a puzzle: which of them count, and what a tap may change."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import date, datetime
from typing import NamedTuple

from sqlalchemy.ext.asyncio import AsyncSession

from bot.jobs.pool import OPTIONAL
from bot.people.people import Actor
from bot.puzzles import posts
from bot.puzzles.days import Tally, is_finished, is_past_everywhere, tally, today_in
from bot.puzzles.lines import MOVE_LENGTH, Line, line_of, solution_of
from bot.refusals import Reason, Refused
from db.engine import Database
from db.queries import people, puzzles
from db.schema import Member, PuzzleAttempt, PuzzleSolver, Server


class PuzzleRefusal(Reason):
    NOT_A_DATE = "not-a-date"
    PUZZLE_NOT_OUT = "puzzle-not-out"
    PUZZLE_UNFINISHED = "puzzle-unfinished"


FOR_FUN = 0  # in place of a try's number


class Result(NamedTuple):
    """How someone's tries at a date ended."""

    solved: bool
    misses: int
    tally: Tally


@dataclass(frozen=True)
class Progress:
    """What to show someone of a puzzle."""

    line: Line
    today: date
    try_number: int  # from 1, or FOR_FUN
    result: Result | None = None


class _Visit(NamedTuple):
    """One person at one date's puzzle, inside a transaction."""

    session: AsyncSession
    actor: Actor
    server_id: int | None
    day: date
    today: date
    attempt: PuzzleAttempt  # not in the session until there is something to store

    @property
    def counts(self) -> bool:
        attempt = self.attempt
        return self.day == self.today and not (attempt.forgone or is_finished(attempt))

    async def store(self) -> Member:
        """In a DM they are a member too, so that no server's erasure takes their streak."""
        if self.server_id:
            await people.ensure_server(self.session, self.server_id)
        (await people.ensure_person(self.session, self.actor.id)).locale = self.actor.locale
        self.session.add(self.attempt)
        return await people.ensure_member(
            self.session, self.server_id, self.actor.id, self.actor.name
        )

    async def list_if_solved(self) -> None:
        if self.server_id and self.attempt.solved and self.day == self.today:
            member = await self.store()
            await self.session.merge(PuzzleSolver(member_id=member.id, attempt_id=self.attempt.id))

    async def result(self) -> Result | None:
        if not is_finished(self.attempt):
            return None
        attempts = await puzzles.attempts(self.session, self.actor.id)
        return Result(self.attempt.solved, self.attempt.misses, tally(attempts, self.today))


class Attempts:
    """Searches run in a worker, outside any transaction. They are short, and remembered."""

    def __init__(self, database: Database, clock: Callable[[], datetime]) -> None:
        self._database, self._clock = database, clock

    async def today(self, server_id: int | None) -> date:
        return await self._database.query(self._today, server_id)

    async def open(self, actor: Actor, server_id: int | None, day: date) -> Progress:
        """Where they left off. Merely looking stores no stranger."""
        async with self._visit(actor, server_id, day) as visit:
            await visit.list_if_solved()
            result = await visit.result()
        attempt = visit.attempt
        if visit.counts:
            return Progress(await _line(day, attempt.moves), visit.today, attempt.misses + 1)
        return Progress(await _line(day), visit.today, FOR_FUN, result)

    async def move(
        self, actor: Actor, server_id: int | None, day: date, try_number: int, moves: str
    ) -> Progress:
        """`moves` are all of theirs in this try. A tap that is not the next changes nothing."""
        line = await _line(day, moves)
        async with self._visit(actor, server_id, day, playing=True) as visit:
            attempt, follows = visit.attempt, (try_number, moves[:-MOVE_LENGTH])
            if visit.counts and moves and follows == (attempt.misses + 1, attempt.moves):
                _record(attempt, line, moves)
                await visit.store()
                await visit.list_if_solved()
            elif not visit.counts and (try_number == FOR_FUN or not is_finished(attempt)):
                await self._forgo(visit)
                return Progress(line, visit.today, FOR_FUN)
            result = await visit.result()
        # Only what is stored is shown, or an old button would tell whether its move is right.
        shown = await _line(day, attempt.moves or attempt.last_miss)
        return Progress(shown, visit.today, attempt.misses + (not shown.wrong), result)

    async def solution(self, actor: Actor, server_id: int | None, day: date) -> Line:
        async with self._visit(actor, server_id, day, playing=True) as visit:
            if visit.counts:
                raise Refused(PuzzleRefusal.PUZZLE_UNFINISHED)
            await self._forgo(visit)
        return await OPTIONAL.run(solution_of, day)

    async def tally(self, server_id: int, user_id: int, reader_id: int) -> Tally | None:
        """None if they never played. Others see it only on a server where they have played."""
        async with self._database.reading() as session:
            if user_id != reader_id and not await people.member(session, server_id, user_id):
                return None
            attempts = await puzzles.attempts(session, user_id)
            return tally(attempts, await self._today(session, server_id)) if attempts else None

    async def _today(self, session: AsyncSession, server_id: int | None) -> date:
        return today_in(await session.get(Server, server_id) if server_id else None, self._clock())

    async def _forgo(self, visit: _Visit) -> None:
        """Otherwise they could learn the answer on one server, and solve it on one further west."""
        if not (is_finished(visit.attempt) or is_past_everywhere(visit.day, self._clock())):
            visit.attempt.forgone = True
            await visit.store()

    @asynccontextmanager
    async def _visit(
        self, actor: Actor, server_id: int | None, day: date, *, playing: bool = False
    ) -> AsyncIterator[_Visit]:
        async with self._database.writing(server_id) as session:
            today = await self._today(session, server_id)
            if day > today:
                raise Refused(PuzzleRefusal.PUZZLE_NOT_OUT, today=str(today))
            if playing and not is_past_everywhere(day, self._clock()):
                await people.ensure_person(session, actor.id)  # so that there is a row to lock
                await people.lock_person(session, actor.id)
            if server_id:
                await posts.note_play(session, server_id, self._clock())
            attempt = await puzzles.attempt(session, actor.id, day) or _untried(actor.id, day)
            yield _Visit(session, actor, server_id, day, today, attempt)


async def _line(day: date, moves: str = "") -> Line:
    return await OPTIONAL.run(line_of, day, moves)


def _untried(user_id: int, day: date) -> PuzzleAttempt:
    return PuzzleAttempt(
        person_id=user_id, day=day, moves="", misses=0, last_miss="", solved=False, forgone=False
    )


def _record(attempt: PuzzleAttempt, line: Line, moves: str) -> None:
    if line.wrong:
        attempt.moves, attempt.last_miss, attempt.misses = "", moves, attempt.misses + 1
    else:
        attempt.moves, attempt.solved = moves, line.is_solved
