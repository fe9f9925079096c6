"""A season's end, as the outbox carries it out: the champion role moves, then the crowning."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy.ext.asyncio import AsyncSession

from bot.outbox.messages import Fallback, Messages, Owner
from bot.outbox.recording import Event
from bot.seasons.leaderboards import PODIUM, Title, titles
from db import people, standings
from db.engine import Database
from db.schema import Member, Message, Server
from db.standings import Line, Scope

OWNER = "seasons"  # its id is the server's
ROLE, CROWNING = "champion-role", "crowning"  # the subject of both is the season to crown
TRIED_FOR = timedelta(days=30)


@dataclass(frozen=True)
class Champions:
    """Who should have a server's champion role, and who has it from us."""

    server: Server
    reigning: Sequence[Member]  # those of the newest title
    role_holders: Sequence[Member]


@dataclass(frozen=True)
class Crowning:
    """What is announced of an ended season."""

    server: Server
    title: Title
    podium: Sequence[Line]


async def move_role(
    session: AsyncSession, server_id: int, now: datetime, *, then_crown: int | None = None
) -> None:
    """The role comes first, since the crowning says if it could not be granted."""
    messages = await Messages.load(session, Owner(OWNER, server_id, server_id), now)
    messages.add(ROLE, subject=then_crown).give_up_at = now + TRIED_FOR


class Crownings:
    """What the role's action and the crowning's renderer read and report."""

    def __init__(self, database: Database, clock: Callable[[], datetime]) -> None:
        self._database, self._clock = database, clock

    async def champions(self, server_id: int) -> Champions:
        async with self._database.reading() as session:
            hall = await titles(session, server_id)
            return Champions(
                await session.get_one(Server, server_id),
                hall[0].champions if hall else [],
                await people.role_holders(session, server_id),
            )

    async def memberships(self, user_id: int) -> Sequence[Member]:
        async with self._database.reading() as session:
            return await people.memberships(session, user_id)

    async def note_roles(
        self, server_id: int, roles: Mapping[int, int | None], trouble: str | None
    ) -> None:
        """`roles` says which role each member whose role moved now holds."""
        async with self._database.writing(server_id) as session:
            (await session.get_one(Server, server_id)).role_trouble = trouble
            for member_id, role_id in roles.items():
                (await session.get_one(Member, member_id)).role_id = role_id

    async def crowning(self, server_id: int, number: int) -> Crowning | None:
        """None if nobody won a banana in that season."""
        async with self._database.reading() as session:
            for title in await titles(session, server_id):
                if title.season.number == number:
                    best = await standings.lines(
                        session, Scope(server_id, number), numbers=range(1, PODIUM + 1)
                    )
                    server = await session.get_one(Server, server_id)
                    return Crowning(server, title, list(best.values()))
        return None

    async def hear(self, session: AsyncSession, message: Message, event: Event) -> None:
        """Once the role has moved, the crowning follows."""
        if not (message.kind == ROLE and message.subject and event == Event.SHOWN):
            return
        server, now = await session.get_one(Server, message.owner_id), self._clock()
        chosen, last = server.crown_channel_id, server.last_channel_id
        messages = await Messages.load(session, Owner(OWNER, server.id, server.id), now)
        messages.add(
            CROWNING,
            subject=message.subject,
            channel_id=chosen or last,
            fallback=Fallback(CROWNING, last) if chosen and last and last != chosen else None,
        ).give_up_at = now + TRIED_FOR
