"""People's tries at a puzzle: which of them count, and what a tap may change."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import date, datetime
from typing import NamedTuple

from sqlalchemy.ext.asyncio import AsyncSession

from bot.jobs.pool import OPTIONAL
from bot.people.people import Actor
from bot.people.zones import zone_name
from bot.puzzles import posts
from bot.puzzles.days import DAY, TIME_TO_THINK, Today, date_in, is_past_everywhere, today_of
from bot.puzzles.lines import MOVE_LENGTH, Line, line_of, solution_of
from bot.puzzles.streaks import Tally, is_finished, is_left_over, tally
from bot.refusals import Reason, Refused
from db.engine import Database
from db.queries import people, puzzles
from db.schema import Member, Person, PuzzleAttempt, PuzzleSolver


class PuzzleRefusal(Reason):
    NOT_A_DATE = "not-a-date"
    PUZZLE_NOT_OUT = "puzzle-not-out"
    PUZZLE_UNFINISHED = "puzzle-unfinished"
    PUZZLE_SHARED = "puzzle-shared"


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
    left_over: bool = False  # a try at the day before, which still counts


class _Visit(NamedTuple):
    """One person at one date's puzzle, inside a transaction."""

    session: AsyncSession
    actor: Actor
    server_id: int | None
    day: date
    today: date
    is_just_over: bool  # its day has just ended, so a try that was shown then may still begin
    attempt: PuzzleAttempt  # not in the session until there is something to store

    def counts(self, try_number: int = FOR_FUN) -> bool:
        """Only the buttons of a try that began on its own day have a number."""
        attempt = self.attempt
        has_begun = is_left_over(attempt, self.today) or (try_number and self.is_just_over)
        is_open = not (attempt.forgone or is_finished(attempt))
        return is_open and (self.day == self.today or bool(has_begun))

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
        if self.server_id and self.attempt.solved:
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

    async def today(self, user_id: int, server_id: int | None) -> Today:
        async with self._database.reading() as session:
            return await self._today(session, user_id, server_id)

    async def choose_zone(self, user_id: int, server_id: int | None, zone: str | None) -> None:
        """None is their server's. The date that they have reached is noted first."""
        async with self._database.writing() as session:
            await people.ensure_person(session, user_id)
            person = await people.lock_person(session, user_id)
            await self._catch_up(session, person, server_id)
            person.time_zone = zone
            await self._catch_up(session, person, server_id)

    async def open(self, actor: Actor, server_id: int | None, day: date) -> Progress:
        """Where they left off. Merely looking stores no stranger."""
        async with self._visit(actor, server_id, day) as visit:
            today, attempt, before = visit.today, visit.attempt, None
            if day == today:
                await visit.list_if_solved()
                before = await puzzles.attempt(visit.session, actor.id, today - DAY)
            result = await visit.result()
        left_over = before is not None and is_left_over(before, today)
        if visit.counts():
            line = await _line(day, attempt.moves)
            return Progress(line, today, attempt.misses + 1, left_over=left_over)
        return Progress(await _line(day), today, FOR_FUN, result, left_over)

    async def move(
        self, actor: Actor, server_id: int | None, day: date, try_number: int, moves: str
    ) -> Progress:
        """`moves` are all of theirs in this try. A tap that is not the next changes nothing."""
        line = await _line(day, moves)
        async with self._visit(actor, server_id, day, playing=True) as visit:
            attempt, follows = visit.attempt, (try_number, moves[:-MOVE_LENGTH])
            counts = visit.counts(try_number)
            if counts and moves and follows == (attempt.misses + 1, attempt.moves):
                _record(attempt, line, moves)
                await visit.store()
                await visit.list_if_solved()
            elif not counts and (try_number == FOR_FUN or not is_finished(attempt)):
                await self._forgo(visit)
                return Progress(line, visit.today, FOR_FUN)
            result = await visit.result()
        # Only what is stored is shown, or an old button would tell whether its move is right.
        shown = await _line(day, attempt.moves or attempt.last_miss)
        return Progress(shown, visit.today, attempt.misses + (not shown.wrong), result)

    async def solution(self, actor: Actor, server_id: int | None, day: date) -> Line:
        async with self._visit(actor, server_id, day, playing=True) as visit:
            if visit.counts():
                raise Refused(PuzzleRefusal.PUZZLE_UNFINISHED)
            await self._forgo(visit)
        return await OPTIONAL.run(solution_of, day)

    @asynccontextmanager
    async def sharing(
        self, actor: Actor, server_id: int | None, day: date, channel_id: int
    ) -> AsyncIterator[Result]:
        """Around posting a result, which is done once in a channel."""
        async with self._visit(actor, server_id, day) as visit:
            result, channels = await visit.result(), visit.attempt.shared_in or []
            if result is None:
                raise Refused(PuzzleRefusal.PUZZLE_UNFINISHED)
            if channel_id in channels:
                raise Refused(PuzzleRefusal.PUZZLE_SHARED)
            visit.attempt.shared_in = [*channels, channel_id]
        try:
            yield result
        except Exception:
            async with self._visit(actor, server_id, day) as visit:
                channels = visit.attempt.shared_in or []
                visit.attempt.shared_in = [each for each in channels if each != channel_id]
            raise

    async def tally(self, server_id: int, user_id: int, reader_id: int) -> Tally | None:
        """None if they never played. Others see it only on a server where they have played."""
        async with self._database.reading() as session:
            if user_id != reader_id and not await people.member(session, server_id, user_id):
                return None
            if not (attempts := await puzzles.attempts(session, user_id)):
                return None
            today = await self._today(session, user_id, server_id)
            return tally(attempts, today.day, today.cut_short)

    async def _today(self, session: AsyncSession, user_id: int, server_id: int | None) -> Today:
        return await today_of(session, await session.get(Person, user_id), server_id, self._clock())

    async def _catch_up(
        self, session: AsyncSession, person: Person | None, server_id: int | None
    ) -> Today:
        """Note their date, and keep their streak over those that a new zone has cut short."""
        today = await today_of(session, person, server_id, self._clock())
        if person is None:
            return today
        person.puzzle_zone, person.puzzle_day = today.zone, today.day
        attempts = await puzzles.attempts(session, person.id) if today.cut_short else []
        if tally(attempts, today.day, today.cut_short).streak:
            stored = {each.day: each for each in attempts}
            for day in today.cut_short:
                attempt = stored.get(day) or _untried(person.id, day)
                attempt.excused = True
                session.add(attempt)
        return today

    async def _forgo(self, visit: _Visit) -> None:
        """Otherwise they could learn the answer, and then solve it in a zone further west."""
        if not (is_finished(visit.attempt) or is_past_everywhere(visit.day, self._clock())):
            visit.attempt.forgone = True
            await visit.store()

    @asynccontextmanager
    async def _visit(
        self, actor: Actor, server_id: int | None, day: date, *, playing: bool = False
    ) -> AsyncIterator[_Visit]:
        async with self._database.writing(server_id) as session:
            now = self._clock()
            if playing and not is_past_everywhere(day, now):
                await people.ensure_person(session, actor.id)  # so that there is a row to lock
            person = await people.lock_if_known(session, actor.id)
            today, zone, _ = await self._catch_up(session, person, server_id)
            if day > today:
                raise Refused(PuzzleRefusal.PUZZLE_NOT_OUT, today=str(today), zone=zone_name(zone))
            if server_id:
                await posts.note_play(session, server_id, now)
            attempt = await puzzles.attempt(session, actor.id, day) or _untried(actor.id, day)
            is_just_over = date_in(zone, now - TIME_TO_THINK) <= day
            yield _Visit(session, actor, server_id, day, today, is_just_over, attempt)


async def _line(day: date, moves: str = "") -> Line:
    return await OPTIONAL.run(line_of, day, moves)


def _untried(user_id: int, day: date) -> PuzzleAttempt:
    return PuzzleAttempt(
        person_id=user_id,
        day=day,
        moves="",
        misses=0,
        last_miss="",
        solved=False,
        forgone=False,
        excused=False,
    )


def _record(attempt: PuzzleAttempt, line: Line, moves: str) -> None:
    if line.wrong:
        attempt.moves, attempt.last_miss, attempt.misses = "", moves, attempt.misses + 1
    else:
        attempt.moves, attempt.solved = moves, line.is_solved
