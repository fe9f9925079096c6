"""A database with rows in every table, and a release that is one migration ahead."""

import shutil
from datetime import UTC, date, datetime

from sqlalchemy import BigInteger, insert, select, text

from db.engine import async_url
from db.schema import Base, Moment
from db.upkeep.migrate import MIGRATIONS, lone_engine, migrate, revisions

ROWS = (1, 2, 5)
SAMPLES = {bool: True, float: 0.1, str: "Åsa 🍌", date: date(2026, 1, 1)}


def row(table, number):
    """Every key is `number`, so that each row's parents exist."""

    def value(column):
        if isinstance(column.type, Moment):
            return datetime(2026, 1, number, 12, 0, 0, 123456, tzinfo=UTC)
        if isinstance(column.type, BigInteger):
            return 2**60 + number
        if column.type.__visit_name__ == "JSON":
            return {"ledges": [number]}
        return SAMPLES.get(column.type.python_type, number)

    return {column.name: value(column) for column in table.columns}


async def fill(url):
    await migrate(async_url(url))
    async with lone_engine(async_url(url)).begin() as connection:
        for table in Base.metadata.sorted_tables:
            await connection.execute(insert(table), [row(table, number) for number in ROWS])


async def contents(url):
    async with lone_engine(async_url(url)).begin() as connection:
        return {
            table.name: (await connection.execute(select(table).order_by(*table.primary_key))).all()
            for table in Base.metadata.sorted_tables
        }


async def sql(url, statement):
    async with lone_engine(async_url(url)).begin() as connection:
        result = await connection.execute(text(statement))
        return result.all() if result.returns_rows else None


async def next_table_id(url):
    tables = Base.metadata.tables["tables"]
    new = {name: value for name, value in row(tables, ROWS[0]).items() if name != "id"}
    async with lone_engine(async_url(url)).begin() as connection:
        return await connection.scalar(insert(tables).values(new).returning(tables.c.id))


def next_release(folder, *statements):
    """The migrations, and after them one called `next` that runs these lines."""
    scripts = shutil.copytree(MIGRATIONS, folder / "migrations")
    head = ["import sqlalchemy as sa", "from alembic import op", "revision = 'next'"]
    head += [f"down_revision = {revisions()[0]!r}", "def upgrade():"]
    lines = [*head, *(f"    {statement}" for statement in statements)]
    (scripts / "versions" / "next.py").write_text("\n".join(lines))
    return scripts
