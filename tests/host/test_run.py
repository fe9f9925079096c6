"""`topbanana run`: how it starts, refuses to, and stops."""

import asyncio
import os
import signal
import socket
import sys
from asyncio import to_thread
from urllib.parse import parse_qs, urlsplit

import aiohttp
import discord
import pytest
from prometheus_client.parser import text_string_to_metric_families
from sqlalchemy import make_url

from bot.chat.core.failures import missing_permissions
from tests.db.samples import sql
from tests.patience import PATIENCE, until
from tests.wire.players import Table
from tests.wire.process import INSTALLED, BotProcess
from tests.wire.standin import Fault

pytestmark = pytest.mark.processes


def test_a_missing_token_says_where_to_get_one(topbanana, folder):
    assert topbanana("run").refuses("DISCORD_TOKEN is not set", "developers", str(folder / ".env"))


def test_no_network_is_said_plainly(topbanana):
    assert topbanana("run", DISCORD_TOKEN="abc").refuses("Discord can't be reached")


def test_the_database_is_tried_before_discord(topbanana, folder, file, closed_port):
    def run(url):
        return topbanana("run", DISCORD_TOKEN="abc", DATABASE_URL=url)

    file.write_text("a shopping list" * 100)
    assert run(f"sqlite:///{file}").refuses(str(file), "not a database", "topbanana restore")
    assert file.read_text() == "a shopping list" * 100
    assert run(f"sqlite:///{file}/games.db").refuses("can't be used", "DATABASE_URL")
    (folder / "games").mkdir()
    assert run("sqlite:///games").refuses("can't be used", "DATABASE_URL")
    outcome = run(f"postgresql://ann:hush@127.0.0.1:{closed_port}/games")
    assert outcome.refuses("PostgreSQL is running") and "hush" not in outcome.err


@pytest.mark.storage
def test_postgresql_s_own_refusal_is_passed_on(topbanana, new_postgres_url):
    url = make_url(new_postgres_url).set(database="nonesuch").render_as_string(hide_password=False)
    assert topbanana("run", DISCORD_TOKEN="abc", DATABASE_URL=url).refuses("does not exist")


def test_a_health_port_in_use_is_said_plainly(topbanana):
    with socket.create_server(("127.0.0.1", 0)) as other:
        outcome = topbanana("run", DISCORD_TOKEN="abc", HEALTH_PORT=other.getsockname()[1])
    assert outcome.refuses("HEALTH_PORT")


async def launch(environment, file):
    environment = {**os.environ, **environment, "DATABASE_URL": f"sqlite:///{file}"}
    pipes = {"stdout": asyncio.subprocess.PIPE, "stderr": asyncio.subprocess.PIPE}
    return await asyncio.create_subprocess_exec(*INSTALLED, env=environment, **pipes)


async def ending(process):
    try:
        out, err = await asyncio.wait_for(process.communicate(), PATIENCE)
    finally:
        if process.returncode is None:
            process.kill()
    return process.returncode, out.decode(), err.decode()


async def test_a_token_that_is_reset_in_play_ends_it_plainly(standin, online, file):
    process = await launch(online, file)
    await standin.until_connected()
    standin.token = "another"
    standin.gateway.drop()
    status, _, err = await ending(process)
    assert status == 1 and err.startswith("Discord refused the token") and err.count("\n") == 1


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a POSIX signal")
async def test_ctrl_c_stops_it_while_discord_keeps_it_waiting(standin, online, file):
    slow = standin.faults.add(Fault.DELAY, seconds=10 * PATIENCE)
    process = await launch(online, file)
    await standin.until(lambda: slow.hits)
    for _ in range(2):
        process.send_signal(signal.SIGINT)
    status, out, err = await ending(process)
    assert (status, out.splitlines()[-1], err) == (0, "Stopped.", "")


async def get(port, path):
    async with aiohttp.request("GET", f"http://127.0.0.1:{port}/{path}") as response:
        return response.status, await response.text()


async def test_a_day_of_hosting(topbanana, standin, online, file, free_port):
    """One process for all of it, since starting one is slow."""
    guild, url = standin.create_guild(), f"sqlite:///{file}"
    people = [guild.create_member(name) for name in ("Ann", "Ben")]
    async with BotProcess(standin, url, LOG_LEVEL="DEBUG", HEALTH_PORT=free_port) as bot:
        table = await Table.start(guild.create_channel(), people, "top-oder-flop")
        await table.play(2)

        assert await get(free_port, "health") == (
            200,
            '{"ok": true, "discord": true, "database": true}',
        )
        families = text_string_to_metric_families((await get(free_port, "metrics"))[1])
        metrics = {each.name: each.value for family in families for each in family.samples}
        wanted = {"games": 1, "lobbies": 0, "servers": 1, "shard_up": 1, "errors_total": 0}
        assert {name: metrics[f"topbanana_{name}"] for name in wanted} == wanted

        await until(lambda: list(file.parent.glob("topbanana.db-backups/daily-*.db")))
        assert (await to_thread(topbanana, "backup", "live.db")).status == 0
        assert (await to_thread(topbanana, "restore", "live.db")).refuses("already running")
        status, _, err = await ending(await launch(online, file))
        assert (status, err) == (1, f"Top Banana is already running on {file}. Stop it first.\n")
        await table.play(1)

        async with standin.gateway.outage(), asyncio.timeout(PATIENCE):
            while (health := await get(free_port, "health"))[0] == 200:
                assert bot.running
        assert health == (503, '{"ok": false, "discord": false, "database": true}')
        await standin.until_connected()
        await bot.kill()

    assert (await to_thread(topbanana, "restore", "live.db")).status == 0
    assert len(await sql(url, "SELECT * FROM moves")) == 2

    log = "\n".join(bot.log)
    assert f"The data lives in {file}" in bot.log and "voice" not in log
    secrets = [standin.token, *standin.interactions, *table.made.values(), "AB3", "SELECT"]
    assert [secret for secret in secrets if secret in log] == []
    (link,) = (line for line in bot.log if line.startswith("https://discord.com/oauth2/authorize"))
    asked = parse_qs(urlsplit(link).query)
    assert asked["scope"] == ["bot applications.commands"]
    permissions = discord.Permissions(int(asked["permissions"][0]))
    assert missing_permissions(permissions, None) == [] and permissions.send_messages_in_threads
    assert permissions.create_public_threads and not permissions.manage_roles
    assert not permissions.administrator
