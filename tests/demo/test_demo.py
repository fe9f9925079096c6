"""The demo as a browser reaches it: over HTTP."""

import asyncio
import json
import re
import signal
import socket
import tempfile
from datetime import datetime, timedelta
from itertools import count

import aiohttp
import pytest
from simcord.components import walk_components

from bot.demo import greetings, run, simulator, tables, windows
from bot.locales import LANGUAGES, words
from tests import shortcuts
from tests.patience import until


class Page:
    """What the preview's script does."""

    def __init__(self, http, preview):
        self.http, self.sequence = http, count(1)
        self.origin, capability = preview.url.split("/#")
        self.headers = {"X-Simcord-Capability": capability}

    async def open(self):
        self.state = await self.ask("POST", "pages", {})
        self.headers["X-Simcord-Context"] = self.state["context"]["id"]
        return self

    async def ask(self, method, path, body=None):
        url = f"{self.origin}/api/{path}"
        async with self.http.request(method, url, json=body, headers=self.headers) as response:
            return await response.json()

    @property
    def text(self):
        return json.dumps(self.state["messages"], ensure_ascii=False)

    async def shows(self, text):
        async def look():
            self.state = await self.ask("GET", "state")
            return text in self.text

        await until(look)

    async def click(self, label):
        newest, part = next(
            (id, part)
            for id in reversed(self.state["timeline"])
            for part in walk_components(self.state["messages"][id]["components"])
            if part.get("label") == label
        )
        sequence = next(self.sequence)
        action = {
            "protocol_version": 3,
            "sequence": sequence,
            "request_id": str(sequence),
            "generation": self.state["context"]["generation"],
            "bot_generation": self.state["botGeneration"],
            "published_revision": self.state["publishedRevision"],
            "kind": "click",
            "target_id": newest,
            "control_key": part["control_key"],
        }
        receipt = await self.ask("POST", "action", action)
        assert receipt["dispatched"], receipt


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    """Where temporary files go, and where the environment says that the database is."""
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    monkeypatch.setenv("DATABASE_URL", f"sqlite:///{tmp_path / 'precious.db'}")
    return tmp_path


@pytest.fixture(autouse=True)
def quickly(monkeypatch):
    shortcuts.work_in_threads(monkeypatch)
    shortcuts.think_briefly(monkeypatch)
    shortcuts.query_in_place(monkeypatch)


@pytest.fixture
def no_past(monkeypatch):
    monkeypatch.setattr(tables, "LAST_MONTH", ())
    monkeypatch.setattr(tables, "THIS_MONTH", ())


@pytest.fixture
def signals_restored():
    handlers = {each: signal.getsignal(each) for each in (signal.SIGINT, signal.SIGTERM)}
    yield
    for each, handler in handlers.items():
        signal.signal(each, handler)


async def test_it_opens_quietly_with_a_season_under_way_and_one_ended(monkeypatch):
    monkeypatch.setattr(simulator, "lose_patience", simulator.skip_waits)  # wait for each answer
    async with run.demo(None, "en") as demo:
        channel, ann = demo.channel.channel, demo.channel.viewers[0]
        assert len(channel.history()) == 4  # the lobby, the greeting, a card and the event
        with_dms = {name for name, dm in demo.dms.items() if dm.channel.history()}
        assert with_dms and with_dms <= {"Dev", "Elsa"}  # whoever is on turn in their game

        async def answer(command):
            await ann.slash(channel, command)
            return json.dumps((await demo.channel.snapshot())["messageIndex"][-1])

        assert "Season 2" in await answer("leaderboard")
        assert "Season 1" in await answer("seasons")
        assert "Season length" in await answer("admin settings")

        first_tip = re.search("/(play [-a-z]+)", greetings.IN_THE_TERMINAL)[1]
        await ann.slash(channel, first_tip)
        assert "Top oder Flop: who's in?" in json.dumps(
            (await demo.channel.snapshot())["messageIndex"]
        )


