"""Puts a release's database under a simulated server, whose ids differ from run to run."""

import shutil
import sqlite3
from contextlib import closing

from sqlalchemy import MetaData, create_engine, insert, select, text

from db.engine import async_url
from db.upkeep.migrate import lone_engine, run_migrations
from tests.club import Club

SMALLEST_SNOWFLAKE = 2**56
LONG_AGO = 2**50  # moves an id to before all of the simulation's
COMPONENTS_V2 = 1 << 15
THREAD = 11  # a public one


async def upgraded(env, settings, file, scratch, messages=()):
    """A club whose bot has just started on this database. `messages` stand in its channels."""
    await env.bot.close()
    copy = shutil.copy(file, scratch / "release.sqlite")
    with closing(sqlite3.connect(copy)) as database, database:
        ((server, channel),) = database.execute("SELECT id, last_channel_id FROM servers")
        club = Club(env, settings, server_id=server)
        club.mod = club.person("Mod", moderator=True)
        ids, bot = {server: server, channel: club.channel.id}, env.backend.bot_user.id
        by_name = {person.name: person for person in club.people}
        for name, user, dm in database.execute(
            "SELECT name, user_id, dm_channel_id FROM members JOIN people ON people.id = user_id"
        ):
            ids |= {user: by_name[name].id, dm: by_name[name].actor.user.dm_channel.id}
        for thread in _threads(database, channel):
            ids[thread] = env.backend.create_thread(club.channel.id, "game", bot, type=THREAD).id
        for message in messages:
            content = message.get("content")  # which only a classic message has
            ids[message["id"]] = env.backend.create_message(
                ids[message["channel_id"]],
                bot,
                content,
                components=_without_pictures(message["components"]),
                flags=0 if content else COMPONENTS_V2,
            ).id
        _replace_ids(database, ids)
    url = async_url(settings.database_url)
    if url.get_backend_name() == "sqlite":
        shutil.move(copy, url.database)
    else:
        async with lone_engine(url).begin() as connection:
            await connection.run_sync(_copy_to_postgresql, copy)
    await club.restart()
    return club


def _threads(database, channel):
    """Those that hold a board. The first release had none, nor a column for them."""
    cursor = database.execute("SELECT * FROM tables")
    cursor.row_factory = sqlite3.Row
    return {dict(table).get("board_channel_id") for table in cursor} - {channel, None}


def _without_pictures(components):
    return [
        part | {"components": _without_pictures(part["components"])}
        if "components" in part
        else part
        for part in components
        if "items" not in part
    ]


def _replace_ids(database, ids):
    """In two steps, since a new id may be another row's old one."""
    database.create_function("new_id", 1, lambda old: ids.get(old, old - LONG_AGO))
    columns = database.execute(
        "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c"
        " WHERE t.type = 'table' AND c.type = 'BIGINT'"
    )
    for table, id in columns.fetchall():
        database.execute(
            f"UPDATE {table} SET {id} = -new_id({id}) WHERE {id} > {SMALLEST_SNOWFLAKE}"
        )
        database.execute(f"UPDATE {table} SET {id} = -{id} WHERE {id} < 0")


def _copy_to_postgresql(new, file):
    """In the release's own schema, as if it had run there."""
    engine, old_tables, new_tables = create_engine(f"sqlite:///{file}"), MetaData(), MetaData()
    with engine.connect() as old:
        new.execute(text("DROP SCHEMA public CASCADE"))
        new.execute(text("CREATE SCHEMA public"))
        run_migrations(new, old.scalar(text("SELECT * FROM alembic_version")))
        old_tables.reflect(old)
        new_tables.reflect(new)
        for table in new_tables.sorted_tables:
            rows = [
                dict(row) for row in old.execute(select(old_tables.tables[table.name])).mappings()
            ]
            if rows and table.name != "alembic_version":
                new.execute(insert(table), rows)
                if "id" in table.c:
                    sequence = f"pg_get_serial_sequence('{table.name}', 'id')"
                    new.execute(text(f"SELECT setval({sequence}, max(id)) FROM {table.name}"))
    engine.dispose()
