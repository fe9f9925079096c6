"""Pictures are drawn once, in processes."""

import multiprocessing

import pytest
from PIL import Image

from bot.chat.ui.drawing import PICTURES
from bot.jobs.pool import stop_shared_pools
from tests import shortcuts
from tests.backstage import game_with_places

pytestmark = pytest.mark.pictures


@pytest.mark.slow
async def test_each_board_is_drawn_once_for_the_channel_and_the_hand(club, monkeypatch):
    game = await club.start(2)
    drawn, save = [], Image.Image.save
    monkeypatch.setattr(Image.Image, "save", lambda *a, **k: drawn.append(save(*a, **k)))
    PICTURES.clear()
    await game.play(11)
    assert len(drawn) == 11 + 1  # and the round's result


@pytest.mark.parametrize("name", ["top-banana", "top-oder-flop"])
@pytest.mark.processes
async def test_a_process_draws_each_kind_of_picture_as_a_thread_does(club, name, monkeypatch):
    ann, ben = club.people[:2]
    club.locales = {ann.id: "de"}
    await club.set_up([ann, ben], game_with_places(1, 2, name=name))
    game = await club.start([ann, ben], name)

    async def pictures():
        PICTURES.clear()
        replay = await ann.slash("replay")
        screens = [replay, *[await ann.slash(each) for each in ("hand", "leaderboard", "profile")]]
        screens += [await ann.click(replay, each) for each in replay.ids("animation:")]
        screens.append(await ann.click(replay, replay.ids("step:")[-1]))
        elsewhere = ann.at(club.guild.create_text_channel("more"))
        screens.append((await club.lobby([elsewhere], name)).board)
        assert all(screen.files for screen in screens)
        return [screen.files for screen in screens]

    in_processes = await pictures()
    assert multiprocessing.active_children()
    shortcuts.work_in_threads(monkeypatch)
    await stop_shared_pools()
    assert await pictures() == in_processes
    assert not multiprocessing.active_children()
    await game.play(1)


@pytest.mark.processes
async def test_a_killed_drawing_process_costs_no_picture(club, caplog):
    PICTURES.clear()
    game = await club.start(2)
    multiprocessing.active_children()[0].kill()
    await game.play(3)
    assert "will be replaced" in caplog.text and multiprocessing.active_children()
    assert game.board.files == (await game.on_turn()).hand.files
    assert await game.unsent() == []
