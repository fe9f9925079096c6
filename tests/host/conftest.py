import logging
import os
import socket
from typing import NamedTuple

import discord
import pytest

from bot.cli import main
from bot.settings import Settings


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    def refuses(self, *words):
        """Whether it failed with one line, which holds these words."""
        (line,) = self.err.splitlines()
        return self.status == 1 and all(word in line for word in words)


@pytest.fixture
def closed_port():
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        yield unheard.getsockname()[1]


@pytest.fixture
def free_port():
    with socket.socket() as brief:
        brief.bind(("127.0.0.1", 0))
        return brief.getsockname()[1]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The current folder and the home, empty, with no setting in the environment."""
    for name in list(os.environ):
        if name.lower() in Settings.model_fields:
            monkeypatch.delenv(name)
    for name in ("HOME", "USERPROFILE", "XDG_DATA_HOME"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.chdir(tmp_path)
    return tmp_path.resolve()


@pytest.fixture
def file(folder):
    return folder / "topbanana.db"


@pytest.fixture
def topbanana(file, closed_port, monkeypatch, capsys):
    """The command, in this process. Keywords are environment variables."""
    monkeypatch.setattr(discord.http.Route, "BASE", discord.http.Route.BASE)
    socket_class = discord.gateway.DiscordWebSocket
    monkeypatch.setattr(socket_class, "DEFAULT_GATEWAY", socket_class.DEFAULT_GATEWAY)
    usual = {
        "DATABASE_URL": f"sqlite:///{file}",
        "DISCORD_API_URL": f"http://127.0.0.1:{closed_port}/api/v10",
        "DISCORD_GATEWAY_URL": f"ws://127.0.0.1:{closed_port}/",
    }

    def command(*arguments, **environment):
        with monkeypatch.context() as patch:
            for name, value in (usual | environment).items():
                patch.setenv(name, str(value))
            status = main([str(argument) for argument in arguments])
        return Outcome(status, *capsys.readouterr())

    yield command
    logging.captureWarnings(False)
    for ours in ("bot", "db"):
        logging.getLogger(ours).setLevel(logging.NOTSET)


@pytest.fixture
def online(standin):
    """The environment that leads to the stand-in."""
    return {
        "DISCORD_TOKEN": standin.token,
        "DISCORD_API_URL": standin.api_url,
        "DISCORD_GATEWAY_URL": standin.gateway_url,
    }
