"""Whole games through the real commands and buttons."""

import pytest

from bot.games import GAMES
from bot.tables import facts
from tests.sweeps import sized

# The samples below play each of these tables in at least one way.
TABLES = [("top-banana", 2), ("top-banana", 3), ("top-banana", 4)]
TABLES += [("top-oder-flop", 2), ("top-oder-flop", 5)]


async def assert_played_out(club, game):
    table = await game.stored()
    state = facts.record_of(table).replay()
    assert table.ending == "played-out"
    assert tuple(seat.place for seat in table.seats) == state.places
    rounds = await club.sql("SELECT count(*) FROM rounds WHERE table_id = :id", id=game.id)
    assert rounds == [(len(state.rounds),)]
    # Each round's result stays, and the last is the end. No call to a player is left.
    *results, end = club.messages()
    assert len(results) == len(state.rounds) - 1
    assert all(result.files and not result.buttons for result in results)
    assert end.files and list(end.buttons)[:3] == ["Rematch", "Details", "Replay"]
    assert table.seats[state.places.index(1)].member.name in end.text.splitlines()[0]
    return len(table.moves)


@pytest.mark.parametrize(("name", "players"), sized([TABLES[0], TABLES[4]], TABLES))
@pytest.mark.pictures
@pytest.mark.sweep
@pytest.mark.slow
async def test_by_dm_alone(club, name, players):
    game = await club.start(players, name)
    await game.play()
    moves = await assert_played_out(club, game)
    requests = len(club.counted_requests()) - GAMES[name].reveal_steps
    assert requests / moves <= 1.5  # with the lobby and the deal
    for person in game.people:
        (end,) = person.dms
        assert end.files and "Rematch" in end.buttons


@pytest.mark.parametrize(("name", "players"), sized([TABLES[0], TABLES[3]], TABLES[:4]))
@pytest.mark.sweep
@pytest.mark.slow
async def test_in_the_channel_alone(club, name, players):
    game = await club.start(players, name)
    await game.play(dm=False)
    moves = await assert_played_out(club, game)
    assert len(club.counted_requests()) / moves <= 3.5


@pytest.mark.parametrize("players", sized([2], [2, 3, 4]))
@pytest.mark.sweep
@pytest.mark.slow
async def test_with_dms_closed(club, players):
    for person in club.people:
        person.close_dms()
    game = await club.start(players)
    while person := await game.on_turn():
        await club.wait(seconds=20)
        (call,) = (message for message in club.messages() if message.pinged)
        assert call.pinged == [person.id]
        assert not call.ids("move:")
        await person.move(await person.click(call, "My hand"))
    moves = await assert_played_out(club, game)
    assert len(club.counted_requests()) / moves <= 3.5
    assert not any(person.dms for person in game.people)


@pytest.mark.parametrize("players", sized([4], [2, 3, 4]))
@pytest.mark.sweep
@pytest.mark.slow
async def test_with_a_restart_in_mid_round(club, players):
    game = await club.start(players, rounds=2)
    await game.play(7)
    person = await game.on_turn()
    await club.wait(seconds=20)
    hand = person.hand
    await club.restart(minutes=10)
    assert person.hand.id == hand.id
    assert "Your move is made" in (await person.move(hand)).text
    await game.play()
    assert await assert_played_out(club, game) == 10 * players


@pytest.mark.parametrize("players", sized([2], [2, 5]))
@pytest.mark.sweep
@pytest.mark.slow
async def test_with_a_restart_in_a_half_made_choice(club, players):
    game = await club.start(players, "top-oder-flop")
    await game.play(2 * players + 1)
    person = await game.on_turn()
    half_way = await person.click(person.hand, person.hand.buttons["Marker: double"])
    await club.restart()
    await person.move(half_way)
    assert (await game.stored()).moves[-1].notation.startswith("double ")
    await game.play()
    await assert_played_out(club, game)


@pytest.mark.parametrize("players", sized([2, 3], [2, 3, 4]))
@pytest.mark.sweep
@pytest.mark.slow
async def test_with_a_player_who_never_moves(club, players):
    game = await club.start(players, pace="fast", rounds=2)
    idler = game.people[1]
    while person := await game.on_turn():
        await (club.wait(seconds=45) if person is idler else person.move(person.hand))
    table = await game.stored()
    assert facts.seat_of(table, idler.id).place == players
    assert table.ending == ("last-one-left" if players == 2 else "played-out")
    assert [move.made_by for move in table.moves].count("deadline") == 2
    told = [message.text for message in idler.dms]
    assert "the computer moved for you" in told[0]
    assert "you have lost your seat" in told[1]
    assert "missed two turns" in told[-1]
    assert not any(message.ids("move:") for message in idler.dms)


@pytest.mark.parametrize("name", ["top-banana", "top-oder-flop"])
@pytest.mark.slow
async def test_alone_against_computers(club, name):
    game = await club.start(1, name, computers=2)
    await game.play()
    table = await game.stored()
    assert (table.ending, table.unranked) == ("played-out", "computer")
    assert "Just for fun" in game.board.text
