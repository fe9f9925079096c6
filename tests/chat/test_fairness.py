"""Turns come first, work is done once, and nobody gets more than their share."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections import Counter
from contextlib import asynccontextmanager

import pytest

from bot.chat.core.limits import SHARES, Cost, Share
from bot.chat.ui.drawing import PICTURES, drawing
from bot.computer import Level, choose
from bot.computer.pool import LONG_QUEUE
from bot.jobs.pool import ANIMATIONS, OPTIONAL, TURNS, Pool
from bot.tables import facts
from bot.tables.lobby.seating import Player
from bot.tables.terms import Pace
from tests.chat.test_replay import LOST_AT_ONCE
from tests.games.builders import random_game
from tests.patience import PATIENCE


@pytest.fixture
def pools_used(monkeypatch):
    """How much work each pool has been given."""
    used, run = Counter(), Pool.run

    def counted(pool, *work):
        used[pool] += 1
        return run(pool, *work)

    monkeypatch.setattr(Pool, "run", counted)
    PICTURES.clear()
    return used


@asynccontextmanager
async def stuck(*pools):
    go_on = threading.Event()
    held = asyncio.gather(*(pool.run(go_on.wait) for pool in pools))
    await asyncio.sleep(0)
    try:
        yield
    finally:
        go_on.set()
        await held


async def all_at_once(club, presses):
    """Each is a person, a message and a control. Returns the answers."""
    clicks = [person.tap(message, control) for person, message, control in presses]
    await club.env.settle()
    return [club.answer(click) for click in clicks]


def share_of(monkeypatch, cost, person, server=None):
    monkeypatch.setitem(SHARES, cost, SHARES[cost]._replace(person=person, server=server))


@pytest.mark.pictures
async def test_a_game_goes_on_while_the_optional_pools_are_stuck(club, pools_used):
    async with stuck(OPTIONAL, ANIMATIONS):
        game = await club.start(2, "top-oder-flop")
        await game.play(2)
        await game.play(2, dm=False)
        assert game.board.files and len((await game.stored()).moves) == 4
    assert pools_used[OPTIONAL] == pools_used[ANIMATIONS] == 1


@pytest.mark.pictures
@pytest.mark.slow
async def test_no_optional_picture_is_drawn_in_the_pool_of_turns(club, pools_used):
    ann, ben = club.people[:2]
    await club.set_up([ann, ben], LOST_AT_ONCE)
    await ann.slash("help")  # so that the game's own messages are out
    await club.wait(minutes=1)
    pools_used.clear()
    async with stuck(ANIMATIONS):
        replay = await ann.slash("replay")
        shown = [replay, await ann.click(replay, "▶")]
        shown.append(await ann.click(await ann.click(replay, "Ask the coach"), "lesson:1:1", ["0"]))
        shown += [await ann.slash(each) for each in ("leaderboard", "puzzle")]
        shown += [await ann.slash(each, game="top-oder-flop") for each in ("learn", "practice")]
        shown.append(await ann.move(shown[-1]))
    assert [screen for screen in shown if not screen.files] == []
    assert not pools_used[TURNS]


@pytest.mark.pictures
async def test_a_turn_does_not_wait_for_a_picture_that_a_watcher_asked_for_first(club, pools_used):
    picture = drawing(bytes, 3)
    async with stuck(OPTIONAL):
        watching = asyncio.create_task(picture.data(optional=True))
        await asyncio.sleep(0)
        assert await asyncio.wait_for(picture.data(), PATIENCE) == bytes(3)
        assert await picture.data(optional=True) == bytes(3)
        assert not watching.done()
    assert await watching == bytes(3)
    assert pools_used[TURNS] == 1


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals and niceness")
@pytest.mark.processes
async def test_hard_plays_as_hard_while_hints_pile_up(club, caplog):
    ann, thinkers = club.people[0], club.env.bot.services.core.thinkers
    game = await club.set_up([ann, Player(Level.HARD)], random_game("top-banana", 2, moves=0))
    table = await game.stored()
    view, others = facts.seat_view(table, table.seats[0]), set(multiprocessing.active_children())
    await asyncio.gather(*(thinkers.hint(table.game, view, n) for n in range(2)))
    hinting = set(multiprocessing.active_children()) - others
    assert len(hinting) == 2
    for worker in hinting:
        os.kill(worker.pid, signal.SIGSTOP)
    try:
        a_long_queue = range(LONG_QUEUE * len(hinting))
        hints = asyncio.gather(*(thinkers.hint(table.game, view, n) for n in a_long_queue))
        await ann.move(await ann.slash("hand"))
        assert not hints.done()
    finally:
        for worker in hinting:
            os.kill(worker.pid, signal.SIGCONT)
    await hints
    table = await game.stored()
    view = facts.state_of(table, after=1).seat_view(1)
    assert table.moves[1].notation == choose(table.game, view, Level.HARD, table.seed + 1)
    assert "searches are queued" not in caplog.text


@pytest.mark.slow
async def test_one_persons_many_tables_do_not_lower_the_computers_level(club, caplog):
    ann, ben = club.people[:2]
    record = random_game("top-banana", 2, moves=0)
    games = [
        await club.set_up([person, Player(Level.HARD)], record, pace=Pace.DAILY)
        for person in [ann] * (LONG_QUEUE + 2) + [ben]
    ]
    for game in games:
        table = await game.stored()
        await club.backstage.move(table, str(facts.state_of(table).legal_moves()[0]))
    await club.restart()  # which finds all the computers' turns at once
    assert [len((await game.stored()).moves) for game in games] == [2] * len(games)
    assert "searches are queued" not in caplog.text


async def test_many_presses_of_hint_make_one_search(club, monkeypatch):
    thinkers, seeds = club.env.bot.services.core.thinkers, []
    search = thinkers.hint
    monkeypatch.setattr(thinkers, "hint", lambda *asked: seeds.append(asked[-1]) or search(*asked))
    (ann,) = (await club.start(1, "top-oder-flop", computers=1)).people
    answers = await all_at_once(club, [(ann, ann.hand, "Hint")] * 5)
    assert all("💡" in each.text for each in answers) and len(seeds) == 1
    await ann.move(ann.hand)
    await ann.click(ann.hand, "Hint")
    assert len(seeds) == 2


@pytest.mark.pictures
async def test_an_animation_is_drawn_once_and_refused_beyond_a_persons_share(club, pools_used):
    ann, ben = club.people[:2]
    club.locales = {ann.id: "de", ben.id: "de"}
    await club.set_up([ann, ben], LOST_AT_ONCE)
    replay = await ann.slash("replay")
    presses = [(ann, replay, "animation:1")] * 9 + [(ben, await ben.slash("replay"), "animation:1")]
    *anns, bens = await all_at_once(club, presses)
    refusals = [each for each in anns if not each.files]
    assert len(refusals) == 3 and "round.gif" in bens.files
    assert all(each.ephemeral and "mehr als 6 Anfragen" in each.text for each in refusals)
    assert "▶" in replay.now.buttons
    await club.wait(minutes=1)
    assert "round.gif" in (await ann.click(replay, "animation:1")).files
    assert pools_used[ANIMATIONS] == 1


async def test_a_server_has_a_share_that_refused_requests_leave_alone(club, monkeypatch):
    share_of(monkeypatch, Cost.PAGE, 2, 3)
    ann, ben, cy = club.people[:3]
    answers = [await each.slash("leaderboard") for each in (ann, ann, ann, ann, ben, ben)]
    assert [each.ephemeral for each in answers] == [False, False, True, True, False, True]
    assert "more than 2 requests" in answers[2].text and "server has made 3" in answers[5].text
    elsewhere = cy.at(club.env.create_guild("Other").create_text_channel("games"))
    assert not (await elsewhere.slash("leaderboard")).ephemeral


async def test_moves_are_taken_when_every_share_is_used_up(club, monkeypatch):
    game = await club.start(2, "top-oder-flop")
    for cost in SHARES:
        monkeypatch.setitem(SHARES, cost, Share(0, 0))
    assert "more than 0 requests" in (await game.people[0].click(game.board, "Rules")).text
    await game.play(2)
    await game.play(2, dm=False)
    assert len((await game.stored()).moves) == 4


@pytest.mark.pictures
async def test_a_burst_keeps_another_person_waiting_for_one_picture_only(club, monkeypatch):
    ann, ben = club.people[:2]
    await club.set_up([ann, ben], LOST_AT_ONCE)
    anns, bens = await ann.slash("replay"), await ben.slash("replay")
    steps, run, bens_arrived = [], OPTIONAL.run, threading.Event()

    def noted(draw, board, *more):
        steps.append(len(board.log))
        if steps[-1] == 9:
            bens_arrived.set()
        return run(lambda: bens_arrived.wait(PATIENCE) and draw(board, *more))

    monkeypatch.setattr(OPTIONAL, "run", noted)
    PICTURES.clear()
    burst = [(ann, anns, f"step:1:{step}") for step in range(1, 6)]
    await all_at_once(club, [*burst, (ben, bens, "step:1:9")])
    assert len(steps) == 6 and 9 in steps[:2]


async def test_suggestions_stop_beyond_a_share(club, monkeypatch):
    share_of(monkeypatch, Cost.SUGGESTION, 2)
    offered = [await club.people[0].suggestions("puzzle", "date") for _ in range(3)]
    assert [bool(each) for each in offered] == [True, True, False]


@pytest.mark.processes
@pytest.mark.pictures
async def test_a_puzzle_is_found_in_a_process_and_its_refusal_comes_back(club, caplog):
    ann = club.people[0]
    puzzle = await ann.slash("puzzle")
    day = puzzle.ids("solve:")[0].rpartition(":")[0]
    presses = [(ann, puzzle, f"{day}:5d5d5d"), (ann, puzzle, "nonsense")]
    impossible, unknown = await all_at_once(club, presses)
    assert impossible.text == unknown.text
    assert "broke" not in caplog.text and multiprocessing.active_children()
