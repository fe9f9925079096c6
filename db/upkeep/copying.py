"""Moving all the data from one database to another, of either kind."""

from sqlalchemy import URL, func, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from db.schema import Base
from db.trouble import Unusable, explained
from db.upkeep import erasures, ids, restored
from db.upkeep.claims import Claim
from db.upkeep.migrate import lone_engine, migrate, revision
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
        await erasures.mend(source)  # it may have been restored, and not started since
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
        if last := await ids.last(old, table):
            await ids.go_on_from(new, table, last)
    if (later_posts := await old.run_sync(restored.read_mark)) is not None:
        await new.run_sync(restored.mark, later_posts)
    if await _counts(new) != counts:
        raise Unusable(f"The rows in {where} did not add up, so nothing was copied. Try again.")


async def _counts(connection: AsyncConnection) -> dict[str, int]:
    return {
        table.name: await connection.scalar(select(func.count()).select_from(table)) or 0
        for table in TABLES
    }
