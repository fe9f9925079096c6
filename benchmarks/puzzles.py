"""Are the daily puzzles sound, and quick? `python -m benchmarks.puzzles [--days N]`

Each from today on is checked by a plain search that knows only the rules in `bot.games`.
"""

import argparse
import sys
import time
from datetime import UTC, date, datetime, timedelta
from statistics import mean
from typing import Any

from bot.puzzles.daily import HEIGHTS, PILES, WEEK, puzzle_of

CYCLE = len(WEEK) * len(HEIGHTS) * PILES  # more than two years, and every kind of puzzle once


def is_forced(state: Any, seat: int) -> bool:
    """Whether this seat ends the first round highest, whatever the others do."""
    if state.rounds:
        ledges = list(state.rounds[0].scores)
        return ledges.pop(seat) > max(ledges)
    outcomes = (is_forced(state.play(move), seat) for move in state.legal_moves())
    return any(outcomes) if state.turn == seat else all(outcomes)


def winning_moves(state: Any) -> list[str]:
    return [str(move) for move in state.legal_moves() if is_forced(state.play(move), state.turn)]


def fault_of(state: Any) -> str | None:
    """Why a position is no puzzle."""
    climbs = state.seat_view(state.turn).choices
    choices = {str(climb.move): (climb.move.card, climb.end) for climb in climbs}
    answers = {choices[move] for move in winning_moves(state)}
    if len(set(choices.values())) < 3:
        return "fewer than three choices"
    if len(answers) != 1:
        return f"{len(answers)} answers"
    if answers.pop()[1] == max(climb.end for climb in climbs):
        return "the answer lands highest"
    return None


def likeness(state: Any) -> tuple[Any, ...]:
    """Equal for positions that differ only in their seats, or in the card just played."""
    monkeys = list(zip(state.ledges, state.hands, strict=True))
    return state.mountain.height, *monkeys[state.turn :], *monkeys[: state.turn]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=CYCLE)
    today, faults = datetime.now(UTC).date(), 0
    seconds: dict[date, float] = {}
    seen: dict[tuple[Any, ...], date] = {}
    for number in range(parser.parse_args().days):
        day, began = today + timedelta(days=number), time.process_time()
        record = puzzle_of(day).record
        seconds[day] = time.process_time() - began
        state = record.replay()
        earlier, fault = seen.get(likeness(state)), fault_of(state)
        if earlier and (day - earlier).days < CYCLE:
            fault = f"the same position as on {earlier}"
        seen[likeness(state)] = day
        if fault:
            faults += 1
            print(f"{day}: {fault}")
    print(f"{len(seconds)} puzzles from {today}, {len(seen)} different, {faults} faulty")
    print(
        f"CPU seconds to make them: {sum(seconds.values()):.1f} in all, "
        f"{mean(seconds.values()):.3f} on average, {max(seconds.values()):.2f} at most"
    )
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
