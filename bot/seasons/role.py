"""The champion role: who should have it, and who has it from us."""

from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy.ext.asyncio import AsyncSession

from bot.outbox.messages import Messages, Owner
from db.engine import Database
from db.queries import people, standings
from db.schema import Member, Server

OWNER = "seasons"  # its id is the server's
MOVE = "champion-role"  # its subject is any season that is to be crowned next
TAKE_BACK = "erased-champion"  # also an owner, whose id is the role's; its subject is the user
TRIED_FOR = timedelta(days=30)


@dataclass(frozen=True)
class Champions:
    """Who should have a server's champion role, and who has it from us."""

    server: Server
    reigning: Sequence[Member]  # those of the newest title
    role_holders: Sequence[Member]


async def move(
    session: AsyncSession, server_id: int, now: datetime, *, then_crown: int | None = None
) -> None:
    """The role comes first, since the crowning says if it could not be granted."""
    messages = await Messages.load(session, Owner(OWNER, server_id, server_id), now)
    messages.add(MOVE, subject=then_crown).give_up_at = now + TRIED_FOR


@asynccontextmanager
async def following_the_title(
    session: AsyncSession, server_id: int, now: datetime
) -> AsyncIterator[None]:
    """Move the role if the block changes who reigns."""
    before = await _reigning(session, server_id)
    yield
    if await _reigning(session, server_id) != before:
        await move(session, server_id, now)


class ChampionRole:
    """What the action that moves the role reads and reports."""

    def __init__(self, database: Database, clock: Callable[[], datetime]) -> None:
        self._database, self._clock = database, clock

    async def champions(self, server_id: int) -> Champions:
        async with self._database.reading() as session:
            return Champions(
                await session.get_one(Server, server_id),
                await _reigning(session, server_id),
                await people.role_holders(session, server_id),
            )

    async def note(
        self, server_id: int, roles: Mapping[Member, int | None], trouble: str | None
    ) -> None:
        """`roles` says which role each member whose role moved now holds."""
        async with self._database.writing(server_id) as session:
            (await session.get_one(Server, server_id)).role_trouble = trouble
            for was, role_id in roles.items():
                member = await session.get_one(Member, was.id, with_for_update=True)
                if member.user_id == was.user_id:
                    member.role_id = role_id
                elif role_id:  # they were erased while it was being granted
                    _take_back(session, was, role_id, self._clock())


async def take_from(session: AsyncSession, user_id: int, now: datetime) -> None:
    """A step of an erasure. Their id stays in the outbox until Discord has done it."""
    for member in await people.memberships(session, user_id):
        if role_id := member.role_id:
            _take_back(session, member, role_id, now)
            member.role_id = None


def _take_back(session: AsyncSession, member: Member, role_id: int, now: datetime) -> None:
    messages = Messages(session, Owner(TAKE_BACK, role_id, member.server_id), now, [])
    messages.add(TAKE_BACK, subject=member.user_id).give_up_at = now + TRIED_FOR


async def _reigning(session: AsyncSession, server_id: int) -> Sequence[Member]:
    """One season at a time, since moves wait for this while it is part of a change."""
    for season in await standings.seasons(session, server_id):
        if season.ended_at:
            best = await standings.champions(session, server_id, season.number)
            if best:
                return [member for member, _ in best[season.number]]
    return []
