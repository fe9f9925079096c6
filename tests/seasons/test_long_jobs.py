"""Long jobs, looked at between any two of their transactions, and stopped there."""

import json
import multiprocessing
import sqlite3
from asyncio import Semaphore, create_task, gather, sleep
from contextlib import asynccontextmanager, closing
from datetime import UTC, datetime, timedelta
from itertools import count
from types import SimpleNamespace

import pytest
from sqlalchemy import text

from benchmarks.speed.results import FIRST_USER, add_results
from bot.chat.seasons.spreadsheet import season_files
from bot.games import GAMES
from bot.jobs import long
from bot.locales import words
from bot.people.people import Actor
from bot.refusals import Refused, Why
from bot.seasons.refusals import SeasonRefusal
from bot.seasons.voiding import MOST_WAITING
from bot.tables.creating import SetUp, Where
from bot.tables.terms import Pace
from db.engine import Database, StorageError
from db.schema import Base
from db.upkeep.migrate import migrate
from tests.backstage import Backstage, game_with_places

pytestmark = pytest.mark.storage

ANN, BEN, CY = (SimpleNamespace(id=FIRST_USER + n, name=f"P{n}") for n in range(3))
DERIVED = ("standings", "ratings", "rating_steps")


class Crash(Exception):
    """All that was not committed is lost, as it is when the process is killed."""


class Watched(Database):
    """Calls `between` after each commit but its own."""

    between = None

    @asynccontextmanager
    async def writing(self, server=None):
        async with super().writing(server) as session:
            yield session
        between, self.between = self.between, None
        if between:
            await between()
            self.between = between

    def crash_after(self, commits):
        made = count(1)

        async def crash():
            if next(made) == commits:
                raise Crash

        self.between = crash


class Stage(Backstage):
    """A server with a past of 30 games among three people."""

    def __init__(self, database):
        self.now = datetime(2026, 1, 1, tzinfo=UTC)
        super().__init__(database, lambda: self.now)

    async def sql(self, statement):
        async with self.database.reading() as session:
            return sorted(tuple(row) for row in await session.execute(text(statement)))

    async def damage(self, *statements):
        async with self.database.writing() as session:
            for statement in statements:
                await session.execute(text(statement))

    async def stored(self):
        steps = "SELECT result_id, mu, sigma, points, games FROM rating_steps"
        queries = ("SELECT * FROM standings", "SELECT * FROM ratings", steps)
        return [await self.sql(query) for query in (*queries, "SELECT * FROM corrections")]

    async def seen(self):
        """By every way that there is to read a standing or a rating."""
        boards = [
            (await self.leaderboards.leaderboard(1, ANN.id, **options)).lines
            for game in GAMES
            for season in (0, 1)
            for options in [{"game": game, "season": season, "by_rating": True}]
        ]
        profile = await self.leaderboards.profile(1, ANN.id, ANN.id)
        download = json.loads(await self.services.people.privacy.download(ANN.id))
        return (
            boards,
            [chart for _, chart in profile.ratings.values()],
            await self.leaderboards.payouts(range(1, 31)),
            sorted(map(str, download["rating_steps"])),
        )

    async def assert_all_is_right(self):
        """It is what a rebuild from nothing gives, with nothing left over."""
        self.database.between, stored = None, await self.stored()
        await self.damage(*(f"DELETE FROM {table}" for table in DERIVED))
        await self.season_admin.rebuild(1)
        assert await self.stored() == stored


@pytest.fixture
async def stage(database_url, quickly, monkeypatch):
    monkeypatch.setattr(long, "PAUSE_SECONDS", 0)
    database = Watched(database_url)
    await migrate(database.url)
    await add_results(database, 1, 60)
    stage = Stage(database)
    yield stage
    await stage.services.core.long_jobs.close()
    await database.close()


@pytest.fixture
def small_steps(stage, monkeypatch):
    """Without the process, which takes long to start."""

    async def read(owner_id, job, *arguments, **how):
        return await job(stage.database, *arguments)

    stage.services.core.long_jobs.rows_at_once = 10
    monkeypatch.setattr(stage.services.core.long_jobs, "read", read)


async def test_a_rebuild_of_what_is_right_writes_nothing(stage):
    before = [await stage.sql(f"SELECT * FROM {table}") for table in (*DERIVED, "servers")]
    await stage.season_admin.rebuild(1)
    assert [await stage.sql(f"SELECT * FROM {table}") for table in (*DERIVED, "servers")] == before


async def test_a_rebuild_mends_wrong_missing_and_needless_rows(stage):
    right = await stage.stored()
    await stage.damage(
        "UPDATE standings SET bananas = 99, games = 0 WHERE member_id = 1",
        "DELETE FROM standings WHERE member_id = 2",
        "INSERT INTO standings VALUES (1, 7, '', 1, 5, 5, 5), (1, 8, '', 1, 0, 0, 0)",
        "UPDATE ratings SET game = 'chess' WHERE game = 'top-banana'",
        "UPDATE rating_steps SET points = 0 WHERE result_id < 9",
        "DELETE FROM rating_steps WHERE result_id > 50",
    )
    await stage.season_admin.rebuild(1)
    assert await stage.stored() == right


