"""What players see after a restore: `restore` on SQLite, and `pg_restore` on PostgreSQL."""

import shutil
import subprocess
from asyncio import gather, to_thread
from datetime import timedelta
from pathlib import Path

import pytest

from bot.app import create_bot
from bot.core import recover
from db.engine import Database
from db.upkeep.migrate import migrate
from tests.backstage import Backstage
from tests.chat.nights import Night
from tests.club import Game
from tests.db.samples import sql

pytestmark = pytest.mark.storage

FIRST_RELEASE = Path(__file__).parents[1] / "releases" / "0.1.0" / "interrupted.sqlite"
NOTICE = "restored from a backup"


class Host:
    """Whoever runs the club's bot."""

    def __init__(self, club, topbanana):
        self.club, self._topbanana = club, topbanana
        self.on_sqlite = club.settings.database_url.startswith("sqlite")

    async def command(self, *arguments):
        url = self.club.settings.database_url
        outcome = await to_thread(self._topbanana, *arguments, DATABASE_URL=url)
        assert outcome.status == 0, outcome.err

    async def postgres(self, tool, *arguments):
        command = [tool, f"--dbname={self.club.settings.database_url}", *arguments]
        await to_thread(subprocess.run, command, check=True)

    async def back_up(self):
        if self.on_sqlite:
            await self.command("backup", "saved")
        else:
            await self.postgres("pg_dump", "--format=custom", "--file=saved")

    async def stop(self):
        await self.club.env.bot.close()
        await self.club.close()

    async def restore(self, **downtime):
        await self.stop()
        if self.on_sqlite:
            await self.command("restore", "saved")
        else:
            await self.postgres("pg_restore", "--clean", "--if-exists", "saved")
            await self.command("after-restore")
        await self.club.restart(**downtime)
        self.club.backstage = backstage(self.club)


@pytest.fixture
def host(club, topbanana):
    return Host(club, topbanana)


def backstage(club):
    return Backstage(Database(club.settings.database_url), club.env.now)


def boards(club, channel=None):
    return [each for each in club.messages(channel) if each.ids("rules:")]


def since(old, messages):
    return [each for each in messages if each.id > old.id]


async def test_by_dm_everyone_is_told_and_the_turn_starts_afresh(club, host):
    game = await club.start(2, pace="daily")
    await game.play(2)
    mover = await game.on_turn()
    (other,) = (each for each in game.people if each is not mover)
    await host.back_up()
    await game.play(1)
    later_hand, last = other.hand, other.dms[-1]
    await host.restore(days=3)

    table = await game.stored()
    assert len(table.moves) == 2
    assert abs(table.deadline - club.env.now() - timedelta(days=1)) < timedelta(seconds=5)
    assert f"**{mover.name}** to move" in game.board.text
    for person in game.people:
        notice, hand = since(last, person.dms)
        assert NOTICE in notice.text and bool(hand.ids("move:")) == (person is mover)
    if host.on_sqlite:
        assert later_hand.now is None and len(boards(club)) == 1

    await game.play(1)  # now it is the turn that the later hand was for
    record = other.tap(later_hand, later_hand.ids("move:")[0])
    await club.env.settle()
    answer = club.answer(record)
    assert NOTICE in answer.text and len((await game.stored()).moves) == 3
    await other.move(answer)
    assert len((await game.stored()).moves) == 4 and not await game.unsent()

    seen = [each.id for each in club.messages()]
    await club.restart()
    assert [each.id for each in club.messages()] == seen


