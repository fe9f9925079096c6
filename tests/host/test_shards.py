"""Two processes on one PostgreSQL database."""

import time

import pytest

from tests.db.samples import sql
from tests.patience import PATIENCE, until
from tests.wire.players import Table, Turn, answer, controls
from tests.wire.process import BotProcess, hurried, revealing
from tests.wire.standin import Limits, StandIn


@pytest.mark.wire
@pytest.mark.storage
async def test_a_game_by_dm_outlives_either_process(new_postgres_url):
    """The server is on shard 1, while its players' clicks in DMs all reach shard 0."""
    url = new_postgres_url
    async with StandIn(shards=2, limits=Limits.for_tests()) as discord:
        guild = discord.create_guild(shard=1)
        channel = guild.create_channel()
        people = [guild.create_member(name) for name in ("Ann", "Ben")]
        async with (
            BotProcess(discord, url, SHARD_COUNT=2, SHARD_IDS=0) as clicks,
            BotProcess(discord, url, SHARD_COUNT=2, SHARD_IDS=1) as server,
        ):
            table = await Table.start(channel, people, "top-banana", rounds=1, pace="relaxed")
            await table.play(3)

            # Without the server's process a move is still taken, but nothing is sent.
            turn = await table.turn()
            await server.kill()
            sent = discord.traffic.counted
            hand, control = await table.choose(turn)
            await turn.person.click(hand, control)
            table.made[3] = control.split(":")[3]
            await until(lambda: sql(url, "SELECT 1 FROM moves WHERE number = 3"))
            await clicks.stop()  # which lets it finish whatever it has begun
            assert discord.traffic.counted == sent and not table.offered()
            await clicks.start()
            await server.start()
            await table.play(2)

            # Without the other one, the game goes on in the channel.
            await table.turn()
            await clicks.kill()
            await table.play(1, dm=False)
            await clicks.start()
            await table.play()

        assert table.over and (discord.violations, discord.missed) == ([], [])
        stored = await sql(url, "SELECT number, notation FROM moves")
        assert dict(stored) == table.made and len(stored) == 10
        assert len(await sql(url, "SELECT * FROM results")) == 2


@pytest.mark.wire
@pytest.mark.storage
async def test_no_deadline_passes_while_another_process_cannot_hear_dms(new_postgres_url):
    url, turn = new_postgres_url, 5
    async with StandIn(shards=2, limits=Limits.for_tests()) as discord:
        discord.create_guild(shard=0)
        guild = discord.create_guild(shard=1)
        people = [guild.create_member(name) for name in ("Ann", "Ben")]
        channel, both = guild.create_channel(), {"command": hurried(turn), "SHARD_COUNT": 2}
        async with (
            BotProcess(discord, url, SHARD_IDS=0, **both) as clicks,
            BotProcess(discord, url, SHARD_IDS=1, **both),
        ):
            table = await Table.start(channel, people, "top-banana", rounds=1, pace="fast")
            await table.turn()
            await clicks.kill()
            overdue = "SELECT 1 FROM tables WHERE deadline < now() - interval '2 seconds'"
            await until(lambda: sql(url, overdue))
            assert await sql(url, "SELECT made_by FROM moves") == []

            await clicks.start()
            await table.until(lambda: table.shows("the computer moved"))
            *_, login = (each for each in discord.traffic.log if each.route == "put_commands")
            assert time.monotonic() - login.at >= turn
            assert await sql(url, "SELECT made_by FROM moves") == [("deadline",)]


@pytest.mark.wire
@pytest.mark.storage
async def test_hands_in_a_dm_and_in_the_channel_follow_each_other_across_shards(new_postgres_url):
    """Ann's tokens come through shard 0, and shard 1 edits by them."""
    async with StandIn(shards=2, limits=Limits.for_tests()) as discord:
        guild = discord.create_guild(shard=1)
        ann, ben = people = [guild.create_member(name) for name in ("Ann", "Ben")]
        both = {"command": hurried(8), "SHARD_COUNT": 2}
        async with (
            BotProcess(discord, new_postgres_url, SHARD_IDS=0, **both),
            BotProcess(discord, new_postgres_url, SHARD_IDS=1, **both),
        ):
            table = await Table.start(guild.create_channel(), people, pace="relaxed", first=ann)
            here = await answer(await table.press(ben, "hand"))
            click = await table.move(await table.turn())
            await table.until(lambda: controls(here.latest, "move:"))
            (notice,) = await table.until(lambda: [e for e in table.dms(ben) if e.id > here.id])

            await table.move(Turn(ben, here.latest))
            await table.until(lambda: notice.latest is None and table.offered())
            assert "Your turn" in click.replies[-1].text
            assert [each.id for each in table.hands(ben)] == [here.id]


@pytest.mark.wire
@pytest.mark.storage
async def test_talk_and_skip_by_dm_reach_a_table_on_the_other_shard(new_postgres_url):
    url = new_postgres_url
    async with StandIn(shards=2, limits=Limits.for_tests()) as discord:
        guild = discord.create_guild(shard=1)
        ann, ben = people = [guild.create_member(name) for name in ("Ann", "Ben")]
        both = {"command": revealing(PATIENCE * 2), "SHARD_COUNT": 2}
        async with (
            BotProcess(discord, url, SHARD_IDS=0, **both),
            BotProcess(discord, url, SHARD_IDS=1, **both) as server,
        ):
            channel = guild.create_channel()
            table = await Table.start(channel, people, "top-oder-flop", pace="relaxed", first=ann)
            await table.play(4)
            await table.turn()
            screen = table.hands(ben)[-1]
            for label in ("Say…", "🐱 Astro Cat", "At least…", "20"):
                screen = await answer(await ben.click(screen, label=label))
            claim = "**Ben**: “I have at least 20 in Astro Cat.”"
            await table.until(lambda: table.shows(claim) and claim in table.hands(ann)[-1].text)

            await table.play()
            skip = f"skipmine:{table.id}"
            (own,) = await table.until(lambda: [e for e in ann.dm.messages if controls(e, skip)])
            await ann.click(own, skip)
            await table.until(lambda: controls(own.latest, "rematch:"))
            assert controls(table.board, "skip:") and not controls(ben.dm.messages[-1], "rematch:")

            await server.kill()
            await server.start()
            await table.until(lambda: controls(table.board, "rematch:"))
            await table.until(lambda: controls(ben.dm.messages[-1], "rematch:"))

        assert len(await sql(url, "SELECT * FROM results")) == 2
        assert (discord.violations, discord.missed) == ([], [])
