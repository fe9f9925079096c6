"""The counters from which rows get their ids, in either kind of database."""

from sqlalchemy import Table, func, select, text
from sqlalchemy.ext.asyncio import AsyncConnection


async def last(connection: AsyncConnection, table: Table) -> int | None:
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


async def go_on_from(connection: AsyncConnection, table: Table, last: int) -> None:
    assert table.autoincrement_column is not None
    values = {"table": table.name, "column": table.autoincrement_column.name, "last": last}
    if connection.dialect.name != "sqlite":
        query = "SELECT setval(pg_get_serial_sequence(:table, :column), :last)"
        await connection.execute(text(query), values)
    elif table.kwargs.get("sqlite_autoincrement"):
        await connection.execute(text("DELETE FROM sqlite_sequence WHERE name = :table"), values)
        await connection.execute(text("INSERT INTO sqlite_sequence VALUES (:table, :last)"), values)
