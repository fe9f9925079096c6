import re
from pathlib import Path

import pytest

from bot.host import Problem
from bot.host.setup import load_settings, misspellings
from bot.settings import Settings

ROOT = Path(__file__).parents[2]
CLEAN = "DISCORD_TOKEN=abc.def\nDATABASE_URL=sqlite:///späl.db\nLOG_LEVEL=DEBUG\n"
ENCODINGS = ["utf-8", "utf-8-sig"]
ENCODINGS += [f"utf-{bits}{order}" for bits in (16, 32) for order in ("", "-le", "-be")]
AS_TYPED = [
    CLEAN.replace("\n", "\r\n"),
    CLEAN.replace("=", " = ").replace("\n", "  \n\n  "),
    CLEAN.replace("\n", " # mine\n") + "OTHER=1\nSHARD_COUNT=\nHEALTH_PORT=' '",
    CLEAN.lower(),
    re.sub("(?m)^(?=.)", "export ", CLEAN),
    *(re.sub("=(.*)", rf"={left}\1{right}", CLEAN) for left, right in ('""', "''", "“”")),
    CLEAN.replace("abc", "Bot abc"),
    CLEAN.replace("abc.def", '" bot abc.def "'),
]


@pytest.mark.parametrize(
    "saved", [*(CLEAN.encode(each) for each in ENCODINGS), *(text.encode() for text in AS_TYPED)]
)
def test_env_is_read_as_people_save_it(folder, saved):
    (folder / ".env").write_bytes(saved)
    settings = load_settings()
    assert settings.discord_token.get_secret_value() == "abc.def"
    assert settings.log_level == "DEBUG"
    assert (
        settings.database_url == Settings(database_url=f"sqlite:///{folder}/späl.db").database_url
    )


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("name", ["spÅl.db", "Øl€.db", "Fuß", "café"])
def test_one_letter_in_a_short_env_is_read_right(folder, encoding, name):
    (folder / ".env").write_bytes(f"DATABASE_URL=sqlite:///{name}".encode(encoding))
    assert Settings() == Settings(_env_file=None, database_url=f"sqlite:///{name}")


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff# Ø\nHEALTH_PORT=2".encode("utf-16-be"),
        "# 設定、です\nHEALTH_PORT=2".encode("shift-jis"),
        "export HEALTH_PORT=2".encode("utf-8-sig"),
        "HEALTH_PORT=1\n".encode("utf-8-sig") + "HEALTH_PORT=2\n".encode("utf-8-sig"),
    ],
)
def test_a_foreign_comment_or_a_second_bom_hides_no_setting(folder, saved):
    (folder / ".env").write_bytes(saved)
    assert (load_settings().health_port, misspellings()) == (2, [])


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_an_empty_env_is_read_without_a_word(folder, caplog, encoding):
    (folder / ".env").write_bytes("".encode(encoding))
    assert load_settings() == Settings(_env_file=None) and not caplog.records


def test_a_folder_named_env_is_passed_over(folder):
    (folder / ".env").mkdir()
    assert (load_settings(), misspellings()) == (Settings(_env_file=None), [])


def test_an_argument_beats_the_environment_which_beats_env(folder, monkeypatch):
    (folder / ".env").write_text("SHARD_COUNT=1\nHEALTH_PORT=1\nCOMPUTER_WORKERS=2")
    for name, value in {"SHARD_COUNT": "3", "HEALTH_PORT": '"3"\r', "COMPUTER_WORKERS": ""}.items():
        monkeypatch.setenv(name, value)
    settings = Settings(shard_count=4)
    assert (settings.shard_count, settings.health_port, settings.computer_workers) == (4, 3, 2)
    assert Settings(_env_file=None).computer_workers == 1


def test_a_line_that_makes_no_sense_is_named_but_not_quoted(folder):
    (folder / ".env").write_text("LOG_LEVEL=INFO\n\nDISCORD_TOKEN: hush\n")
    with pytest.raises(Problem, match=r"Line 3 of \.env") as refusal:
        load_settings()
    assert "hush" not in str(refusal.value)


@pytest.mark.parametrize(
    ("typed", "shards"), [("0", (0,)), ("3, 1", (1, 3)), ("[0,1]", (0, 1)), ("0 2-3 3", (0, 2, 3))]
)
def test_shards_are_numbers_or_ranges(folder, typed, shards):
    assert Settings(shard_count=4, shard_ids=typed).shard_ids == shards


def test_plain_urls_are_understood(folder):
    def understood(url):
        return Settings(database_url=url).database_url

    assert understood("sqlite:///~/a.db") == understood(f"sqlite+aiosqlite:///{folder}/a.db")
    assert understood("postgres://ann:p%40ss@db/games?sslmode=require") == (
        "postgresql://ann:p%40ss@db/games?ssl=require"
    )
    assert understood(Settings().database_url) == Settings().database_url


@pytest.mark.parametrize(
    ("name", "value", "said"),
    [
        ("DATABASE_URL", "sqlite://", "in memory"),
        ("DATABASE_URL", "sqlite:///:memory:", "in memory"),
        ("DATABASE_URL", "sqlite://games.db", "three slashes"),
        ("DATABASE_URL", "sqlite:///C:\topbanana.db", "write / for each"),
        ("DATABASE_URL", "games.db", "not a database URL"),
        ("DATABASE_URL", "mysql://ann:hush@localhost/games", "only SQLite and PostgreSQL"),
        ("DATABASE_URL", "postgresql://ann:a@hush@localhost/games", "%40"),
        ("DATABASE_URL", "postgresql://ann:hush/games", "not a database URL"),
        ("DATABASE_URL", "postgresql://localhost/games?password=hush", "only sslmode"),
        ("DATABASE_URL", "postgresql://localhost/games?sslmode=yes", "verify-full"),
        ("DATABASE_URL", "postgresql://localhost/games?port=five", "its port"),
        ("DISCORD_TOKEN", "hush hush", "copy it again"),
        ("SHARD_IDS", "1", "needs SHARD_COUNT"),
        ("SHARD_IDS", "3-1", "numbers or ranges"),
        ("SHARD_COUNT", "two", "valid integer"),
        ("HEALTH_PORT", "70000", "65535"),
        ("LOG_LEVEL", "loud", "'DEBUG'"),
    ],
)
def test_a_bad_setting_is_named_and_no_secret_is(topbanana, name, value, said):
    outcome = topbanana("run", **{name: value})
    assert outcome.refuses(name, said) and "hush" not in outcome.err


def test_the_example_and_the_manual_list_every_setting(folder):
    names = {name.upper() for name in Settings.model_fields}
    example = (ROOT / ".env.example").read_text()
    assert set(re.findall(r"(?m)^(?:# )?([A-Z_]+)=", example)) == names
    manual = (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")
    assert set(re.findall(r"(?m)^\| `([A-Z_]+)` \|", manual)) == names
    assert Settings(_env_file=ROOT / ".env.example") == Settings()
