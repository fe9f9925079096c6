"""Tables that fill while nobody watches, and invitations that nobody saw in time."""

import pytest

from tests.backstage import game_with_places
from tests.chat.slow import on_another_server


async def challenge(host, guest, **options):
    return await host.slash("challenge", member=guest, game="top-banana", **options)


def last(club):
    return club.messages(last=1)[0]


async def tables(club):
    return await club.sql("SELECT pace, status, ending FROM tables ORDER BY id")


@pytest.mark.storage
@pytest.mark.parametrize("dms", [True, False])
async def test_a_host_who_is_away_is_told_of_a_guest_and_starts_from_there(club, dms):
    ann, ben, cy = club.people[:3]
    await ann.slash("preferences", dms=dms)
    game = await club.lobby([ann])
    await club.wait(minutes=10)
    news = []
    for guest in (ben, cy):
        await guest.click(game.board, "Join")
        news.append(ann.dms[-1] if dms else last(club))
        assert f"{guest.name} has joined your table" in news[-1].notification
        assert dms or news[-1].pinged == [ann.id]
    first, told = news
    await cy.click(game.board, "Leave")
    assert first.now is None and "Ben has joined" in told.now.text and "Cy" not in told.now.text
    await club.restart()
    await ann.click(told.now, "Start")
    assert "My hand" in game.board.buttons and told.now is None


@pytest.mark.parametrize("stays", [True, False])
async def test_a_host_who_was_just_there_is_told_only_if_they_do_nothing_more(club, stays):
    game = await club.lobby(2)
    ann = game.people[0]
    await club.wait(minutes=1)
    assert ann.dms == []
    if stays:
        await ann.click(game.board, "Add computer")
    await club.restart(minutes=5)
    await club.wait(seconds=1)
    assert [each.notification.startswith("Ben has joined") for each in ann.dms] == [True] * (
        not stays
    )
    assert (await game.stored()).status == "lobby"


async def test_a_guest_who_comes_and_goes_cannot_keep_ringing(club):
    game = await club.lobby(1)
    ann, ben = club.people[:2]
    await club.wait(minutes=3)
    told = []
    for _ in range(6):
        await ben.click(game.board, "Join")
        told += ann.dms
        await ben.click(game.board, "Leave")
    assert len(told) == 4 and ann.dms == []


@pytest.mark.parametrize("last_seat", ["Join", "Add computer"])
async def test_a_daily_lobby_starts_once_it_is_full(club, last_seat):
    game = await club.lobby(3, pace="daily")
    assert "starts by itself" in game.board.text
    await club.people[3 if last_seat == "Join" else 0].click(game.board, last_seat)
    assert "My hand" in game.board.buttons


@pytest.mark.parametrize(("people", "status"), [(1, "over"), (2, "playing")])
async def test_a_daily_lobby_whose_time_runs_out_starts_if_it_can(club, people, status):
    game = await club.lobby(people, pace="daily")
    await club.wait(days=3, minutes=-1)
    assert (await game.stored()).status == "lobby"
    await club.wait(minutes=1)
    assert (await game.stored()).status == status
    assert any(each.hand for each in game.people) == (status == "playing")


@pytest.mark.storage
@pytest.mark.slow
async def test_between_people_who_have_played_only_a_refusal_makes_them_wait(club):
    ann, ben = club.people[:2]
    await club.finish([ann, ben], game_with_places(1, 2))
    for _ in range(2):
        assert "challenge is out" in (await challenge(ann, ben)).text
        assert last(club).pinged == [ben.id]
        await club.wait(minutes=15)
    for _ in range(2):
        assert "challenge is out" in (await challenge(ann, ben)).text
        await ann.click(last(club), "Withdraw")
    await challenge(ann, ben)
    await ben.click(last(club), "Decline")
    await club.restart(minutes=59)
    assert "hasn't accepted" in (await challenge(ann, ben)).text
    await club.wait(minutes=1)
    assert "challenge is out" in (await challenge(ann, ben)).text


@pytest.mark.storage
@pytest.mark.parametrize("have_played", [True, False])
async def test_a_lapsed_challenge_is_made_daily_once_and_pings_no_stranger(club, have_played):
    ann, ben = club.people[:2]
    if have_played:
        await club.finish([ann, ben], game_with_places(1, 2))
    await challenge(ann, ben)
    await club.wait(minutes=15)
    offer, board = ann.dms[-1], last(club)
    assert "Only the host" in (await ben.click(board, "Make it daily")).text
    await club.restart()
    assert "challenge is out" in (await ann.click(offer, "Make it daily")).text
    asked = last(club)
    assert asked.pinged == [ben.id] * have_played and "24 hours" in asked.text
    assert offer.now is None and not board.now.buttons
    assert "no longer stands" in (await ann.click(board, "Make it daily")).text
    await club.restart(hours=23)
    await ben.click(asked, "Accept")
    assert (await tables(club))[-2:] == [
        ("normal", "over", "made-daily"),
        ("daily", "playing", None),
    ]


async def test_an_old_offer_does_not_get_round_a_later_refusal(club):
    ann, ben = club.people[:2]
    await challenge(ann, ben)
    await club.wait(minutes=15)
    offer = ann.dms[-1]
    await club.wait(hours=1)
    await challenge(ann, ben, pace="daily")
    await ben.click(last(club), "Decline")
    assert not ann.dms[-1].buttons
    assert "hasn't accepted" in (await ann.click(offer, "Make it daily")).text
    assert "Make it daily" in offer.now.buttons and len(await tables(club)) == 2


async def test_an_erased_guest_leaves_the_news_of_their_answer(club):
    ann, zelda = club.people[0], club.person("Zelda-Quux")
    await challenge(ann, zelda)
    await club.wait(minutes=15)
    assert "Zelda" in ann.dms[-1].text
    question = await zelda.click(await zelda.slash("privacy"), "Erase my data")
    await zelda.click(question, "Yes, erase everything")
    assert ann.dms == [] and not last(club).buttons


@pytest.mark.storage
async def test_tables_lists_the_invitations_that_wait_with_their_buttons(club):
    ann, ben, cy = club.people[:3]
    far_cy, far_ben = on_another_server(club, cy, ben)
    await challenge(far_cy, far_ben, pace="daily")
    lobby = await club.lobby([ann], first=ben)
    await ann.click(lobby.board, "Just for fun")
    here = await ben.slash("tables")
    assert list(here.buttons) == ["Accept", "Decline"]
    assert "Ann invites you" in here.text and "Just for fun" in here.text
    assert not (await cy.slash("tables")).ids("accept:")

    everywhere = await ben.slash("tables", dm=True)
    assert everywhere.ids("accept:") == ["accept:2", "accept:1"]
    left = await ben.click(await ben.click(everywhere, "turndown:2"), "All tables")
    assert left.ids("accept:") == ["accept:1"]
    assert "You have a seat" in (await ben.click(left, "Accept")).text
    assert (await tables(club))[0] == ("daily", "playing", None)
