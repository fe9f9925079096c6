"""The bound on the notifications that one person can cause for another."""

import pytest

from bot.outbox.notifications import MOST
from tests.backstage import game_with_places
from tests.chat.erasing import erase


def dms_sent(club, person):
    path = f"/channels/{person.actor.user.dm_channel.id}/messages"
    return sum(each.method == "POST" and each.path == path for each in club.env.http_requests)


async def ask_and_withdraw(person, times):
    for number in range(times):
        answer = await person.slash(("end", "pause")[number % 2])
        await person.click(answer, answer.ids("withdraw:")[0])


@pytest.mark.storage
@pytest.mark.slow
async def test_requests_beyond_it_are_only_on_the_board_and_turns_still_come(club):
    game = await club.start(2, pace="daily")
    ann = await game.on_turn()
    (ben,) = (each for each in game.people if each is not ann)
    before = dms_sent(club, ben)
    await ask_and_withdraw(ann, MOST + 1)
    await club.restart()
    await ann.slash("pause")
    assert dms_sent(club, ben) - before == MOST
    assert "For a pause" in game.board.text

    await ben.click(game.board, "Decline the pause")
    assert "declined your request" in ann.dms[-1].text
    await ann.move(await ann.slash("hand"))
    assert ben.hand

    await club.wait(hours=1)
    await ben.move(ben.hand)
    await ann.slash("pause")
    assert "Shall we pause?" in ben.dms[-1].text


@pytest.mark.slow
async def test_invitations_share_it_through_an_erasure_and_can_still_be_accepted(club):
    ann, ben = club.people[:2]
    pinged = []
    for _ in range(MOST + 1):
        await erase(ann)  # which also forgets the invitations that were not accepted
        await ann.slash("challenge", member=ben, game="top-banana")
        (invitation,) = club.messages(last=1)
        pinged.append(invitation.pinged)
    assert pinged == [[ben.id]] * MOST + [[]]
    await ben.click(invitation, "Accept")
    assert await club.sql("SELECT count(*) FROM tables WHERE status = 'playing'") == [(1,)]


@pytest.mark.slow
async def test_rematches_that_are_accepted_do_not_use_it_up(club):
    ann, ben = people = club.people[:2]
    game = await club.finish(people, game_with_places(1, 2))
    for _ in range(MOST + 1):
        await ann.click(game.board, "Rematch")
        await ben.click(ben.dms[-1], "Accept")
        game.id += 1
        await club.backstage.moves.close(game.id, club.guild.id, "moderator")
        await club.restart()
    assert await club.sql("SELECT count(*) FROM tables") == [(MOST + 2,)]
