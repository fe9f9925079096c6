"""Games of several people and computers count, among the people alone."""

import json
import re
from itertools import combinations, count
from random import Random

import pytest

from bot.chat.tables.screens import ending
from bot.computer import Level
from bot.games import GAMES
from bot.locales import LANGUAGES, words
from bot.tables import facts
from bot.tables.lobby.seating import Player
from bot.tables.terms import Mover
from bot.tables.turns import ranking
from bot.tables.turns.moves import make_move
from db.queries import ledger
from db.schema import Member, MoveRow, Seat, Table
from tests.backstage import game_with_places
from tests.chat.test_endings import texts
from tests.games.builders import random_game
from tests.sweeps import sized

BANANA, FLOP = "top-banana", "top-oder-flop"
EASY = Player(Level.EASY)


async def played(club, players, record):
    """The record's moves, the computers' included, with the players in seat order."""
    backstage, where = club.backstage, {"server_id": club.guild.id, "channel_id": club.channel.id}
    table = await backstage.open(players, record, **where, lobby=False)
    async with backstage.services.tables.store.changing(table.id) as change:
        for move in record.moves:
            seat = facts.on_turn(change.table)
            await make_move(change, seat, move, Mover.COMPUTER if seat.level else Mover.PERSON)
    return await backstage.paid(change.table)


async def results(club, table):
    found = await club.backstage.database.query(ledger.of_table, table.id)
    return [(each.place, each.bananas, each.rated) for each in found]


@pytest.mark.storage
async def test_people_behind_a_computer_are_placed_paid_and_rated_as_if_alone(club):
    ann, ben, cy, di, _ = club.people
    table = await played(club, [EASY, ann, ben], game_with_places(1, 3, 2))
    await played(club, [cy, di], game_with_places(2, 1))
    assert await results(club, table) == [(2, 0, True), (1, 3, True)]
    ratings = await club.sql("SELECT points FROM ratings ORDER BY member_id")
    assert ratings[:2] == ratings[2:]

    await club.restart()
    assert "among the people: **Ben** wins" in ann.dms[-1].text
    assert "among the people: **Ben** wins" in (await ann.slash("history")).text
    assert "**Ben** · 🍌 3 · 1 game · 1 win" in (await ann.slash("leaderboard")).text


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
async def test_the_line_on_what_it_counts_for_leaves_the_ending_within_80_words(club, name):
    seats = GAMES[name].seats[-1]
    for seed in range(3):
        players = [*club.people[: seats - 1], EASY]
        table = await played(club, players, random_game(name, seats, seed))
        for say in map(words, LANGUAGES):
            for screen in (ending.end(table, say), ending.end_for(table, table.seats[0], say)):
                assert len(re.findall(r"\w+", texts(screen))) <= 80, texts(screen)


async def test_a_void_rates_later_games_among_the_people_again(club):
    ann, ben = club.people[:2]
    void = await played(club, [ann, ben], game_with_places(1, 2))
    later = await played(club, [EASY, ann, ben], game_with_places(1, 3, 2))
    await club.env.bot.services.seasons.corrections.correct(club.guild.id, void.id)
    assert await club.sql("SELECT points FROM ratings ORDER BY member_id") == [(895,), (1105,)]
    later = await club.backstage.finder.table(later.id)
    assert [seat.gains["place"] for seat in facts.people_at(later)] == [2, 1]


async def test_top_banana_pays_by_the_peoples_order_until_their_own_game_is_over(club):
    record = random_game(BANANA, 4, seed=786)
    end = record.replay()
    assert [each.scores[:2] for each in end.rounds] == [(6, 2), (8, 7), (8, 7), (5, 12)]
    assert end.places[:2] == (3, 2)
    table = await played(club, [*club.people[:2], EASY, EASY], record)
    assert await results(club, table) == [(1, 3, True), (2, 0, True)]


@pytest.mark.parametrize(("moves", "bananas", "in_full"), [(12, 0, False), (30, 3, True)])
async def test_the_last_person_left_wins_what_they_would_have_alone(club, moves, bananas, in_full):
    ann, ben = club.people[:2]
    table = await played(club, [ann, ben, EASY, EASY], random_game(BANANA, 4, moves=moves))
    assert ranking.cost_of_leaving(table, table.seats[1]) == "loss"
    table = await club.backstage.give_up(table.id, ben.id)
    assert await results(club, table) == [(1, bananas, True), (2, 0, True)]
    assert ([seat.place for seat in table.seats], table.paid_in_full) == ([1, 4, 2, 2], in_full)


