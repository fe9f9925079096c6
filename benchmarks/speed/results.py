"""A long past for one server: made-up games, with the standings and ratings that they give."""

import json
from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from itertools import product
from random import Random
from typing import Any

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncSession

from bot.games import GAMES
from bot.seasons import ratings
from bot.tables.terms import PLAY, Ending, Pace
from db.engine import Database
from db.queries import people, standings
from db.queries.corrections import Values, add
from db.queries.tables import Status
from db.schema import (
    ALL_GAMES,
    ALL_TIME,
    Member,
    Rating,
    RatingStep,
    Result,
    Season,
    Seat,
    Standing,
    Table,
)

PLAYERS = 5000  # fewer, if each would have under 20 results
FIRST_USER = 1_000_000  # their user ids count up from here
BEGAN_AT = datetime(2020, 1, 1, tzinfo=UTC)
GAMES_AT_A_TIME = 5000


async def add_results(database: Database, server_id: int, count: int, *, seasons: int = 1) -> None:
    """Once for a server. Its own players and results, if it has any, are left as they are.

    The games are rated ones for two, among new members, and have no moves. They go into the present
    season; a server without one gets so many `seasons`, and they are spread evenly over those.
    """
    async with database.writing(server_id) as session:
        await people.ensure_server(session, server_id)
        users = range(FIRST_USER, FIRST_USER + min(PLAYERS, max(2, count // 20)))
        rows = [{"server_id": server_id, "user_id": id, "name": f"Player {id}"} for id in users]
        past = _Past(
            server_id,
            members=await _add_with_ids(session, Member, rows),
            seasons=await _seasons(session, server_id, seasons),
            games=count // 2,
        )
        for first in range(0, past.games, GAMES_AT_A_TIME):
            await past.add_games(session, range(past.games)[first : first + GAMES_AT_A_TIME])
        await past.add_totals(session)


class _Past:
    """Makes games up, and keeps the totals that the bot would have kept."""

    def __init__(
        self, server_id: int, members: Sequence[int], seasons: Sequence[Season], games: int
    ) -> None:
        self.games, self._members, self._seasons = games, members, seasons
        self._here, self._random = {"server_id": server_id}, Random(1)
        self._decks = {
            name: json.dumps(game.shuffle(2, self._random)) for name, game in GAMES.items()
        }
        self._skills: dict[str, dict[int, ratings.Skill]] = defaultdict(dict)
        self._sums: dict[tuple[int, str, int], Counter[str]] = defaultdict(Counter)

    async def add_games(self, session: AsyncSession, numbers: range) -> None:
        tables = [self._table(number) for number in numbers]
        ids = await _add_with_ids(session, Table, tables)
        seats, results, steps = [], [], []
        for number, table, table_id in zip(numbers, tables, ids, strict=True):
            game, season = table["game"], self._seasons[number * len(self._seasons) // self.games]
            places = dict(zip(self._random.sample(self._members, 2), (1, 2), strict=True))
            self._skills[game] |= ratings.after_game(self._skills[game], places)
            shared = {"game": game, "season_id": season.id, "ended_at": table["ended_at"]}
            for member, place in places.items():
                seat, won = {"table_id": table_id, "member_id": member, "place": place}, place == 1
                piece = GAMES[game].pieces[place - 1] if GAMES[game].pieces else None
                seats.append(seat | {"number": place - 1, "piece": piece})
                results.append(self._here | shared | seat | {"bananas": 3 * won, "rated": True})
                steps.append(self._skills[game][member]._asdict())
                for key in product((season.number, ALL_TIME), (game, ALL_GAMES), [member]):
                    self._sums[key].update(bananas=3 * won, games=1, wins=int(won))
        await add(session, Seat, seats)
        for step, id in zip(steps, await _add_with_ids(session, Result, results), strict=True):
            step["result_id"] = id
        await add(session, RatingStep, steps)

    async def add_totals(self, session: AsyncSession) -> None:
        sums = [
            {**self._here, "season": season, "game": game, "member_id": member, **figures}
            for (season, game, member), figures in self._sums.items()
        ]
        skills = [
            {**self._here, "game": game, "member_id": member, **skill._asdict()}
            for game, by_member in self._skills.items()
            for member, skill in by_member.items()
        ]
        await add(session, Standing, sums)
        await add(session, Rating, skills)

    def _table(self, number: int) -> Values:
        game, when = self._random.choice(list(GAMES)), BEGAN_AT + timedelta(minutes=number)
        return {
            **self._here,
            **{"channel_id": 1, "source": PLAY, "pace": Pace.NORMAL, "seed": 0},
            **{"game": game, "options": "{}", "deck": self._decks[game]},
            **{"status": Status.OVER, "ending": Ending.TIME_CALLED},
            **dict.fromkeys(("opened_at", "started_at", "waiting_since", "ended_at"), when),
        }


async def _seasons(session: AsyncSession, server_id: int, wanted: int) -> Sequence[Season]:
    if present := (await standings.seasons(session, server_id))[:1]:
        return present
    new = [Season(server_id=server_id, number=n + 1, began_at=BEGAN_AT) for n in range(wanted)]
    session.add_all(new)
    await session.flush()
    return new


async def _add_with_ids(session: AsyncSession, kind: Any, rows: Sequence[Values]) -> list[int]:
    """Reading the ids back is quicker than RETURNING, which SQLite does row by row."""
    await add(session, kind, rows)
    newest = select(kind.id).where(kind.server_id == rows[0]["server_id"]).order_by(kind.id.desc())
    return list(await session.scalars(newest.limit(len(rows))))[::-1]