async def test_in_the_channel_no_clock_runs_until_the_call_arrives(club, host):
    for person in club.people[:2]:
        person.close_dms()
    game = await club.start(2, "top-oder-flop", pace="fast")
    mover = await game.on_turn()
    await host.back_up()
    await game.play(1, dm=False)
    last = club.messages()[-1]
    path = f"/channels/{club.channel.id}/messages"
    club.env.inject_error("POST", path, status=403, code=50013, times=None)
    await host.restore(hours=30)
    await club.wait(seconds=50)
    table = await game.stored()
    assert (table.status, table.deadline, table.moves) == ("playing", None, [])

    club.env.backend.faults.pop()
    for _ in range(20):  # the next try is a minute or more away, by how many have failed
        if not (await game.stored()).deadline:
            await club.wait(seconds=20)
    notice, board, call = since(last, club.messages())
    assert NOTICE in notice.text and f"**{mover.name}** to move" in board.text
    assert call.pinged == [mover.id] and (await game.stored()).deadline > club.env.now()
    await game.play(1, dm=False)
    assert len((await game.stored()).moves) == 1


async def test_no_button_outlasts_a_second_restore_of_the_same_backup(club, host):
    game = await club.start(2)
    mover = await game.on_turn()
    await host.back_up()
    await host.restore(minutes=1)
    hand = await mover.slash("hand")
    await host.restore(minutes=1)
    assert NOTICE in (await mover.move(hand)).text and not (await game.stored()).moves


async def test_no_nonce_that_discord_has_seen_is_used_again(club, host):
    ann, ben, *_ = club.people
    await ann.slash("challenge", member=ben, game="top-banana")
    await host.back_up()
    for _ in range(2):
        await host.restore(seconds=10)
    posts = [each.json for each in club.counted_requests() if each.path.endswith("/messages")]
    assert sum(f"<@{ben.id}>" in (post.get("content") or "") for post in posts) == 3
    assert len({post["nonce"] for post in posts}) == len(posts)


async def test_processes_that_start_together_do_it_once(club, host):
    game = await club.start(2)
    await host.stop()
    await host.command("after-restore")
    others = [backstage(club) for _ in range(3)]
    await gather(*(recover(each.services.core) for each in others))
    await gather(*(each.database.close() for each in others))
    await club.restart()
    assert sum(NOTICE in each.text for each in club.messages()) == 1
    await game.play(1)


@pytest.mark.sqlite
async def test_a_backup_from_the_first_release_is_shown_anew_too(club, host):
    await host.stop()
    await host.command("restore", shutil.copy(FIRST_RELEASE, "old.db"))
    await migrate(club.backstage.database.url)
    bot = backstage(club)
    await recover(bot.services.core)
    await bot.database.close()
    url = club.settings.database_url
    playing = await sql(url, "SELECT id, deadline FROM tables WHERE status = 'playing'")
    told = await sql(url, "SELECT owner_id FROM messages WHERE kind = 'restored'")
    assert playing and all((id,) in told and deadline is None for id, deadline in playing)


async def test_a_lobby_comes_back_from_its_later_thread_and_asks_its_guest_again(club, host):
    ann, ben, cy, *_ = club.people
    await club.person("Mo", moderator=True).slash("admin threads")
    await ann.slash("challenge", member=ben, game="top-banana")
    await host.back_up()
    invitation = next(each for each in club.messages() if each.pinged == [ben.id])
    await ben.click(invitation, "Accept")
    (thread,) = club.channel.threads
    later = await club.lobby([cy])
    later_lobby = later.board
    await host.restore(hours=5)
    await club.wait(minutes=14)

    (invitation,) = (each for each in club.messages() if each.pinged == [ben.id])
    await ben.click(invitation, "Accept")
    ((id, thread_id),) = await club.sql("SELECT id, board_channel_id FROM tables")
    assert thread_id not in (thread.id, club.channel.id)
    await Game(club, id, club.channel, [ann, ben]).play(1)
    assert (await club.lobby([cy])).id > later.id + 100
    assert "no such table" in (await club.people[3].click(later_lobby, "Join")).text
    if host.on_sqlite:
        assert later_lobby.now is None and not boards(club, thread)


async def test_a_game_that_has_since_ended_goes_on_in_its_thread(club, host):
    await club.person("Mo", moderator=True).slash("admin threads")
    game = await club.start(2)
    (thread,) = club.channel.threads
    await host.back_up()
    ann = game.people[0]
    await ann.click(await ann.slash("leave"), "Yes, leave the game")
    assert club.messages()[0].ids("rematch:")
    await host.restore(minutes=20)
    (card,) = club.messages()
    assert card.id == thread.id and not card.ids("rematch:")
    assert "to move" in club.messages(thread)[-1].text
    await game.play(1)
    assert not await game.unsent()


