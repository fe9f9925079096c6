"""Moving all the data from one database to another, of either kind."""

from sqlalchemy import URL, Table, func, insert, select, text
from sqlalchemy.ext.asyncio import AsyncConnection

from db.claims import Claim
from db.migrate import lone_engine, migrate, revision
from db.schema import Base
from db.trouble import Unusable, explained
from db.urls import place

TABLES = Base.metadata.sorted_tables  # parents first
ROWS_AT_A_TIME = 2000


async def copy_database(source: URL, target: URL) -> dict[str, int]:
    """All or nothing. Returns each table's number of rows. Raises `Unusable`."""
    if source == target:
        raise Unusable("That is the bot's own database. Name the one to copy it to.")
    if await revision(source) is None:
        raise Unusable(f"There is nothing to copy at {place(source)}. Check DATABASE_URL.")
    async with Claim(source), Claim(target):
        await migrate(source)
        await migrate(target)
        with explained(source):
            async with lone_engine(source).begin() as old:
                counts = await _counts(old)
                with explained(target):
                    async with lone_engine(target).begin() as new:
                        await _fill(new, old, counts)
    return counts


async def _fill(new: AsyncConnection, old: AsyncConnection, counts: dict[str, int]) -> None:
    where = place(new.engine.url)
    if any((await _counts(new)).values()):
        raise Unusable(f"{where} already holds data, so nothing was copied. Name an empty one.")
    for table in TABLES:
        async with old.stream(select(table)) as rows:
            async for some in rows.mappings().partitions(ROWS_AT_A_TIME):
                await new.execute(insert(table), [dict(row) for row in some])
        if last := await _last_id(old, table):
            await _go_on_from(new, table, last)
    if await _counts(new) != counts:
        raise Unusable(f"The rows in {where} did not add up, so nothing was copied. Try again.")


async def _counts(connection: AsyncConnection) -> dict[str, int]:
    return {
        table.name: await connection.scalar(select(func.count()).select_from(table)) or 0
        for table in TABLES
    }


async def _last_id(connection: AsyncConnection, table: Table) -> int | None:
    """The highest that was ever given out: an old button may carry that of a deleted row."""
    column = table.autoincrement_column
    if column is None:
        return None
    if connection.dialect.name == "sqlite":
        query = "SELECT seq FROM sqlite_sequence WHERE name = :table"
    else:
        query = "SELECT pg_sequence_last_value(pg_get_serial_sequence(:table, :column))"
    given = await connection.scalar(text(query), {"table": table.name, "column": column.name})
    return max(given or 0, await connection.scalar(select(func.max(column))) or 0)


async def _go_on_from(connection: AsyncConnection, table: Table, last: int) -> None:
    assert table.autoincrement_column is not None
    values = {"table": table.name, "column": table.autoincrement_column.name, "last": last}
    if connection.dialect.name != "sqlite":
        query = "SELECT setval(pg_get_serial_sequence(:table, :column), :last)"
        await connection.execute(text(query), values)
    elif table.kwargs.get("sqlite_autoincrement"):
        await connection.execute(text("DELETE FROM sqlite_sequence WHERE name = :table"), values)
        await connection.execute(text("INSERT INTO sqlite_sequence VALUES (:table, :last)"), values)