async def test_readers_see_the_figures_from_before_a_void_or_from_after(stage, small_steps):
    await stage.season_admin.end_season(1, 1)
    before, looks = await stage.seen(), []

    async def look():
        looks.append(await stage.seen())

    stage.database.between = look
    await stage.season_admin.void(1, 1)
    after = await stage.seen()
    assert all(old != new for old, new in zip(before, after, strict=True))
    assert looks == [before] * looks.count(before) + [after] * looks.count(after)
    assert min(looks.count(before), looks.count(after)) > 2
    await stage.assert_all_is_right()


async def test_a_game_that_ends_during_a_void_is_counted_once(stage, small_steps):
    ((game,),) = await stage.sql("SELECT game FROM tables WHERE id = 1")
    newcomers, ended = count(1), []

    async def play():
        if len(ended) < 6:
            guest = SimpleNamespace(id=next(newcomers), name="Guest")
            record = game_with_places(1, 2, name=game)
            table = await stage.open([ANN, guest], record, channel_id=guest.id, lobby=False)
            for move in record.moves[:8]:
                table = await stage.move(table, move)
            await stage.give_up(table.id, guest.id)
            ended.append(table.id)

    stage.database.between = play
    await stage.season_admin.void(1, 1)
    stage.database.between = None
    games = await stage.sql("SELECT sum(games) FROM standings WHERE season = 0 AND game = ''")
    assert games == await stage.sql("SELECT sum(games) FROM ratings") == [(2 * (30 - 1 + 6),)]
    paid = await stage.leaderboards.payouts(ended)
    for table_id in ended:
        for seat in (await stage.finder.table(table_id)).seats:
            assert seat.gains["rating"] == paid[table_id, seat.member_id].rating
    await stage.assert_all_is_right()


async def test_a_void_survives_a_crash_after_any_of_its_transactions(stage, small_steps):
    for commits in count(1):
        stage.database.crash_after(commits)
        try:
            await stage.season_admin.void(1, commits)
            break
        except Crash:
            await Stage(stage.database).season_admin.rebuild(1)
        assert await stage.sql("SELECT count(voided_at) FROM tables") == [(commits,)]
        await stage.assert_all_is_right()
    assert commits > 5


async def test_the_timer_finishes_a_void_that_a_crash_interrupted(club):
    database = Watched(club.backstage.database.url)
    await add_results(database, club.guild.id, 60)
    stage = Stage(database)
    database.crash_after(2)
    with pytest.raises(Crash):
        await stage.season_admin.void(club.guild.id, 1)
    assert await stage.sql("SELECT count(voided_at) FROM tables") == [(0,)]
    await club.restart(minutes=2)
    assert await stage.sql("SELECT count(voided_at) FROM tables") == [(1,)]
    assert await stage.sql("SELECT count(*) FROM rating_steps") == [(58,)]
    assert await stage.sql("SELECT * FROM corrections") == []
    await database.close()


async def test_those_who_ask_for_the_same_correction_share_one(stage):
    admin = stage.season_admin
    for _ in range(3):
        for ask in (lambda: admin.rebuild(1), lambda: admin.void(1, 1), lambda: admin.void(1, 2)):
            stage.database.crash_after(1)
            with pytest.raises(Crash):
                await ask()
    stored = await stage.sql("SELECT id, table_id FROM corrections")
    assert stored == [(1, None), (2, 1), (3, 2)]
    await admin.rebuild(1)
    assert await stage.sql("SELECT ratings_edition FROM servers") == [(1,)]
    assert await stage.sql("SELECT count(voided_at) FROM tables") == [(2,)]
    await stage.assert_all_is_right()


async def test_many_rebuilds_at_once_take_one_recount(stage, monkeypatch):
    jobs, recounts = stage.services.core.long_jobs, []

    async def read(owner_id, job, *arguments, **how):
        recounts.append(owner_id)
        for _ in range(6):  # five requests, and the start of the attempt
            await commits.acquire()
        return await job(stage.database, *arguments)

    commits, writing = Semaphore(0), stage.database.writing

    @asynccontextmanager
    async def counted(server):
        async with writing(server) as session:
            yield session
        commits.release()

    monkeypatch.setattr(jobs, "read", read)
    monkeypatch.setattr(stage.database, "writing", counted)
    await gather(*(stage.season_admin.rebuild(1) for _ in range(5)))
    assert recounts == [1]


async def test_only_a_few_voids_wait_at_a_time(stage):
    for table_id in range(1, MOST_WAITING + 1):
        stage.database.crash_after(1)
        with pytest.raises(Crash):
            await stage.season_admin.void(1, table_id)
    with pytest.raises(Refused) as refusal:
        await stage.season_admin.void(1, 20)
    assert refusal.value.why == SeasonRefusal.TOO_MANY_VOIDS
    await stage.season_admin.void(1, 1)
    await stage.season_admin.void(1, 20)
    assert await stage.sql("SELECT count(voided_at) FROM tables") == [(MOST_WAITING + 1,)]