async def test_if_someone_leaves_too_early_the_other_plays_on_for_nothing(club):
    game = await club.start(2, computers=1, rounds=1)
    ann, ben = game.people
    question = await ben.slash("leave")
    assert "costs you no bananas" in question.text
    await ben.click(question, "Yes, leave the game")
    assert "Doesn't count: someone dropped out" in game.board.text
    await game.play(dm=False)
    assert (await game.stored()).ending == "played-out"
    assert "Nobody is on this" in (await ann.slash("leaderboard")).text


async def test_games_with_computers_use_up_the_days_ten(club):
    ann, ben = club.people[:2]
    record = random_game(BANANA, 3, rounds=1)
    tables = [await played(club, [ann, EASY, ben], record) for _ in range(11)]
    assert [table.unranked for table in tables] == [None] * 10 + ["met-too-often"]


async def test_a_game_that_counts_has_no_hints(club):
    game = await club.lobby(1, computers=1)
    ann, ben = game.people[0], club.people[1]
    assert "alone against computers" in game.board.text
    await ben.click(game.board, "Join")
    assert "skill ratings, among the people only" in game.board.text
    await ann.click(game.board, "Start")
    game.people = [ann, ben]
    person = await game.on_turn()
    assert "Hint" not in person.hand.buttons
    tap = person.tap(person.hand, f"hint:{game.id}:{facts.turn_number(await game.stored())}")
    await club.env.settle()
    assert "no hints" in club.answer(tap).text


@pytest.mark.storage
async def test_just_for_fun_has_hints_pays_nothing_and_outlasts_a_rematch(club):
    game = await club.lobby(2, rounds=1)
    ann, ben = game.people
    assert "Only the host" in (await ben.click(game.board, "Just for fun")).text
    await ann.click(game.board, "Just for fun")
    await ann.click(game.board, "Make it count")
    assert "Counts for season bananas" in game.board.text
    await ann.click(game.board, "Just for fun")
    assert "Just for fun, with hints" in game.board.text
    await ann.click(game.board, "Start")
    person = await game.on_turn()
    assert "💡" in str((await person.click(person.hand, "Hint")).parts)
    await game.play()
    assert await club.sql("SELECT * FROM standings") == []

    await ann.click(game.board, "Rematch")
    await ben.click(ben.dms[-1], "Accept")
    assert "Hint" in (ann.hand or ben.hand).buttons


def table_after(record, people, moves, table_id):
    """Without a database, so that thousands can be tried."""
    table = Table(id=table_id, game=record.name, options=json.dumps(record.options), seed=table_id)
    table.deck, table.paid_in_full = json.dumps(record.deck), True
    table.seats = [
        Seat(number=n, member=Member() if n in people else None, forfeit_order=0)
        for n in range(record.players)
    ]
    table.moves = [MoveRow(n, 0, move, "person") for n, move in enumerate(record.moves[:moves])]
    return table


def pay(table, how, leaver=None):
    table.ending = how
    for seat in table.seats:
        seat.forfeit = "left" if seat.number == leaver else None
    return [prize.bananas for prize in ranking.prizes(table).values()]


@pytest.mark.sweep
@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "options"),
    [(BANANA, {}), (BANANA, {"rounds": 4}), (BANANA, {"monkeys": "stay"}), (FLOP, {})],
)
def test_no_choice_of_computers_pays_two_people_more_than_playing_alone(name, options):
    """Each two seats of a random game are the people, so the others play well, badly and between.

    The most that two can get alone is found in the same way, at tables for two.
    """
    random, ids = Random(name), count(10**6)

    def most_paid(players, games):
        """To one person and to both: by the ending, and the rounds that were played by then."""
        most = {}
        for _ in range(games):
            record = random_game(name, players, random.randrange(10**6), **options)
            ends = [each.last_move for each in record.replay().rounds]
            for moves in {*ends, random.randrange(1, ends[-1])}:
                rounds, table_id = sum(end <= moves for end in ends), next(ids)
                for people in combinations(range(players), 2):
                    table = table_after(record, people, moves, table_id)
                    paid = {"as it stands": pay(table, "played-out")}
                    if moves < ends[-1]:
                        paid["one left"] = pay(table, "last-one-left", leaver=people[0])
                    for how, bananas in paid.items():
                        one, both = most.get((how, rounds), (0, 0))
                        most[how, rounds] = max(one, *bananas), max(both, sum(bananas))
        return most

    alone = most_paid(2, 60 if name == BANANA else 12)
    for players in GAMES[name].seats[1:]:
        found = most_paid(players, sized(12 if name == BANANA else 4, 300))
        assert any(one for one, _ in found.values())
        for (how, rounds), (one, both) in found.items():
            could = [paid for (way, by), paid in alone.items() if way == how and by <= rounds]
            assert one <= max(paid[0] for paid in could), (players, how, rounds)
            assert both <= max(paid[1] for paid in could), (players, how, rounds)
