import asyncio
import json
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from bot.outbox.attempts import Outcome
from db.schema import Member
from tests.backstage import Stacked, game_with_places
from tests.chat.erasing import dump, erase
from tests.chat.moderating import champion_role, end_season, holders, won
from tests.patience import until

pytestmark = pytest.mark.storage

WAITING_ON_POSTGRESQL = (
    "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'advisory'"
)


async def test_the_download_has_my_data_and_no_secret_or_other_person(club):
    ann, ben = club.people[:2]
    record = game_with_places(1, 2)
    await club.set_up([ann, ben], record)
    running = await club.start([ann, ben], "top-oder-flop")
    file = (await ann.click(await ann.slash("privacy"), "Download my data")).files["my-data.json"]
    data = json.loads(file)
    assert [member["name"] for member in data["members"]] == ["Ann"]
    assert [result["bananas"] for result in data["results"]] == [3]
    assert [move["notation"] for move in data["moves"]] == list(record.moves[::2])
    for hidden in ("Ben", str(ben.id), "deck", str((await running.stored()).seed)):
        assert hidden not in file.decode()


@pytest.mark.slow
async def test_erasure_leaves_no_id_or_name_and_other_peoples_games_whole(club):
    zelda, (ann, ben, cy) = club.person("Zelda-Quux"), club.people[:3]
    other = club.env.create_guild("Other").create_text_channel("games")
    past = await club.finish([zelda, ann], game_with_places(1, 2))
    running = await club.start([zelda, ann, ben], first=zelda)
    lobby = await club.lobby([zelda.at(other), cy.at(other)])
    standing = (await ann.slash("profile")).text
    traces = [str(zelda.id), zelda.name, str(zelda.actor.user.dm_channel.id), str(zelda.hand.id)]
    stored = await dump(club)
    assert all(trace in stored for trace in traces)

    await erase(zelda)

    stored = await dump(club)
    assert [trace for trace in traces if trace in stored] == []
    if file := club.env.bot.database.file:
        assert not any(b"Zelda" in each.read_bytes() for each in file.parent.glob(f"{file.name}*"))
    stand_ins = await club.sql("SELECT user_id FROM members WHERE name IS NULL")
    assert len(set(stand_ins)) == 2
    assert "The computer plays on for" in running.board.text
    assert "Zelda" not in running.board.text + lobby.board.text
    assert (await ann.slash("profile")).text == standing
    assert "🥇 **Former player** · 🍌 3" in (await ann.slash("leaderboard")).text
    assert b"Former player" in b"".join((await ann.slash("replay", table=past.id)).files.values())
    assert "No ranked games" in (await zelda.slash("profile")).text
    await running.play(4)
    assert len((await running.stored()).moves) >= 5


async def test_erasing_one_of_two_players_ends_their_game_and_sends_them_nothing_more(club):
    game = await club.start(2)
    await erase(game.people[0])
    assert "**Ben** is Top Banana" in game.board.text
    await club.restart(days=1)
    assert "Ann" not in await dump(club)


async def test_the_opponent_is_sent_nothing_with_the_erased_name(club):
    zelda, ann = club.person("Zelda"), club.people[0]
    await club.start([zelda, ann])
    before = {each.id for each in ann.dms}
    await erase(zelda)
    told = "".join(each.text for each in ann.dms if each.id not in before)
    assert "Former player" in told and "Zelda" not in told


@pytest.mark.slow
async def test_a_board_loses_the_name_of_someone_who_had_already_forfeited(club):
    zelda = club.person("Zelda")
    game = await club.start([zelda, *club.people[:2]], first=club.people[0])
    await club.backstage.give_up(game.id, zelda.id)
    await club.restart()
    assert "plays on for" in game.board.text and "Zelda" in game.board.text
    await erase(zelda)
    assert "Former player" in game.board.text and "Zelda" not in game.board.text


@pytest.mark.parametrize("seat", [0, 1], ids=["on turn", "waiting"])
@pytest.mark.slow
async def test_their_hand_leaves_their_dms_even_if_discord_fails_at_first(club, seat):
    club.env.bot.services.tables.factory.random = Stacked()
    game = await club.start(3, "top-oder-flop")
    person = game.people[seat]
    (hand,) = person.dms
    path = f"/channels/{hand.channel_id}/messages/*"
    club.env.inject_error("DELETE", path, status=503, times=7)
    await erase(person)
    assert hand.now
    await club.restart(minutes=10)
    await club.wait(minutes=10)
    assert hand.now is None
    assert str(hand.channel_id) not in await dump(club)


@pytest.mark.parametrize("failure", [{"status": 503, "times": 7}, {"status": 403, "times": 2}])
@pytest.mark.slow
async def test_the_champion_role_comes_off_in_spite_of_failures_and_a_restart(club, failure):
    (ann, ben), mod = club.people[:2], club.person("Mod", moderator=True)
    role = await champion_role(club, mod)
    await won(club, ann, ben)
    await end_season(mod)
    club.env.inject_error("DELETE", "/guilds/*/members/*/roles/*", **failure)
    await erase(ann)
    assert holders(club, role) == {"Ann"}
    await club.restart(minutes=10)
    await club.wait(minutes=10)
    assert holders(club, role) == set()
    assert str(ann.id) not in await dump(club)