async def test_a_process_that_has_lost_its_shard_writes_no_more(stage, monkeypatch):
    async def read(owner_id, job, *arguments, **how):
        found = await job(stage.database, *arguments)
        stage.database.crash_after(4)  # the next process gets as far as making the void count
        with pytest.raises(Crash):
            await Stage(stage.database).season_admin.void(1, 1)
        return found

    with monkeypatch.context() as patch, pytest.raises(StorageError, match="taken over"):
        patch.setattr(stage.services.core.long_jobs, "read", read)
        await stage.season_admin.void(1, 1)
    games = await stage.sql("SELECT sum(games) FROM standings WHERE season = 0 AND game = ''")
    assert games == [(2 * 29,)]


async def test_an_unfinished_exclusion_is_in_the_download(stage):
    stage.database.crash_after(1)
    with pytest.raises(Crash):
        await stage.season_admin.exclude(1, ANN.id, ANN.name)
    stage.services.core.long_jobs.rows_at_once = 1000
    for person, rows in ((ANN, 1), (BEN, 0)):
        data = json.loads(await stage.services.people.privacy.download(person.id))
        assert len(data["corrections"]) == rows


@pytest.mark.processes
async def test_a_process_gives_the_same_files_and_is_replaced_if_killed(stage):
    jobs, privacy = stage.services.core.long_jobs, stage.services.people.privacy
    others = set(multiprocessing.active_children())
    jobs.rows_at_once = 1000
    data = await privacy.download(ANN.id)
    files = await jobs.read(1, season_files, 1, words("sv"), rows=60)
    assert set(multiprocessing.active_children()) <= others

    jobs.rows_at_once = 10
    assert await jobs.read(1, season_files, 1, words("sv"), rows=60) == files
    (worker,) = set(multiprocessing.active_children()) - others
    worker.kill()
    assert await privacy.download(ANN.id) == data
    await stage.season_admin.void(1, 1)
    await stage.assert_all_is_right()
    await jobs.close()
    assert set(multiprocessing.active_children()) <= others


async def never_done(database):
    await sleep(600)


@pytest.mark.processes
async def test_a_busy_server_is_refused_more_and_keeps_no_stranger_waiting(stage):
    jobs = stage.services.core.long_jobs
    jobs.rows_at_once = 10
    busy = [create_task(jobs.read(2, never_done, rows=60, may_wait=True)) for _ in range(3)]
    await sleep(0)
    with pytest.raises(Refused) as refusal:
        await jobs.read(2, never_done, rows=60)
    assert refusal.value.why == Why.JOB_UNDER_WAY
    await stage.season_admin.void(1, 1)
    assert not any(each.done() for each in busy)
    await jobs.close()
    ends = await gather(*busy, return_exceptions=True)
    assert [type(each) for each in ends] == [StorageError] * 3


async def test_a_scrub_lets_moves_through_while_it_waits_for_a_long_read(stage):
    if not stage.database.file:
        pytest.skip("PostgreSQL is not scrubbed")
    with closing(sqlite3.connect(stage.database.file)) as reader:
        reader.executescript("BEGIN; SELECT count(*) FROM results")
        await stage.damage("UPDATE members SET name = NULL")
        scrub = create_task(stage.database.scrub())
        await sleep(0)
        await stage.damage("UPDATE members SET name = 'Anon'")
        assert not scrub.done()
    assert await scrub


async def test_an_erasure_that_has_begun_is_finished_though_the_bot_is_invited_back(club):
    database, server_id = Watched(club.backstage.database.url), club.guild.id
    await club.finish(club.people[:2], game_with_places(1, 2))
    await club.env.bot.close()
    await add_results(database, server_id, 60)
    stage = Stage(database)
    stage.now = datetime(2020, 1, 1, tzinfo=UTC)
    await stage.services.people.servers.removed_from(server_id)
    stage.now += timedelta(days=31)
    await stage.services.people.servers.erase(server_id, may_begin=False)
    assert len(await stage.sql("SELECT id FROM tables")) == 31
    database.crash_after(3)
    with pytest.raises(Crash):
        await stage.services.people.servers.erase(server_id)
    assert 0 < len(await stage.sql("SELECT id FROM tables")) < 31

    set_up = SetUp("top-banana", Where.channel(server_id, 1), {}, Pace.NORMAL)
    with pytest.raises(Refused) as refusal:
        await stage.services.tables.lobbies.open(Actor(CY.id, CY.name, "en-US"), set_up, None)
    assert refusal.value.why == Why.BEING_ERASED
    await club.restart()
    for table in Base.metadata.tables:
        assert await stage.sql(f"SELECT count(*) FROM {table}") == [(0,)], table
    await database.close()