async def test_the_admin_check_passes_and_clears_up(no_past):
    async with run.demo(None, "en") as demo, aiohttp.ClientSession() as http:
        channel, (ann, ben, *_) = demo.channel.channel, demo.channel.viewers
        before = [each.id for each in channel.history(viewer=ben)]
        await ann.slash(channel, "admin check")
        keeping_up = asyncio.create_task(demo.keep_up())
        page = await Page(http, demo.channel).open()
        await page.shows("Ready to play")
        assert [each.id for each in channel.history(viewer=ben)] == before
        assert not demo.dms["Ann"].channel.history() and len(channel.threads) == 1

        await demo.channel.close()
        await keeping_up


async def test_it_goes_on_when_a_thread_is_deleted(no_past):
    """As that of /admin check is, which may have got a window meanwhile."""
    async with run.demo(None, "en") as demo, aiohttp.ClientSession() as http:
        keeping_up = asyncio.create_task(demo.keep_up())
        page = await Page(http, demo.channel).open()
        await page.shows("Go to the table")
        (thread_id,) = demo.threads
        async with demo.lock:
            demo.channel.env.backend.delete_channel(thread_id)
        dms = await Page(http, demo.dms["Ann"]).open()
        await page.click("Start")
        await dms.shows("Your turn!")
        assert not keeping_up.done()

        await demo.channel.close()
        await keeping_up


async def test_every_command_that_it_suggests_exists(env):
    known = {command["name"] for command in env.backend.commands[None].values()}
    texts = [words(each)("demo-greeting", yours="", others="") for each in LANGUAGES]
    for text in (greetings.IN_THE_TERMINAL, *texts):
        tips = set(re.findall(r"/([a-z]+)", text))
        assert {"challenge", "practice", "tables", "learn"} <= tips <= known


async def test_one_person_can_play_and_the_clock_runs_by_itself(no_past, monkeypatch):
    class Later(datetime):
        @classmethod
        def now(cls, zone):
            return datetime.now(zone) + timedelta(hours=25)

    async with run.demo(None, "de") as demo, aiohttp.ClientSession() as http:
        keeping_up = asyncio.create_task(demo.keep_up())
        channel = await Page(http, demo.channel).open()
        dms = await Page(http, demo.dms["Ann"]).open()
        await channel.shows("Spiel mit!")
        await channel.click("Start")
        await dms.shows("Du bist dran!")
        await dms.click("1 hoch → 1")
        _, mine = demo.threads.values()
        await channel.shows(mine.url)  # the card leads to the thread
        await (await Page(http, mine).open()).shows("gespielt: 1")

        monkeypatch.setattr(windows, "datetime", Later)
        await dms.shows("Die Zeit ist abgelaufen")
        await dms.shows(mine.url)  # and so does "Go to the table"

        await demo.channel.close()
        await keeping_up


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_stops_it_and_leaves_nothing_behind(
    stop, no_past, signals_restored, scratch, monkeypatch, capsys
):
    seen = []

    def browse(url):
        seen.extend([url, *(file.name for file in scratch.rglob("*.db"))])
        signal.raise_signal(stop)

    monkeypatch.setattr(run.webbrowser, "open", browse)
    assert run.main(None, True, "en") == 0
    url, *databases = seen
    assert url.startswith("http://127.0.0.1:") and url in capsys.readouterr().out
    assert databases == ["demo.db"]
    assert list(scratch.iterdir()) == []


def test_a_taken_port_is_named(signals_restored, scratch, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert run.main(port, False, "en") == 1
    assert f"Port {port} is taken" in capsys.readouterr().err
    assert list(scratch.iterdir()) == []


def test_an_unknown_language_gets_the_known_ones(capsys):
    assert run.main(None, False, "tlh") == 1
    assert "de, en, sv" in capsys.readouterr().err
