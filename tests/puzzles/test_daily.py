import json
from datetime import date, timedelta
from itertools import pairwise
from random import Random

import pytest

from benchmarks.puzzles import fault_of, is_forced, likeness, winning_moves
from bot.cli import main
from bot.games.record import Record
from bot.puzzles.daily import puzzle_of
from bot.puzzles.lines import line_of, solution_of

MONDAY = date(2026, 1, 5)
SAMPLE = [MONDAY + timedelta(weeks=Random(day).randrange(1000), days=day) for day in range(14)]

# Players, height and moves. People compare results by date, so these never change.
PINNED = {
    "2026-01-01": (4, 12, "2u 1u 5u 1u 3u 4u 1u 5u 1u 2d 4d 3u 4u"),
    "2026-06-05": (3, 13, "3u 2u 4u 1d 5u 3u 5u 1u"),
    "2026-11-07": (3, 14, "4u 5u 3u 2u 1u 2d 1u"),
    "2027-04-11": (4, 15, "2u 4u 5u 4u 1d 3u 2u 1u 4u 2d 4d"),
    "2027-09-13": (2, 12, "3u 2u 4u 5u 2u 3u"),
    "2028-02-15": (3, 13, "4u 5u 1u 2d 3d 4u 3u 1u 2u 1d"),
    "2028-07-19": (3, 14, "1u 3u 2u 4u 5u 4u 2u 4d 1d"),
    "2040-02-29": (4, 12, "3u 5u 4u 2u 1d 4u 5u 1d 2u 1d 2u 5u 4u 2d"),
}


@pytest.mark.parametrize("day", PINNED)
def test_a_date_keeps_its_puzzle(day):
    record = puzzle_of(date.fromisoformat(day)).record
    assert (record.players, record.options["height"], " ".join(record.moves)) == PINNED[day]


@pytest.mark.parametrize("day", SAMPLE, ids=str)
def test_a_plain_search_finds_one_answer_that_does_not_land_highest(day):
    assert fault_of(puzzle_of(day).record.replay()) is None


def test_the_week_gets_harder():
    def depth(day):
        state = puzzle_of(day).record.replay()
        return sum(map(len, state.hands)), len(state.hands[state.turn])

    for week in (SAMPLE[:7], SAMPLE[7:]):
        assert all(depth(easier) < depth(harder) for easier, harder in pairwise(week))


def test_mondays_differ_for_over_two_years_though_they_have_the_fewest_positions():
    mondays = [puzzle_of(MONDAY + timedelta(weeks=week)) for week in range(112)]
    assert len({likeness(each.record.replay()) for each in mondays}) == 112


@pytest.mark.parametrize("day", SAMPLE[:5], ids=str)
def test_every_winning_move_is_right_and_every_other_is_punished(day):
    def explore(line):
        state, seat = line.state(), line.puzzle.seat
        for move in map(str, state.legal_moves()):
            after = line_of(day, line.own_moves + move)
            assert (after.wrong is None) == (move in winning_moves(state))
            assert is_forced(after.state(), seat) == (after.wrong is None)
            assert after.position.is_over or not after.wrong
            explore(after)

    explore(line_of(day))
    assert solution_of(day).is_solved


@pytest.mark.parametrize("day", SAMPLE[:5], ids=str)
def test_no_defence_leaves_a_smaller_share_of_winning_moves(day):
    def shares(state, seat):
        if state.turn == seat:
            return [len(winning_moves(state)) / len(state.legal_moves())]
        return [share for move in state.legal_moves() for share in shares(state.play(move), seat)]

    start = line_of(day).state()
    first = winning_moves(start)[0]
    (chosen,) = shares(line_of(day, first).state(), start.turn)
    assert chosen == min(shares(start.play(first), start.turn))


def test_the_command_prints_records_that_replay_reads(capsys, tmp_path):
    assert main(["puzzle", "--date", "2026-01-05", "--days", "3"]) == 0
    printed = capsys.readouterr().out
    records = [Record.from_json(json.loads(line)) for line in printed.splitlines()]
    assert records == [puzzle_of(MONDAY + timedelta(days=day)).record for day in range(3)]
    (tmp_path / "puzzles").write_text(printed)
    assert main(["replay", "--json", str(tmp_path / "puzzles")]) == 0
    turns = [json.loads(line)["turn"] for line in capsys.readouterr().out.splitlines()]
    assert turns == [len(record.moves) % record.players for record in records]


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("--date 2026-02-30", "YYYY-MM-DD"),
        ("--days 0", "from 1 to 3660"),
        ("--days 3661", "from 1 to 3660"),
        ("--date 9999-12-31 --days 2", "no puzzles after"),
    ],
)
def test_the_command_names_what_is_wrong(arguments, complaint, capsys):
    assert main(["puzzle", *arguments.split()]) == 1
    printed = capsys.readouterr()
    assert complaint in printed.err and not printed.out
