from asyncio import to_thread

import pytest

from tests.db.samples import fill, sql


def to_mend(outcome):
    lines = [line for line in outcome.out.splitlines() if line.startswith("MEND")]
    assert (outcome.status, outcome.err) == (1 if lines else 0, "")
    return "\n".join(lines)


async def test_a_new_host_passes_and_nothing_is_changed(topbanana, standin, online, folder):
    outcome = await to_thread(topbanana, "check", **online)
    assert not to_mend(outcome)
    assert "will be set up" in outcome.out and "oauth2/authorize" in outcome.out
    assert (list(folder.iterdir()), standin.commands, standin.gateway.identifies) == ([], [], 0)


@pytest.mark.storage
async def test_the_database_s_release_is_checked(topbanana, online, database_url):
    await fill(database_url)
    outcome = await to_thread(topbanana, "check", DATABASE_URL=database_url, **online)
    assert not to_mend(outcome) and "up to date" in outcome.out
    await sql(database_url, "UPDATE alembic_version SET version_num = '9999'")
    outcome = await to_thread(topbanana, "check", DATABASE_URL=database_url, **online)
    assert "newer release" in to_mend(outcome)


async def test_every_fault_is_told_at_once(topbanana, online, folder, file):
    (folder / ".env").write_text("DATABSE_URL=sqlite:///games.db\nEDITOR=vi")
    file.write_text("a shopping list" * 100)
    outcome = await to_thread(topbanana, "check", **online | {"DISCORD_TOKEN": "hush"})
    settings, database, token = to_mend(outcome).splitlines()
    assert "Did you mean DATABASE_URL?" in settings and "EDITOR" not in settings
    assert "not a database" in database
    assert "refused the token" in token and "hush" not in outcome.out


def test_bad_settings_a_missing_token_and_a_bad_folder_are_told(topbanana, folder):
    assert "SHARD_COUNT" in to_mend(topbanana("check", SHARD_COUNT="many"))
    (folder / ".env.txt").touch()
    faults = to_mend(topbanana("check", DATABASE_URL="sqlite:///.env.txt/games.db"))
    assert "Rename .env.txt" in faults and "not a folder" in faults
