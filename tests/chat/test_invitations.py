"""Challenges, invitations and rematches."""

import json

import discord
import pytest

from bot.tables.lobby.invite_limits import UNACCEPTED_AN_HOUR
from tests.backstage import game_with_places
from tests.club import Person


def last(club):
    return club.messages(last=1)[0]


async def challenge(club, host, guest, **options):
    """Returns the answer, and the channel's last message."""
    answer = await host.slash("challenge", member=guest, game="top-banana", **options)
    return answer, last(club) if club.messages(last=1) else None


async def invite(host, game, *guests):
    picker = await host.click(game.board, "Invite")
    return await host.click(picker, f"guests:{game.id}", [str(each.id) for each in guests])


async def tables(club):
    return await club.sql("SELECT status, ending FROM tables ORDER BY id")


@pytest.mark.storage
async def test_a_challenge_is_two_actions_even_across_a_restart(club):
    ann, ben, cy = club.people[:3]
    _, asked = await challenge(club, ann, ben, pace="fast")
    assert asked.notification.startswith(f"<@{ben.id}> Ann challenges you to Top Banana!")
    assert (asked.pinged, ben.dms) == ([ben.id], [])
    await club.restart(minutes=1)
    for label in ("Accept", "Decline"):
        assert "for someone else" in (await cy.click(asked, label)).text
    assert "Only the host, or" in (await cy.click(asked, "Withdraw")).text
    await ben.click(asked, "Accept")
    assert ann.hand or ben.hand
    (board,) = club.messages()
    assert "45 seconds" in board.text and "skill ratings" in board.text
    assert await club.sql("SELECT id FROM invitations") == []


async def test_the_apps_menu_asks_for_the_game_and_the_pace(club):
    ann, ben = club.people[:2]
    await ann.actor.context_menu(club.channel, "Challenge", ben.actor)
    asked = club.answer(next(reversed(club.env.backend.interactions.values())))
    asked = await ann.choose(asked, "Daily: 24 hours a turn")
    assert "challenge is out" in (await ann.click(asked, "Top oder Flop")).text
    assert asked.now is None
    await club.wait(hours=23)
    await ben.click(last(club), "Accept")
    assert await club.sql("SELECT game, pace, status FROM tables") == [
        ("top-oder-flop", "daily", "playing")
    ]


async def test_the_apps_menu_sends_one_challenge_however_often_it_is_tapped(club):
    ann, ben = club.people[:2]
    await ann.actor.context_menu(club.channel, "Challenge", ben.actor)
    asked = club.answer(next(reversed(club.env.backend.interactions.values())))
    asked = await ann.choose(asked, "Daily: 24 hours a turn")
    for _ in range(2):
        ann.tap(asked, "Top oder Flop")
    await club.env.settle()
    assert await tables(club) == [("lobby", None)]


@pytest.mark.storage
async def test_accepting_and_withdrawing_at_once_has_one_outcome(club):
    ann, ben = club.people[:2]
    _, asked = await challenge(club, ann, ben)
    ben.tap(asked, "Accept"), ann.tap(asked, "Withdraw"), ben.tap(asked, "Accept")
    await club.env.settle()
    assert await tables(club) in ([("playing", None)], [("over", "cancelled")])
    assert asked.now is None


async def test_two_who_challenge_each_other_get_one_game(club):
    ann, ben = club.people[:2]
    _, to_ben = await challenge(club, ann, ben)
    _, to_ann = await challenge(club, ben, ann)
    ben.tap(to_ben, "Accept"), ann.tap(to_ann, "Accept")
    await club.env.settle()
    assert sorted(await tables(club)) == [("over", "empty"), ("playing", None)]
    assert to_ann.now is to_ben.now is None


