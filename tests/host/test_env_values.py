"""A value in .env is used as it is written, or refused with the cause."""

import json
from asyncio import run

import pytest
from sqlalchemy import make_url

from bot.host.setup import load_settings
from tests.db.samples import fill


@pytest.mark.parametrize("quote", ["", "'", '"'])
@pytest.mark.parametrize("password", ["a${HOME}b", "${NONESUCH:-x}", "$HOME", r"a\\b\t", "a#b"])
def test_a_password_is_taken_as_written(folder, quote, password):
    (folder / ".env").write_text(f"DATABASE_URL={quote}postgresql://ann:{password}@db/x{quote}")
    assert make_url(load_settings().database_url).password == password


def test_a_path_is_taken_as_written(topbanana, folder):
    (folder / ".env").write_text("KIND=other\nDATABASE_URL=sqlite:///${KIND}.db")
    run(fill(load_settings().database_url))
    assert (folder / "${KIND}.db").exists()
    assert "${KIND}.db to copy.db" in topbanana("backup", "copy.db", DATABASE_URL="").out


def test_a_path_that_used_to_be_expanded_starts_no_empty_database(topbanana, file, folder):
    file.touch()
    (folder / ".env").write_text("DATABASE_URL=sqlite:///${HOME}/topbanana.db")
    assert topbanana("run", DATABASE_URL="").refuses("DATABASE_URL", "write the path out")


def test_a_value_that_is_not_unicode_is_refused_and_a_comment_is_not(topbanana, folder):
    (folder / ".env").write_bytes("# späl\nOTHER=ä\nHEALTH_PORT=2".encode("cp1252"))
    assert load_settings().health_port == 2
    (folder / ".env").write_bytes("DATABASE_URL=sqlite:///späl.db".encode("cp1252"))
    assert topbanana("run", DATABASE_URL="").refuses("DATABASE_URL", "as UTF-8")


def test_a_record_s_names_that_are_not_unicode_are_refused(topbanana, folder):
    record = {"format": 1, "game": "top-banana", "players": 2, "moves": [], "names": ["Åsa", "B"]}
    (folder / "game.json").write_bytes(json.dumps(record, ensure_ascii=False).encode("cp1252"))
    assert topbanana("replay", "game.json").refuses("record 1", "as UTF-8")
