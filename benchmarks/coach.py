"""Whether the coach leaves those who take every hint alone, and still finds planted blunders.

    python -m benchmarks.coach GAME [--games 12] [--first 1000] [--keep FOLDER]

Playing the games takes most of the time, so `--keep` stores them for the next run. Empty the
folder when the hint's move changes. It exits with 1 if over a tenth of the players get a lesson.
"""

import argparse
import json
import sys
import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from bot.computer import Level, choose, review
from bot.computer.top_banana.odds import Odds
from bot.computer.top_banana.race import Race
from bot.computer.top_banana.search import estimate, solve
from bot.computer.top_oder_flop.search import Search
from bot.games import GAMES
from bot.games.record import Record

SEATS = {"top-banana": (3, 4), "top-oder-flop": (2, 3, 4, 5)}  # two monkeys are judged exactly
MOST_BLAMED = 0.1
BLUNDER, BAD_BLUNDER = 0.1, 0.2  # of the chance of winning
BLUNDERS_A_GAME, PLACES_TRIED = 4, 10


class Blunder(NamedTuple):
    """A move to put in place of a hint."""

    number: int
    move: str
    cost: float


def played_on(record: Record, level: Level, seed: int) -> Record:
    """With the seeds that a table would use. At `hard`, every move is the hint's."""
    state, moves = record.replay(), list(record.moves)
    while state.turn is not None:
        moves.append(choose(record.name, state.seat_view(state.turn), level, seed + len(moves)))
        state = state.play(moves[-1])
    return replace(record, moves=tuple(moves))


def climb_costs(hand: Any, hinted: str, random: Random) -> dict[str, float]:
    odds = Odds(hand.public)
    race = Race(hand, odds.prizes)
    worth = solve(race) if race.cards_left <= 8 else estimate(race, 5000, random)
    chances = {str(move): odds.chance_of(hand.seat, prize) for move, prize in worth.items()}
    return {move: chances[hinted] - chance for move, chance in chances.items()}


def film_costs(hand: Any, hinted: str, random: Random) -> dict[str, float]:
    """Of a few moves, played to the end. The worst is measured again, since it was also unlucky."""
    search, (hint,) = Search(hand, random), (e for e in hand.legal_moves if str(e) == hinted)

    def costs(moves: list[Any], work: int) -> dict[Any, float]:
        deals = search.compare([hint, *moves], work, depth=200)
        return {
            move: fmean(deal[0].chance - deal[at].chance for deal in deals)
            for at, move in enumerate(moves, start=1)
        }

    some = costs(random.sample(hand.legal_moves, min(4, len(hand.legal_moves))), 1500)
    worst = max(some, key=some.__getitem__)
    return {str(worst): costs([worst], 5000)[worst]} if some[worst] >= BLUNDER else {}


def blunders_for(record: Record, random: Random) -> Iterator[Blunder]:
    """Moves that a longer search than the coach's finds far worse than the hint."""
    states, found = list(record.states()), 0
    measure = climb_costs if record.name == "top-banana" else film_costs
    for number in random.sample(range(len(record.moves)), PLACES_TRIED):
        state = states[number]
        assert state.turn is not None
        costs = measure(state.seat_view(state.turn), record.moves[number], random)
        if bad := [move for move, cost in costs.items() if cost >= BLUNDER]:
            move = random.choice(bad)
            yield Blunder(number, move, costs[move])
            if (found := found + 1) == BLUNDERS_A_GAME:
                return


def game_of(name: str, seed: int, keep: Path | None) -> tuple[Record, list[Blunder]]:
    """A game in which everyone takes every hint, and blunders to plant in it."""
    file = keep and keep / f"{name}-{seed}.json"
    if file and file.exists():
        kept = json.loads(file.read_text())
        return Record.from_json(kept), [Blunder(*each) for each in kept["blunders"]]
    game, random, players = GAMES[name], Random(seed), SEATS[name][seed % len(SEATS[name])]
    start = Record(name, players, game.settle({}), game.shuffle(players, random))
    record = played_on(start, Level.HARD, seed * 1000)
    blunders = list(blunders_for(record, random))
    if file:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps({**record.to_json(), "blunders": blunders}))
    return record, blunders


def is_found(record: Record, blunder: Blunder, seed: int) -> bool:
    """`normal` finishes the game. The blunder has to stand out among its seat's earlier moves."""
    start = replace(record, moves=(*record.moves[: blunder.number], blunder.move))
    planted, turns = played_on(start, Level.NORMAL, seed), [e.turn for e in start.states()]
    judged = {at for at in range(len(start.moves)) if turns[at] == turns[blunder.number]}
    lessons = review(planted, seed, set(range(len(planted.moves))) - judged)
    return any(lesson.number == blunder.number for lesson in lessons)


def timed_review(record: Record, seed: int) -> tuple[int, float]:
    """How many seats get a lesson, and the CPU seconds. The coach is not told of the hints."""
    began = time.process_time()
    lessons = review(record, seed)
    return len({lesson.seat for lesson in lessons}), time.process_time() - began


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.coach", description=__doc__)
    parser.add_argument("game", choices=SEATS)
    parser.add_argument("--games", type=int, default=12)
    parser.add_argument("--first", type=int, default=1000, help="the first game's seed")
    parser.add_argument("--keep", type=Path)
    given = parser.parse_args()
    seeds = range(given.first, given.first + given.games)
    games = {seed: game_of(given.game, seed, given.keep) for seed in seeds}

    reviews = [timed_review(record, seed) for seed, (record, _) in games.items()]
    blamed, players = sum(e for e, _ in reviews), sum(e.players for e, _ in games.values())
    print(f"hint-followers with a lesson: {blamed} of {players}, in {len(games)} games")
    print(f"CPU for their review: {fmean(seconds for _, seconds in reviews):.2f} s", flush=True)

    # Weak players keep the coach busiest.
    starts = {seed: replace(games[seed][0], moves=()) for seed in seeds[:4]}
    weak = [timed_review(played_on(e, Level.EASY, seed), seed)[1] for seed, e in starts.items()]
    print(f"CPU for a review of `easy` players: {fmean(weak):.2f} s, in {len(weak)} games")

    found = [
        (blunder.cost, is_found(record, blunder, seed))
        for seed, (record, blunders) in games.items()
        for blunder in blunders
    ]
    for least in (BLUNDER, BAD_BLUNDER):
        these = [hit for cost, hit in found if cost >= least]
        print(f"blunders of {least:.0%} or more that are found: {sum(these)} of {len(these)}")
    return int(blamed > MOST_BLAMED * players)


if __name__ == "__main__":
    sys.exit(main())