async def test_a_role_that_is_granted_during_the_erasure_comes_off_too(club):
    (ann, ben), mod = club.people[:2], club.person("Mod", moderator=True)
    role, services = await champion_role(club, mod), club.env.bot.services
    await won(club, ann, ben)
    (member,) = await club.sql("SELECT id FROM members WHERE name = 'Ann'")
    async with club.env.bot.database.reading() as session:
        champion = await session.get_one(Member, member)
    await erase(ann)
    club.env.backend.add_member_role(club.guild.id, ann.id, role.id)
    await services.seasons.champion_role.note(club.guild.id, {champion: role.id}, None)
    await club.restart()
    assert holders(club, role) == set()


@pytest.mark.sqlite
@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.slow
async def test_the_name_leaves_the_files_once_a_backup_has_finished_reading(club, restart):
    zelda, file = club.person("Zelda"), club.env.bot.database.file
    await won(club, zelda, club.people[0])

    def is_in_the_files():
        return any(b"Zelda" in each.read_bytes() for each in file.parent.glob(f"{file.name}*"))

    with closing(sqlite3.connect(file)) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM members").fetchall()
        await erase(zelda)
        if restart:
            await club.restart()
        backup.rollback()
        assert is_in_the_files()
        await club.wait(minutes=1)
        assert not is_in_the_files()


async def test_an_exclusion_is_in_the_download_and_keeps_no_id_after_an_erasure(club):
    (ann, ben, cy), mod = club.people[:3], club.person("Mod", moderator=True)
    await won(club, ann, ben)
    for person in (ann, cy):  # Cy has never played
        await mod.slash("admin exclude", member=person)
        download = await person.click(await person.slash("privacy"), "Download my data")
        assert json.loads(download.files["my-data.json"])["members"][0]["excluded"]
        await erase(person)
        assert str(person.id) not in await dump(club)
    assert "crownings: nobody" in (await mod.slash("admin settings")).text
    assert "🥇 **Ben**" in (await ben.slash("leaderboard")).text


async def test_an_erasure_waits_for_a_change_that_is_under_way_on_their_server(club, monkeypatch):
    ann, ben = club.people[:2]
    await won(club, ann, ben)
    database, asked = club.backstage.database, []
    writing = database.writing
    monkeypatch.setattr(database, "writing", lambda *server: asked.append(1) or writing(*server))

    async def waits():
        return asked if database.file else await club.sql(WAITING_ON_POSTGRESQL)

    async with writing(club.guild.id):
        erasing = asyncio.create_task(club.backstage.services.people.privacy.erase(ann.id))
        await until(waits, lambda waiting: waiting or erasing.done())
        assert not erasing.done()
    await erasing
    assert str(ann.id) not in await dump(club)


async def test_a_delivery_that_outlasts_an_erasure_stores_no_message_of_theirs(club):
    ann, ben = club.people[:2]
    await club.env.bot.timer.stop()  # on PostgreSQL it would hear of the hands, and send them
    game = await club.set_up([ann, ben], replace(game_with_places(1, 2), moves=()))
    outbox = club.backstage.services.core.outbox
    hands = [each for each in await game.unsent() if each.person_id]
    await club.backstage.services.people.privacy.erase(ann.id)

    async def arrive(attempt):
        attempt.outcome = Outcome.SHOWN
        attempt.posted = [111_111_111 * (attempt.message.subject + 1)]

    assert sorted(hand.subject for hand in hands) == [0, 1]
    for hand in hands:
        await outbox.attempt(hand, arrive)
    assert await club.sql("SELECT discord_id FROM messages WHERE discord_id > 0") == [
        (222_222_222,)
    ]


@pytest.mark.parametrize("invited_back", [False, True])
@pytest.mark.slow
async def test_a_server_is_erased_thirty_days_after_it_removes_the_bot(club, invited_back):
    ann, ben = club.people[:2]
    other = club.env.create_guild("Other").create_text_channel("games")
    await club.finish([ann, ben], game_with_places(1, 2))
    await club.set_up([ann.at(other), club.people[2].at(other)], game_with_places(1, 2))
    backend = club.env.backend
    guild = backend.guilds.pop(club.guild.id)
    backend.emit("GUILD_DELETE", {"id": str(guild.id)})
    await club.env.settle()
    await club.restart(days=29)
    await club.env.bot.close()
    if invited_back:
        backend.guilds[guild.id] = guild
    await club.restart(hours=23)
    assert "Ben" in await dump(club)
    await club.wait(hours=1)
    stored = await dump(club)
    assert (str(guild.id) in stored, str(ben.id) in stored) == (invited_back, invited_back)
    assert "🍌 3" in (await ann.at(other).slash("profile")).text
