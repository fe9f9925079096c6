"""The seasons, wired, with what they store about a person. Results outlast an erasure."""

from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncSession

from bot.core import Core
from bot.people.feature import People
from bot.people.privacy import PersonalData, Queries
from bot.seasons import role
from bot.seasons.admin import SeasonAdmin
from bot.seasons.corrections import Corrections
from bot.seasons.crowning import Crownings
from bot.seasons.leaderboards import Leaderboards
from bot.seasons.ledger import midnight_before
from db.due import SEASON_ENDS
from db.queries import people, traces
from db.queries.corrections import CORRECTIONS
from db.queries.ledger import step_of
from db.queries.tables import Status
from db.schema import Correction, Rating, RatingStep, Result, Seat, Standing, Table


class Seasons(NamedTuple):
    admin: SeasonAdmin
    corrections: Corrections
    crownings: Crownings
    champion_role: role.ChampionRole
    leaderboards: Leaderboards


def set_up_seasons(core: Core, people: People) -> Seasons:
    database, clock = core.database, core.clock
    corrections = Corrections(database, clock, core.long_jobs)
    crownings = Crownings(database, clock)
    admin = SeasonAdmin(database, clock, corrections)
    core.timer.watch(SEASON_ENDS, admin.roll_over)
    core.timer.watch(CORRECTIONS, corrections.attend)
    core.outbox.listeners[role.OWNER] = crownings.hear
    people.privacy.features.append(PERSONAL_DATA)
    champion_role = role.ChampionRole(database, clock)
    return Seasons(admin, corrections, crownings, champion_role, Leaderboards(database))


def download(user_id: int) -> Queries:
    mine = people.member_ids(user_id)
    steps = select(*(column for column in RatingStep.__table__.c if column.name != "edition"))
    return {
        **{
            kind.__tablename__: select(kind.__table__).where(kind.member_id.in_(mine))
            for kind in (Result, Standing, Rating, Correction)
        },
        "rating_steps": steps.join_from(Result, RatingStep, step_of(Result)).where(
            Result.member_id.in_(mine)
        ),
    }


async def keep_limits(session: AsyncSession, user_id: int, now: datetime) -> None:
    """An exclusion, and today's ranked games, which count toward the day's limit."""
    today = midnight_before(now)
    is_todays = (Table.ended_at >= today) | (Table.status == Status.PLAYING)
    for member in await people.memberships(session, user_id):
        if member.excluded:
            await traces.keep(session, traces.Kind.EXCLUDED, user_id, member.server_id)
        ranked = select(Table.id).join(Table.seats).where(Table.unranked.is_(None), is_todays)
        if await session.scalar(ranked.where(Seat.member_id == member.id).limit(1)):
            until = today + timedelta(days=1)
            kind = traces.Kind.PLAYED_AS
            await traces.keep(session, kind, user_id, member.server_id, member.id, until)


PERSONAL_DATA = PersonalData(download, erase=[keep_limits, role.take_from])
