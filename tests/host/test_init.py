import errno
import io
import os
import stat
import subprocess
import sys

import pytest

from bot.host import init
from bot.settings import Settings

TOKEN = "hush.Ab-1.c_d"
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX files and terminals")


@pytest.fixture
def env_file(folder):
    return folder / ".env"


@pytest.fixture
def answering(monkeypatch):
    """Put a terminal on stdin, where this function answers the question."""

    class Terminal(io.StringIO):
        def isatty(self):
            return True

    monkeypatch.setattr(sys, "stdin", Terminal())
    return lambda answer: monkeypatch.setattr(init, "getpass", lambda prompt: answer())


def test_its_text_is_the_example_s(pytestconfig):
    example = (pytestconfig.rootpath / ".env.example").read_bytes()
    assert init.EXAMPLE.read_bytes() == example, "run: cp .env.example bot/host/example.env"


def test_without_a_terminal_it_says_where_the_token_goes(topbanana, env_file):
    assert topbanana("run").refuses("topbanana init", str(env_file))
    status, out, _ = topbanana("init")  # pytest's stdin fails if it is read
    assert status == 0 and str(env_file) in out
    assert "paste it after DISCORD_TOKEN=" in out and "topbanana run" in out
    assert Settings() == Settings(_env_file=None)
    assert topbanana("run").refuses(f"paste it into {env_file}")


def test_a_script_gives_the_token_in_the_environment(topbanana):
    outcome = topbanana("init", DISCORD_TOKEN=f"Bot {TOKEN}")
    assert outcome.status == 0 and "hush" not in outcome.out + outcome.err
    assert Settings().discord_token.get_secret_value() == TOKEN


@posix_only
@pytest.mark.processes
def test_a_terminal_never_shows_the_token_and_only_its_owner_may_read_it(env_file):
    screen, terminal = os.openpty()
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), terminal)
    command = [sys.executable, "-m", "bot", "init"]
    # In a session of its own, or it would ask on the terminal that runs the tests.
    with subprocess.Popen(command, start_new_session=True, umask=0, **streams) as process:
        shown = b""
        while b"press Enter: " not in shown and b"Traceback" not in shown:
            shown += os.read(screen, 1000)
        os.write(screen, f" {TOKEN} \n".encode())
        while b"topbanana " not in shown and b"Traceback" not in shown:
            shown += os.read(screen, 1000)
    os.close(screen)
    os.close(terminal)
    assert process.returncode == 0 and b"hush" not in shown
    assert Settings().discord_token.get_secret_value() == TOKEN
    assert stat.S_IMODE(env_file.stat().st_mode) == 0o600


@pytest.mark.parametrize(
    "typed", ["hush hush", "hush\nLOG_LEVEL=DEBUG", "'hush", "${hush}", "\x16"]
)
def test_what_is_no_token_is_neither_written_nor_repeated(topbanana, env_file, answering, typed):
    answering(lambda: typed)
    outcome = topbanana("init")
    assert outcome.refuses("no token") and "hush" not in outcome.err
    assert not env_file.exists()


@pytest.mark.parametrize(("key", "status"), [(EOFError, 0), (KeyboardInterrupt, 130)])
def test_ctrl_d_skips_the_token_and_ctrl_c_writes_nothing(
    topbanana, env_file, answering, key, status
):
    def press():
        raise key

    answering(press)
    assert topbanana("init").status == status
    assert env_file.exists() == (status == 0)


def test_a_file_that_exists_is_kept(topbanana, env_file):
    env_file.write_bytes(b"not even \xff settings")
    assert topbanana("init", DISCORD_TOKEN=TOKEN).refuses(str(env_file), "left as it is")
    assert env_file.read_bytes() == b"not even \xff settings"


def test_so_is_one_that_appears_during_the_question(topbanana, env_file, answering):
    answering(lambda: env_file.write_text("mine") and TOKEN)
    assert topbanana("init").refuses("can't be written")
    assert env_file.read_text() == "mine"


def test_a_folder_in_its_place_is_named(topbanana, env_file):
    env_file.mkdir()
    assert topbanana("init").refuses("is a folder")


@posix_only
def test_a_link_to_nothing_is_not_followed(topbanana, env_file, folder):
    env_file.symlink_to(folder / "elsewhere")
    assert topbanana("init").refuses("left as it is")
    assert not (folder / "elsewhere").exists()


def test_a_full_disk_leaves_no_half_file_in_the_way(topbanana, env_file, monkeypatch):
    def full(descriptor, *_, **__):
        os.close(descriptor)
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fdopen", full)
    assert topbanana("init").refuses("No space left")
    assert not env_file.exists()
