"""A control that is pressed when it no longer fits says why, and changes nothing."""

from bot.locales import words
from tests.chat.erasing import dump
from tests.chat.teaching import forge


async def assert_refused(club, person, reasons):
    for control, reason in reasons.items():
        before = await dump(club)
        assert words()(f"refused-{reason}") in (await forge(person, control)).text, control
        assert await dump(club) == before, control


async def test_at_a_lobby(club):
    ann, ben = club.people[:2]
    lobby = (await club.lobby([ann, ben])).id
    reasons = {
        f"join:{lobby}": "already-seated",
        f"watch:{lobby}": "not-started",
        f"rematch:{lobby}": "still-running",
        f"uninvite:{lobby}:999": "invitation-gone",
        f"piece:{lobby}:walrus": "unknown-control",
        f"practiceagain:{lobby}": "not-seated",
    }
    await assert_refused(club, ann, reasons)


async def test_at_a_running_game(club):
    game = await club.start(2)
    await assert_refused(club, await game.on_turn(), {f"resume:{game.id}": "not-paused"})


async def test_for_what_does_not_exist(club):
    ann, ben = club.people[:2]
    await club.start([ben, club.people[2]])
    reasons = {
        "practice:chess:1:easy": "unknown-control",
        f"challenge:{ben.id}:normal:chess": "unknown-control",
        "signup:999": "no-such-event",
        "signoff:999": "no-such-event",
        "end:999": "no-such-table",
    }
    await assert_refused(club, ann, reasons)
