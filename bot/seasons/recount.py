"""Going through a server's whole ledger, to find what its standings and ratings get wrong."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from itertools import groupby, product

from bot.jobs.long import Batches
from bot.seasons import ratings
from bot.seasons.ratings import Skill
from db.engine import Database
from db.queries import corrections
from db.queries.corrections import Rows, Snapshot, Values
from db.schema import ALL_GAMES, ALL_TIME


@dataclass(frozen=True)
class Recount:
    """What must change, as of `last_result`. All is empty if all was right."""

    last_result: int
    edition: int  # that of `new_steps`
    unread_steps: Batches[Values]  # left by a correction that was interrupted
    new_steps: Batches[Values]
    replaced_steps: Batches[Values]
    needless_steps: Batches[Values]
    new_ratings: Batches[Values]
    needless_ratings: Batches[Values]
    to_add: Batches[Values]  # to standings, so that games which end meanwhile stay counted

    @property
    def changes_ratings(self) -> bool:
        return any((self.new_steps, self.needless_steps, self.new_ratings, self.needless_ratings))


async def recount(
    database: Database, server_id: int, without: Collection[int], batch: int
) -> Recount:
    """A long job. `without` are the tables that are about to be void."""
    async with database.reading() as session:
        stored = await corrections.snapshot(session, server_id, without)
    steps, skills = _rate(stored.results)
    edition, batches = stored.edition + 1, partial(Batches[Values], size=batch)

    shown = {step.result_id: step for step in stored.steps if step.edition <= stored.edition}
    new = [id for id in steps if id not in shown or ratings.skill_of(shown[id]) != steps[id]]
    rated = {(row.game, row.member_id): ratings.skill_of(row) for row in stored.ratings}

    def step_key(result_id: int, edition: int) -> Values:
        return {"result_id": result_id, "edition": edition}

    def rating_key(game: str, member_id: int) -> Values:
        return {"server_id": server_id, "game": game, "member_id": member_id}

    return Recount(
        stored.last_result,
        edition,
        unread_steps=batches(
            step_key(step.result_id, step.edition)
            for step in stored.steps
            if step is not shown.get(step.result_id)
        ),
        new_steps=batches(step_key(id, edition) | steps[id]._asdict() for id in new),
        replaced_steps=batches(step_key(id, shown[id].edition) for id in new if id in shown),
        needless_steps=batches(step_key(id, shown[id].edition) for id in shown if id not in steps),
        new_ratings=batches(
            rating_key(*key) | skill._asdict()
            for key, skill in skills.items()
            if rated.get(key) != skill
        ),
        needless_ratings=batches(rating_key(*key) for key in rated if key not in skills),
        to_add=batches(_missing_from_standings(stored, server_id)),
    )


def _rate(results: Rows) -> tuple[Mapping[int, Skill], Mapping[tuple[str, int], Skill]]:
    """The skill after each result, and the last one by game and member."""
    steps: dict[int, Skill] = {}
    skills: dict[tuple[str, int], Skill] = {}
    for _, group in groupby((each for each in results if each.rated), lambda each: each.table_id):
        table = list(group)
        before = {each.member_id: skills.get((each.game, each.member_id)) for each in table}
        after = ratings.after_game(before, {each.member_id: each.place for each in table})
        for each in table:
            steps[each.id] = skills[each.game, each.member_id] = after[each.member_id]
    return steps, skills


def _missing_from_standings(stored: Snapshot, server_id: int) -> Iterator[Values]:
    sums: dict[tuple[int, str, int], list[int]] = defaultdict(lambda: [0, 0, 0])
    for _, _, member_id, season, game, place, bananas, _ in stored.results:
        for key in product((season, ALL_TIME), (game, ALL_GAMES), [member_id]):
            figures = sums[key]
            figures[0] += bananas
            figures[1] += 1
            figures[2] += place == 1
    have = {
        (row.season, row.game, row.member_id): [row.bananas, row.games, row.wins]
        for row in stored.standings
    }
    columns = ("server_id", "season", "game", "member_id", "bananas", "games", "wins")
    for key in sums.keys() | have.keys():
        if sums[key] != have.get(key) or not any(sums[key]):
            missing = (a - b for a, b in zip(sums[key], have.get(key, [0, 0, 0]), strict=True))
            yield dict(zip(columns, (server_id, *key, *missing), strict=True))