@pytest.mark.slow
async def test_refusals_and_silence_bar_repeats_for_longer_and_longer(club):
    ann, ben = club.people[:2]

    async def is_barred():
        before = len(await tables(club))
        answer, _ = await challenge(club, ann, ben)
        barred = "hasn't accepted your last" in answer.text
        assert len(await tables(club)) == before + (not barred)
        return barred

    assert not await is_barred()
    await ben.click(last(club), "Decline")
    assert "was declined" in last(club).text and "**Ben** declined" in ann.dms[-1].text
    await club.restart(minutes=59)
    assert await is_barred()
    elsewhere = ann.at(club.guild.create_text_channel("more"))
    assert "hasn't accepted" in (await invite(elsewhere, await club.lobby([elsewhere]), ben)).text
    await club.wait(minutes=1)
    assert not await is_barred()
    await club.restart(minutes=15)
    assert "lapsed without an answer" in last(club).text and "didn't answer" in ann.dms[-1].text
    await club.restart(hours=23)
    assert await is_barred()
    await club.restart(hours=1)
    assert not await is_barred()
    assert ben.dms == []
    await club.restart(minutes=15)
    await club.restart(days=30)
    assert await club.sql("SELECT id FROM invitations") == []


@pytest.mark.slow
async def test_one_withdrawal_is_forgiven_and_a_game_together_forgives_all(club):
    ann, ben = club.people[:2]
    for _ in range(2):
        _, asked = await challenge(club, ann, ben)
        await ann.click(asked, "Withdraw")
    assert await tables(club) == [("over", "cancelled")] * 2
    assert "hasn't accepted" in (await challenge(club, ann, ben))[0].text
    await club.wait(minutes=1)
    await club.finish([ann, ben], game_with_places(1, 2))
    assert "challenge is out" in (await challenge(club, ann, ben))[0].text


@pytest.mark.slow
async def test_nobody_mentions_the_whole_server_one_by_one(club):
    ann = club.people[0]
    for number in range(UNACCEPTED_AN_HOUR):
        _, asked = await challenge(club, ann, club.person(f"guest-{number}"))
        await ann.click(asked, "Withdraw")
    assert "10 of your invitations" in (await challenge(club, ann, club.people[1]))[0].text


async def test_who_cannot_be_challenged_is_refused_in_words(club):
    ann, ben, cy, di, ed = club.people
    robot = club.guild.add_member(club.env.create_user("robot", bot=True))
    hidden = {cy.actor: discord.PermissionOverwrite(view_channel=False)}
    ann = ann.at(club.guild.create_text_channel("room", overwrites=hidden))
    await club.lobby([di.at(ann.channel), ed.at(ann.channel)])
    await ben.click(await ben.slash("preferences"), "Turn challenges off")
    for guest, why in (
        (ann, "yourself"),
        (robot, "Bots don't play"),
        (cy, "can't see this channel"),
        (ben, "turned challenges and invitations off"),
        (di, "already sits at a table"),
    ):
        answer, _ = await challenge(club, ann, guest)
        assert answer.ephemeral and why in answer.text
    assert len(await tables(club)) == 1
    await ben.click(await ben.slash("preferences", dm=True), "Turn challenges on")
    assert "challenge is out" in (await challenge(club, ann, ben))[0].text


async def test_a_mention_brings_nobody_into_a_private_thread(club):
    ann, ben, cy = club.people[:3]
    backend = club.env.backend
    thread = backend.create_thread(club.channel.id, "secret", ann.id, type=12)
    for user_id in (ann.id, cy.id, club.env.bot.user.id):
        backend.add_thread_member(thread.id, user_id)
    await club.env.settle()
    ann = Person(club, ann.actor, type(club.channel)(club.env, club.guild, thread))
    assert "can't see this channel" in (await challenge(club, ann, ben))[0].text
    assert "challenge is out" in (await challenge(club, ann, cy))[0].text


@pytest.mark.slow
async def test_invited_people_have_their_seats_kept_until_they_answer(club):
    ann, ben, cy, di, ed = club.people
    game = await club.lobby(1, computers=1)
    assert "Join** first" in (await ed.click(game.board, "Invite")).text
    picker = await ann.click(game.board, "Invite")
    shown = club.channel.history(viewer=ann.actor)[-1]
    await ann.actor.select(shown, [ben.actor, cy.actor], custom_id=f"guests:{game.id}")
    assert picker.now.text.count("is invited") == 2
    to_ben, to_cy = club.messages(last=2)
    assert (to_ben.pinged, to_cy.pinged, ben.dms) == ([ben.id], [cy.id], [])
    assert "**Ben** · invited" in game.board.text and "Add computer" not in game.board.buttons
    assert "seats are kept" in (await di.click(game.board, "Join")).text
    await ben.click(game.board, "Join")  # as good as Accept
    await ann.choose(game.board, "Cy")
    assert to_ben.now is to_cy.now is None
    await invite(ben, game, di)
    await club.wait(minutes=15)
    assert "1 seat is free" in game.board.text and "**Di** didn't answer" in ann.dms[-1].text
    await invite(ann, game, ed)
    await ann.click(ann.dms[-1], "Start")
    assert [each.id for each in club.messages()] == [game.board.id]
    assert len((await game.stored()).seats) == 3 and len(ann.dms) == 1


