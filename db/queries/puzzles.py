"""Queries about the daily puzzle."""

from collections.abc import Sequence
from datetime import date
from typing import Any

from sqlalchemy import Select, select
from sqlalchemy.ext.asyncio import AsyncSession

from db.due import DueColumn
from db.schema import Member, PuzzleAttempt, PuzzlePost, PuzzleSolver, Server

PUZZLE_POSTS = DueColumn(PuzzlePost.server_id, PuzzlePost.server_id, PuzzlePost.due_at)


async def attempt(session: AsyncSession, user_id: int, day: date) -> PuzzleAttempt | None:
    return await session.scalar(
        select(PuzzleAttempt).where(PuzzleAttempt.person_id == user_id, PuzzleAttempt.day == day)
    )


async def attempts(session: AsyncSession, user_id: int) -> Sequence[PuzzleAttempt]:
    """Oldest first."""
    query = select(PuzzleAttempt).where(PuzzleAttempt.person_id == user_id)
    return (await session.scalars(query.order_by(PuzzleAttempt.day))).all()


async def zones(session: AsyncSession, user_id: int) -> Sequence[str | None]:
    """Those of someone's servers, in the order in which they came to them. None is for DMs."""
    query = select(Server.time_zone).select_from(Member).outerjoin(Server)
    return (await session.scalars(query.where(Member.user_id == user_id).order_by(Member.id))).all()


async def solvers(session: AsyncSession, server_id: int, day: date) -> Sequence[Member]:
    """Those with the fewest misses first."""
    query = _solved(select(Member), server_id).where(PuzzleAttempt.day == day)
    return (await session.scalars(query.order_by(PuzzleAttempt.misses, PuzzleAttempt.id))).all()


async def days_solved(session: AsyncSession, server_id: int) -> set[date]:
    return set(await session.scalars(_solved(select(PuzzleAttempt.day), server_id).distinct()))


def _solved(query: Select[Any], server_id: int) -> Select[Any]:
    return (
        query.select_from(PuzzleSolver)
        .join(Member, Member.id == PuzzleSolver.member_id)
        .join(PuzzleAttempt, PuzzleAttempt.id == PuzzleSolver.attempt_id)
        .where(Member.server_id == server_id, ~Member.excluded, Member.name.is_not(None))
    )
