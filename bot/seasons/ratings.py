"""Skill ratings, per server and game."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from openskill.models import BradleyTerryFull
from sqlalchemy.ext.asyncio import AsyncSession

from db.queries import ledger
from db.schema import Rating, RatingStep, Result

# Not PlackettLuce: with places 1, 1, 3, 4 it gives third place the winners' gain.
MODEL = BradleyTerryFull()
START = 1000
POINTS_PER_MU = 40
PROVISIONAL_GAMES = 5


class Skill(NamedTuple):
    """The figures of a rating, or of a step."""

    mu: float
    sigma: float
    points: int
    games: int


NEWCOMER = Skill(MODEL.mu, MODEL.sigma, START, 0)


def skill_of(row: Any) -> Skill:
    return Skill(row.mu, row.sigma, row.points, row.games)


def is_provisional(games: int) -> bool:
    return games <= PROVISIONAL_GAMES


def after_game(before: Mapping[int, Skill | None], places: Mapping[int, int]) -> dict[int, Skill]:
    """All by member."""
    # A fixed order, so that even the rounding does not depend on the seats.
    members = sorted(places, key=lambda member: (places[member], member))
    skills = [before.get(member) or NEWCOMER for member in members]
    after = MODEL.rate(
        [[MODEL.rating(skill.mu, skill.sigma)] for skill in skills],
        ranks=[places[member] for member in members],
    )
    return {
        member: Skill(new.mu, new.sigma, _points(new.mu), old.games + 1)
        for member, old, (new,) in zip(members, skills, after, strict=True)
    }


def rate(session: AsyncSession, ratings: dict[int, Rating], results: Sequence[Result]) -> None:
    """Move `ratings`, which are by member, for one game's results."""
    after = after_game(
        {member: skill_of(rating) for member, rating in ratings.items()},
        {result.member_id: result.place for result in results},
    )
    for result in results:
        member, skill = result.member_id, after[result.member_id]
        if member not in ratings:
            ratings[member] = Rating(server_id=result.server_id, game=result.game, member_id=member)
            session.add(ratings[member])
        rating = ratings[member]
        rating.mu, rating.sigma, rating.points, rating.games = skill
        session.add(RatingStep(result_id=result.id, **skill._asdict()))


async def rate_again(session: AsyncSession, server_id: int, after_result: int) -> None:
    """For a few games only: a recount does the rest."""
    results = await ledger.rated_after(session, server_id, after_result)
    await ledger.rewind_ratings(session, results)
    members = list({result.member_id for result in results})
    ratings = {
        game: await ledger.ratings(session, server_id, game, members)
        for game in {result.game for result in results}
    }
    for (_, game), of_one_table in groupby(results, lambda result: (result.table_id, result.game)):
        rate(session, ratings[game], list(of_one_table))


def _points(mu: float) -> int:
    return round(START + POINTS_PER_MU * (mu - MODEL.mu))
