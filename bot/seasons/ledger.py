"""Entering a game in the ledger."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime, time
from itertools import product
from typing import NamedTuple

from sqlalchemy.ext.asyncio import AsyncSession

from bot.seasons import calendar, ratings
from db.due import DEBTS
from db.queries import corrections, ledger, standings, traces
from db.schema import ALL_GAMES, ALL_TIME, Debt, Member, Result, Season, Seat, Table

MEETINGS_A_DAY = 10
# The weight of a short game that is paid in full, so that quitting earns no faster.
FULL_PAY_COUNTS_AS = 4


class Prize(NamedTuple):
    """One person's result of a game."""

    place: int
    bananas: int


class Gains(NamedTuple):
    """What a ranked game did for one person."""

    bananas: int
    rank_before: int | None
    rank: int | None  # none for someone who is excluded
    rating_before: int | None = None
    rating: int | None = None
    provisional: bool = False
    place: int | None = None  # among the people
    ahead_of: Sequence[int | None] = ()  # by seat: in how many games, if they have met before


def gains_of(payout: ledger.Payout) -> Gains:
    """Without ranks, which the ledger does not keep."""
    if payout.rating is None or payout.rated_games is None:
        return Gains(payout.bananas, None, None)
    before = ratings.START if payout.rating_before is None else payout.rating_before
    provisional = ratings.is_provisional(payout.rated_games)
    return Gains(payout.bananas, None, None, before, payout.rating, provisional)


def midnight_before(now: datetime) -> datetime:
    return datetime.combine(now.astimezone(UTC).date(), time(), UTC)


async def met_too_often(
    session: AsyncSession, members: Sequence[Member], now: datetime, *, weighted: bool
) -> bool:
    """If `weighted`, games that were cut short but paid in full count as several."""
    users = {member.id: member.user_id for member in members}
    former = await traces.of_users(
        session, traces.Kind.PLAYED_AS, users.values(), members[0].server_id
    )
    users |= {int(trace.subject): user_id for user_id, trace in former}
    met = Counter[frozenset[int]]()
    for one, other, paid_in_full in await ledger.meetings(session, users, midnight_before(now)):
        weight = FULL_PAY_COUNTS_AS if weighted and paid_in_full else 1
        met[frozenset((users[one], users[other]))] += weight
    return max(met.values(), default=0) >= MEETINGS_A_DAY


async def owe(session: AsyncSession, table: Table, now: datetime) -> None:
    """A ranked game has just ended. It belongs to the present season, whenever it is paid."""
    server = table.server
    assert server is not None
    season = await calendar.running(session, server, now) or calendar.begin(session, server, 1, now)
    if season.id is None:
        await session.flush()
    session.add(Debt(server_id=server.id, table_id=table.id, season_id=season.id, due_at=now))
    DEBTS.note(session, server.id, server.id, now)


async def enter(
    session: AsyncSession,
    table: Table,
    season: Season | None,
    prizes: Mapping[Seat, Prize],
    *,
    rated: bool,
) -> None:
    """Write a table's results. Without a season they count for nothing."""
    results = [
        Result(
            server_id=table.server_id,
            table_id=table.id,
            member_id=seat.member_id,
            season_id=season.id if season else None,
            game=table.game,
            place=prize.place,
            bananas=prize.bananas,
            rated=rated and season is not None,
            ended_at=table.ended_at,
        )
        for seat, prize in prizes.items()
    ]
    session.add_all(results)
    await session.flush()
    if season:
        for seat, gains in zip(prizes, await _credit(session, season, results), strict=True):
            seat.gains = gains._replace(place=prizes[seat].place)._asdict()
        await note_scores(session, table)


async def note_scores(session: AsyncSession, table: Table) -> None:
    """Add the score between each two of its players to their gains."""
    times = await ledger.times_ahead(session, table.id)
    for seat in table.seats:
        if seat.gains:
            ahead_of = [times.get((seat.member_id, other.member_id)) for other in table.seats]
            seat.gains = seat.gains | {"ahead_of": ahead_of}


async def _credit(session: AsyncSession, season: Season, results: Sequence[Result]) -> list[Gains]:
    members = [result.member_id for result in results]
    scope = standings.Scope(season.server_id, season.number)
    ranks_before = await standings.ranks(session, scope, members)
    await corrections.add_to_standings(session, _standings(season, results))
    ranks = await standings.ranks(session, scope, members)
    gains = [
        Gains(result.bananas, ranks_before.get(result.member_id), ranks.get(result.member_id))
        for result in results
    ]
    if not results[0].rated:
        return gains
    skills = await ledger.ratings(session, season.server_id, results[0].game, members)
    before = {member: skill.points for member, skill in skills.items()}
    ratings.rate(session, skills, results)
    return [
        gain._replace(
            rating_before=before.get(member, ratings.START),
            rating=skills[member].points,
            provisional=ratings.is_provisional(skills[member].games),
        )
        for member, gain in zip(members, gains, strict=True)
    ]


def _standings(season: Season, results: Sequence[Result]) -> list[corrections.Values]:
    """What they add to each standing that they count for."""
    return [
        {"server_id": season.server_id, "season": period, "game": game, "member_id": it.member_id}
        | {"bananas": it.bananas, "games": 1, "wins": int(it.place == 1)}
        for it in results
        for period, game in product((season.number, ALL_TIME), (it.game, ALL_GAMES))
    ]
