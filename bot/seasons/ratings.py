"""Skill ratings, per server and game."""

from collections.abc import Sequence
from itertools import groupby

from openskill.models import BradleyTerryFull
from sqlalchemy.ext.asyncio import AsyncSession

from db import ledger
from db.schema import Rating, RatingStep, Result

# Not PlackettLuce: with places 1, 1, 3, 4 it gives third place the winners' gain.
MODEL = BradleyTerryFull()
START = 1000
POINTS_PER_MU = 40
PROVISIONAL_GAMES = 5


def is_provisional(games: int) -> bool:
    return games <= PROVISIONAL_GAMES


def rate(session: AsyncSession, ratings: dict[int, Rating], results: Sequence[Result]) -> None:
    """Move `ratings`, which are by member, for one game's results."""
    # A fixed order, so that even the rounding does not depend on the seats.
    results = sorted(results, key=lambda result: (result.place, result.member_id))
    for result in results:
        if result.member_id not in ratings:
            ratings[result.member_id] = _newcomer(result)
            session.add(ratings[result.member_id])
    before = [ratings[result.member_id] for result in results]
    after = MODEL.rate(
        [[MODEL.rating(rating.mu, rating.sigma)] for rating in before],
        ranks=[result.place for result in results],
    )
    for result, rating, (skill,) in zip(results, before, after, strict=True):
        rating.mu, rating.sigma, rating.games = skill.mu, skill.sigma, rating.games + 1
        rating.points = round(START + POINTS_PER_MU * (skill.mu - MODEL.mu))
        session.add(
            RatingStep(
                result_id=result.id,
                mu=rating.mu,
                sigma=rating.sigma,
                points=rating.points,
                games=rating.games,
            )
        )


async def rate_again(session: AsyncSession, server_id: int, game: str, from_result: int) -> None:
    await ledger.rewind_ratings(session, server_id, game, from_result)
    ratings = await ledger.ratings(session, server_id, game)
    results = await ledger.rated_since(session, server_id, game, from_result)
    for _, of_one_game in groupby(results, key=lambda result: result.table_id):
        rate(session, ratings, list(of_one_game))


def _newcomer(result: Result) -> Rating:
    return Rating(
        server_id=result.server_id,
        game=result.game,
        member_id=result.member_id,
        mu=MODEL.mu,
        sigma=MODEL.sigma,
        points=START,
        games=0,
    )