async def test_a_pause_that_has_run_out_begins_again(club, host):
    game = await club.start(2)
    for person in game.people:
        await person.slash("pause")
    await host.back_up()
    await host.restore(days=2)
    assert (await game.stored()).paused_until > club.env.now()
    await game.people[0].click(game.board, "Resume")
    await game.play(1)


async def test_a_practice_game_goes_back_in_silence(club, host):
    ann = club.people[0]
    hand = await ann.slash("practice", game="top-banana", level="easy", dm=True)
    await host.back_up()
    later = await ann.move(hand)
    dms = len(ann.dms)
    await host.restore(days=1)
    assert len(ann.dms) == dms
    assert "out of date" in (await ann.move(later)).text
    assert await club.sql("SELECT made_by FROM moves") == [("computer",)]


async def test_a_night_s_tables_are_called_anew_and_it_plays_on(club, host):
    night = await Night.begin(club, 4, games=2, size=2)
    await host.back_up()
    await night.play()
    last = night.poster
    await host.restore(minutes=30)
    notice, poster = since(last, club.messages())
    assert NOTICE in notice.text and poster.id == night.poster.id
    tables = await night.tables()
    assert len(tables) == 2 and all(each.deadline > club.env.now() for each in tables)
    assert sum(bool(person.hand) for person in night.people) == 2
    await night.play()
    await club.wait(seconds=61)
    assert (await night.stored()).event.number == 2


async def test_whoever_checked_in_after_the_backup_gets_time_to_do_it_again(club, host):
    night = await Night.plan(club, 2, start="in 20 minutes")
    for minutes in (5, *[2] * 7):
        await club.wait(minutes=minutes)
    await host.back_up()
    await night.press(night.people, "I'm here")
    await host.restore(seconds=30)
    await club.wait(minutes=5)
    for person in night.people:
        await person.click(person.dms[-1], "I'm here")
    await club.wait(minutes=6)
    assert len(await night.tables()) == 1


async def test_a_cup_whose_start_has_passed_takes_sign_ups_again(club, host):
    cup = await Night.plan(club, 1, pace="daily")
    await host.back_up()
    cup.people.append(club.people[0])
    await cup.press(club.people[:1], "Sign up")
    await host.restore(days=2)
    await cup.press(club.people[:1], "Sign up")
    await club.restart(days=1, seconds=1)
    assert len(await cup.tables()) == 1


async def test_a_damaged_table_or_event_holds_up_no_other(club, host, errors_logged):
    night = await Night.plan(club)
    broken, game = await club.start(2), await club.start(club.people[2:4])
    await club.sql("UPDATE tables SET options = '?' WHERE id = :id", id=broken.id)
    if host.on_sqlite:  # PostgreSQL stores no such time
        await club.sql("UPDATE events SET first_date = '?' WHERE id = :id", id=night.id)
    await host.back_up()
    await host.restore(minutes=1)
    assert all(NOTICE in person.dms[-2].text for person in game.people)
    assert all("damaged" in each.getMessage() for each in errors_logged)
    errors_logged.clear()


@pytest.mark.sqlite
@pytest.mark.parametrize("restored", [False, True])
async def test_a_copy_is_shown_anew_only_if_its_source_was_to_be(club, host, folder, restored):
    await club.start(2, pace="daily")
    await host.back_up()
    await host.stop()
    if restored:
        await host.command("restore", "saved")
    url = f"sqlite:///{folder / 'copy.db'}"
    await host.command("copy-database", url)
    last = max(club.messages(), key=lambda each: each.id)
    await club.env.restart_bot(create_bot(club.settings.model_copy(update={"database_url": url})))
    assert len(since(last, club.messages())) == (2 if restored else 0)