@pytest.mark.slow
async def test_a_closed_table_takes_only_those_whom_the_host_invites(club):
    ann, ben, cy = club.people[:3]
    game = await club.lobby(2)
    assert "Only the host" in (await ben.click(game.board, "Close to others")).text
    await ann.click(game.board, "Close to others")
    assert "Only the host" in (await ben.click(game.board, "Invite")).text
    assert "only for those who are invited" in (await cy.click(game.board, "Join")).text
    await ann.choose(game.board, "Ben")
    await invite(ann, game, ben)  # a host may change their mind
    await ben.click(last(club), "Accept")
    await ann.click(game.board, "Open to others")
    await cy.click(game.board, "Join")
    assert len((await game.stored()).seats) == 3


async def test_the_named_opener_is_invited_and_erasure_forgets_that(club):
    ann, zelda = club.people[0], club.person("Zelda-Quux")
    game = await club.lobby([ann], first=zelda)
    asked = last(club)
    assert asked.pinged == [zelda.id] and "invited · opens" in game.board.text
    download = await zelda.click(await zelda.slash("privacy"), "Download my data")
    (stored,) = json.loads(download.files["my-data.json"])["invitations"]
    assert stored["table_id"] == game.id
    question = await zelda.click(await zelda.slash("privacy"), "Erase my data")
    await zelda.click(question, "Yes, erase everything")
    assert asked.now is None and "3 seats are free" in game.board.text
    assert await club.sql("SELECT id FROM invitations") == []


@pytest.mark.storage
@pytest.mark.slow
async def test_a_rematch_works_from_dms_alone(club):
    ann, ben, cy = club.people[:3]
    await club.finish([ann, ben, cy], game_with_places(1, 2, 3))
    await ben.click(await ben.slash("preferences"), "Turn challenges off")
    assert "starts once all have accepted" in (await ann.click(ann.dms[-1], "Rematch")).text
    await club.restart()
    asked = {each: each.dms[-1] for each in (ben, cy)}
    for person, message in asked.items():
        assert message.notification.startswith("Ann asks you to a rematch")
        person.tap(message, "Accept")
    await club.env.settle()
    assert (await tables(club))[-1] == ("playing", None)
    assert sum(bool(each.hand) for each in (ann, ben, cy)) == 1
    assert not any(message.now for message in asked.values())


@pytest.mark.slow
async def test_a_rematch_that_one_declines_is_left_to_its_host(club):
    ann, ben, cy = club.people[:3]
    old = await club.finish([ann, ben, cy], game_with_places(1, 2, 3))
    end = old.board
    await cy.slash("preferences", dms=False)
    await ann.click(end, "Rematch")
    to_cy = last(club)
    assert to_cy.pinged == [cy.id]
    await ben.click(ben.dms[-1], "Decline")
    assert "Start" not in ann.dms[-1].buttons
    await cy.click(to_cy, "Accept")
    told = ann.dms[-1]
    assert "**Ben** declined" in told.text and "Start" in told.buttons
    await ann.click(await ann.click(told, "Cancel table"), "Yes, cancel the table")
    before = len(ben.dms)
    assert f"<@{ben.id}> hasn't accepted" in (await ann.click(end, "Rematch")).text
    assert len(ben.dms) == before


@pytest.mark.slow
async def test_a_rematch_against_computers_starts_at_once(club):
    game = await club.start(1, computers=1)
    ann = game.people[0]
    await club.backstage.moves.close(game.id, club.guild.id, "moderator")
    await club.restart()
    await ann.click(game.board, "Rematch")
    assert (await tables(club))[-1] == ("playing", None) and ann.hand
