"""What Discord was shown, held against what the database says. Each check yields its violations."""

import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from benchmarks.chaos import night
from benchmarks.chaos.deadlines import TURN_SECONDS, Deadlines, Span
from benchmarks.chaos.game import Game
from bot.chat.games import KITS
from bot.chat.tables.screens.table import cast_of
from bot.chat.ui.text import words_for
from bot.events import facts as event_facts
from bot.events.scoring import WIN
from bot.events.store import Overview
from bot.events.terms import EVENT, Outcome
from bot.tables import facts
from bot.tables.terms import Ending, Mover
from db.queries.tables import Status
from db.schema import ALL_GAMES, ALL_TIME, Result, Standing, Table
from tests.wire.checks import is_level
from tests.wire.standin import Interaction

SLACK = 3  # seconds; the bot takes no notice of a shorter hitch


class Click(NamedTuple):
    table: int
    number: int
    move: str
    user: int


@dataclass
class Evidence:
    games: dict[int, Game]  # by table
    events: Sequence[Overview]
    interactions: Sequence[Interaction]
    deleted: set[int]  # the messages that a mishap took
    deadlines: Deadlines
    outages: Sequence[Span]
    tables: Sequence[Table]
    results: Sequence[Result]
    standings: Sequence[Standing]
    season_numbers: dict[int, int]  # by id

    def clicks(self) -> Iterator[Click]:
        for each in self.interactions:
            control = each.data.get("custom_id", "")
            if control.startswith("move:"):
                _, table, number, move = control.split(":", 3)
                yield Click(int(table), int(number), move, each.user.id)

    def stored_clicks(self) -> set[Click]:
        return {
            Click(table.id, move.number, move.notation, table.seats[move.seat].member.user_id)
            for table in self.tables
            for move in table.moves
            if move.made_by == Mover.PERSON
        }


def no_shown_move_is_lost(seen: Evidence) -> Iterator[str]:
    stored = {(click.table, click.number, click.user) for click in seen.stored_clicks()}
    for table_id, game in seen.games.items():
        for number, confirmations in game.confirmed.items():
            if any((table_id, number, user) not in stored for user, _ in confirmations):
                yield f"move {number} of table {table_id} was confirmed, but is not stored"
    for table in filter(facts.has_game, seen.tables):
        cast = cast_of(table, words_for(table.server))
        states = facts.record_of(table).states()
        passed = [KITS[table.game].facts(state.public_view(), cast) for state in states]
        for shown in seen.games[table.id].positions:
            if not any(position in shown for position in passed):
                yield f"table {table.id} showed a position that its moves never reach"


def no_move_is_applied_twice(seen: Evidence) -> Iterator[str]:
    for table_id, game in seen.games.items():
        for number, confirmations in game.confirmed.items():
            users, lines = zip(*confirmations, strict=True)
            if len(set(users)) > 1 or len(set(lines) - {""}) > 1:
                yield f"move {number} of table {table_id} was confirmed as each of {confirmations}"
    for click in seen.stored_clicks() - set(seen.clicks()):
        yield f"{click} is stored, but nobody pressed that button"


def every_table_ends(seen: Evidence) -> Iterator[str]:
    for table in seen.tables:
        if table.status != Status.OVER:
            yield f"table {table.id} is still {table.status} after {len(table.moves)} moves"
        by_the_rules = table.ending == Ending.PLAYED_OUT and not any(s.forfeit for s in table.seats)
        if by_the_rules and tuple(s.place for s in table.seats) != facts.state_of(table).places:
            yield f"table {table.id} has places that its moves do not give"


def no_turn_is_lost_to_an_outage(seen: Evidence) -> Iterator[str]:
    tables, to_wall_time = (
        {table.id: table for table in seen.tables},
        time.time() - time.monotonic(),
    )
    for (table, number), passed in seen.deadlines.passed.items():
        turn = f"move {number} of table {table} was made for a player"
        start = seen.deadlines.started.get((table, number), passed.end)
        for outage in seen.outages:
            left = (outage.start - start) + max(0, passed.end - outage.end)
            if outage.start + SLACK < passed.start and passed.end < outage.end:
                yield f"{turn} during an outage"
            elif start < outage.start < passed.start - SLACK and left < TURN_SECONDS - SLACK:
                yield f"{turn} who had {left:.1f} seconds outside an outage"
        player = tables[table].seats[tables[table].moves[number].seat].member.user_id
        for click in seen.interactions:
            sent = click.sent_at + to_wall_time
            is_recent = max(start, passed.end - TURN_SECONDS) < sent < passed.start - SLACK
            if click.missed and click.user.id == player and is_recent:
                yield f"{turn} just after {click} went unacknowledged"


