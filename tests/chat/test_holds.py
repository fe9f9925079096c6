"""A table that can't be read is held, and goes on once it can."""

from datetime import timedelta

import pytest

from tests.chat.erasing import dump, erase
from tests.chat.moderating import LOCALES, speak

pytestmark = pytest.mark.storage

ON_HOLD = "This table is on hold"
DAMAGE = "UPDATE tables SET options = '{' || options WHERE id = :id"
MEND = "UPDATE tables SET options = substr(options, 2) WHERE id = :id"


def notices(messages):
    return [each for each in messages if ON_HOLD in each.text]


@pytest.fixture
async def held(club, errors_logged):
    game = await club.start(2, pace="fast")
    await game.play(2)
    await club.sql(DAMAGE, id=game.id)
    await club.wait(seconds=45)
    assert errors_logged.pop().getMessage().startswith(f"Table {game.id} is damaged")
    return game


async def test_it_is_told_once_loses_no_turn_and_goes_on_when_mended(club, held):
    hand = next(dm for person in held.people for dm in person.dms if dm.ids("move:"))
    (mover,) = (each for each in held.people if hand.id in [dm.id for dm in each.dms])
    assert ON_HOLD in (await mover.move(hand)).text
    await club.restart(hours=3)
    await club.wait(minutes=25)
    for place in (club.messages(), *(each.dms for each in held.people)):
        assert len(notices(place)) == 1
    assert ON_HOLD in (await mover.slash("tables")).text

    await club.sql(MEND, id=held.id)
    await club.wait(minutes=5)
    table = await held.stored()
    assert [move.made_by for move in table.moves] == ["person"] * 2
    assert table.deadline - club.env.now() == timedelta(seconds=45)
    assert not notices([*club.messages(), *mover.dms])
    await held.play(2)


async def test_a_fault_in_the_code_ends_no_game(club, errors_logged, monkeypatch):
    game, lobby = await club.start(2), await club.lobby(club.people[2:4])
    mover = await game.on_turn()
    hand = mover.hand
    with monkeypatch.context() as bad_release:
        bad_release.setattr("bot.tables.repair.damage.TIMES", None)
        assert ON_HOLD in (await mover.move(hand)).text
        assert ON_HOLD in (await club.people[4].click(lobby.board, "Join")).text
        await club.wait(hours=1)
    assert ["TypeError at" in each.getMessage() for each in errors_logged] == [True, True]
    errors_logged.clear()
    await club.wait(minutes=10)
    await mover.move(await mover.slash("hand"))
    assert len((await game.stored()).moves) == 1
    assert (await lobby.stored()).status == "lobby"


async def test_a_lost_last_move_is_noticed(club, errors_logged):
    game = await club.start(2)
    await game.play(3)
    await club.sql("DELETE FROM moves WHERE number = 2")
    assert ON_HOLD in (await game.people[0].slash("hand")).text
    assert "its last move is missing" in errors_logged.pop().getMessage()


async def test_it_blocks_no_seat_and_its_players_can_end_it_together(club, held):
    ann, ben = held.people
    other = await club.start([ann, ben])
    await other.play(1)
    assert f"watch:{other.id}" in (await club.people[2].slash("tables")).ids("watch:")
    (notice,) = notices(club.messages())
    assert "not playing" in (await club.people[2].click(notice, "Agree to end")).text

    await ann.click(await ann.slash("end"), f"end:{held.id}")
    assert await club.sql("SELECT status FROM tables ORDER BY id") == [("playing",)] * 2
    await ben.click(notices(ben.dms)[0], "Agree to end")
    assert await club.sql("SELECT ending FROM tables ORDER BY id") == [("damaged",), (None,)]
    assert not notices([*club.messages(), *ann.dms])
    assert "closed with no result" in ann.dms[-1].text


@pytest.mark.parametrize("locale", LOCALES[1:])
async def test_a_moderator_can_end_it(club, held, locale):
    mod = club.person("Mod", moderator=True)
    say = speak(club, locale, mod)
    assert list((await mod.suggestions("admin end-table", "table")).values()) == [held.id]
    await mod.click(await mod.slash("admin end-table", table=held.id), say("button-end-table"))
    assert await club.sql("SELECT status, held FROM tables") == [("over", False)]


async def test_someone_who_is_erased_meanwhile_has_left_when_it_goes_on(club, held):
    ann, _ = held.people
    await erase(ann)
    assert str(ann.id) not in await dump(club)
    await club.sql(MEND, id=held.id)
    await club.wait(minutes=10)
    assert (await held.stored()).ending == "last-one-left"


async def test_its_owner_can_end_a_practice_game(club, errors_logged):
    ann = club.people[0]
    hand = await ann.slash("practice", game="top-banana")
    await club.sql(DAMAGE, id=1)
    assert ON_HOLD in (await ann.move(hand)).text
    errors_logged.pop()
    answer = await ann.click(await ann.slash("end"), "Yes, end the game")
    assert "closed with no result" in answer.text


async def test_whoever_is_erased_during_a_hold_leaves_the_lobby_once_it_goes_on(
    club, errors_logged
):
    ann, ben = club.people[:2]
    lobby = await club.lobby([ann, ben])
    await club.sql(DAMAGE, id=lobby.id)
    assert ON_HOLD in (await club.people[2].click(lobby.board, "Join")).text
    errors_logged.pop()
    await erase(ben)
    await club.sql(MEND, id=lobby.id)
    await club.wait(minutes=10)
    assert [seat.member.user_id for seat in (await lobby.stored()).seats] == [ann.id]
