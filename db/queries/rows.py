"""Inserts that the two databases spell differently."""

from typing import Any

from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncSession

from db.schema import Base


def dialect_of(session: AsyncSession) -> Any:
    return sqlite if session.get_bind().dialect.name == "sqlite" else postgresql


async def add_if_missing(session: AsyncSession, kind: type[Base], **row: Any) -> bool:
    """Whether it was."""
    insert = dialect_of(session).insert(kind).values(row).on_conflict_do_nothing()
    return await session.scalar(insert.returning(*kind.__table__.primary_key)) is not None