def deadlines_pass(seen: Evidence) -> Iterator[str]:
    for table in seen.tables:
        game = seen.games.get(table.id)
        if game and game.overslept == len(table.moves) and table.status != Status.OVER:
            yield f"table {table.id} still waits for a player who overslept"


def boards_are_level(seen: Evidence) -> Iterator[str]:
    for table in seen.tables:
        game = seen.games.get(table.id)
        if not game or game.channel.deleted or not game.channel.guild.has_bot:
            continue
        board = game.lowest if game.lowest.id in seen.deleted else game.lowest.latest
        if table.status != Status.OVER or not is_level(board, table):
            yield f"the board of table {table.id} says {board and board.text!r}"


def standings_equal_the_ledger(seen: Evidence) -> Iterator[str]:
    among_people = {table.id for table in seen.tables if not facts.computers_at(table)}
    placed = [
        (t.id, s.member_id, s.place) for t in seen.tables for s in facts.people_at(t) if s.place
    ]
    entered = [(row.table_id, row.member_id, row.place) for row in seen.results]
    # A computer may stand between two people on the board, and never does in the ledger.
    placed, entered = (
        sorted(row if row[0] in among_people else row[:2] for row in rows)
        for rows in (placed, entered)
    )
    if placed != entered:
        yield "the ledger does not have one row for each place"
    sums, stored = Counter[tuple[object, ...]](), Counter[tuple[object, ...]]()
    for row in filter(lambda row: row.season_id, seen.results):
        seasons = (seen.season_numbers[row.season_id], ALL_TIME)
        for season, game in product(seasons, (row.game, ALL_GAMES)):
            for what, amount in (("bananas", row.bananas), ("games", 1), ("wins", row.place == 1)):
                sums[row.member_id, season, game, what] += amount
    for row, what in product(seen.standings, ("bananas", "games", "wins")):
        stored[row.member_id, row.season, row.game, what] += getattr(row, what)
    for key in sums.keys() | stored.keys():
        if sums[key] != stored[key]:
            yield f"the standing {key} is {stored[key]}, but the ledger adds up to {sums[key]}"


def no_event_table_is_made_twice(seen: Evidence) -> Iterator[str]:
    for event, sittings in seen.events:
        made = [t.id for t in seen.tables if (t.source, t.source_id) == (EVENT, event.id)]
        if len(made) != night.TABLES:
            yield f"event {event.id} made the tables {made}"
        seats = Counter((each.number, member) for each in sittings for member in each.places)
        if set(seats.values()) != {1} or len(seats) != night.PEOPLE * night.GAMES:
            yield f"event {event.id} gave its people these seats, by game: {dict(seats)}"


def no_event_game_is_scored_twice(seen: Evidence) -> Iterator[str]:
    """Each seat with a result adds half a win to what its table shares out."""
    for event, sittings in seen.events:
        ids = {each.table_id for each in sittings}
        results = Counter(row.member_id for row in seen.results if row.table_id in ids)
        standings = event_facts.standings(event, sittings)
        if {each.id: each.games for each in standings} != results:
            yield f"the standings of event {event.id} count other games than the ledger"
        if 2 * sum(each.points for each in standings) != WIN * results.total():
            yield f"the points of event {event.id} do not add up"


def every_event_ends(seen: Evidence) -> Iterator[str]:
    for event, _ in seen.events:
        if event.outcome != Outcome.PLAYED or not any(entry.won for entry in event.entries):
            yield f"event {event.id} has no winner: {event.stage}, {event.outcome}"


CHECKS = (
    no_shown_move_is_lost,
    no_move_is_applied_twice,
    every_table_ends,
    no_turn_is_lost_to_an_outage,
    deadlines_pass,
    boards_are_level,
    standings_equal_the_ledger,
    no_event_table_is_made_twice,
    no_event_game_is_scored_twice,
    every_event_ends,
)
