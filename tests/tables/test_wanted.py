"""The messages that a table wants. These tests need no database and no Discord."""

from datetime import UTC, datetime, timedelta

import pytest

from bot.outbox.wanted import Click, Post
from bot.tables.change import Happened
from bot.tables.terms import Vote
from bot.tables.wanted import wanted
from db.schema import Invitation, Member, MoveRow, Person, Seat, Table
from tests.games.builders import random_game

NOW, CHANNEL, THREAD = datetime(2026, 1, 1, tzinfo=UTC), 100, 200
ANN, BEN, CY = USERS = 11, 12, 13


def member(user_id):
    return Member(id=user_id, user_id=user_id, name=str(user_id), person=Person(id=user_id))


def table(people=2, moves=0, **columns):
    usual = {"status": "playing", "started_at": NOW, "place": "channel", "source": "play"}
    usual |= {"channel_id": CHANNEL, "board_channel_id": CHANNEL, "pace": "normal"}
    made = Table(
        id=1,
        game="top-banana",
        options="{}",
        deck="[]",
        removed=[],
        turn_offset=0,
        more_time=[],
        waiting_since=NOW,
        **usual | columns,
    )
    made.seats = [
        Seat(id=n, number=n, member=member(user), member_id=user, misses=0, votes={}, gains={})
        for n, user in enumerate(USERS[:people])
    ]
    played = random_game("top-banana", max(people, 2), moves=moves).moves
    made.moves = [MoveRow(n, n % people, move, "person") for n, move in enumerate(played)]
    return made


def lobby(**columns):
    return table(1, status="lobby", started_at=None, **columns)


def posted(table, **happened):
    """Each as its kind and where it goes, in order."""
    return [
        (each.kind, each.channel_id or list(each.people))
        for each in wanted(table, Happened(**happened))
        if each.post in (Post.ANEW, Post.ONCE)
    ]


def standing(table, **happened):
    return {each.key: each.digest for each in wanted(table, Happened(**happened))}


def edited(before, after):
    return {key[0] for key in before.keys() & after.keys() if before[key] != after[key]}


def kinds(table, **happened):
    return {kind for kind, _, _ in standing(table, **happened)}


@pytest.mark.parametrize("any_table", [lobby(), table(), table(status="over", ending="agreed")])
def test_when_nothing_has_happened_nobody_is_told_anything(any_table):
    assert posted(any_table) == []
    assert ("board", None, False) in standing(any_table)


def test_the_deal_sends_every_hand_and_a_notice_is_a_new_one():
    assert posted(table(), dealt=True, called=True) == [("hand", [ANN]), ("hand", [BEN])]
    after = table(moves=1)
    assert posted(after, called=True) == [("hand", [BEN])]
    assert ("call", 0, False) not in standing(after)
    assert edited(standing(table()), standing(after)) == {"board", "hand"}


def test_a_call_in_the_channel_stands_for_a_notice_until_the_next_is_sent():
    mine, other = (each for each in wanted(table(), Happened()) if each.kind == "hand")
    assert (mine.fallback, other.fallback) == (("call", CHANNEL), None)
    assert "call" in kinds(table()) - kinds(table(), called=True) - kinds(table(quiet=True))


def test_the_board_is_edited_only_for_a_deadline_that_it_did_not_expect():
    told_in = [standing(table(deadline=NOW + timedelta(seconds=180 + late))) for late in (1, 60)]
    assert [edited(standing(table()), each) for each in told_in] == [
        set(),
        {"board", "hand"},
    ]


def test_a_round_turns_the_board_into_its_result_and_tells_who_is_away():
    game = table(moves=10)
    happened = Happened(round_ended=True, looking=[game.seats[1]])
    result, board, *_ = wanted(game, happened)
    assert (result.kind, result.instead_of, board.post) == ("round", board.key, Post.IF_MISSING)
    assert ("round-result", [ANN]) in posted(game, **vars(happened))
    game.seats[0].in_channel = True
    assert ("round-result", []) in posted(game, **vars(happened))


def test_a_request_stands_for_as_long_as_somebody_asks():
    game = table(3)
    game.seats[0].votes = {"end": 0}
    asked = posted(game, asked=(game.seats[0], Vote.END))
    assert asked == [("asked-end", [BEN]), ("asked-end", [CY])]
    before, game.seats[1].votes = standing(game), {"end": 0}
    assert edited(before, standing(game)) == {"board", "asked-end"}
    assert ("asked-end", 1, False) in before.keys() - standing(game).keys()
    game.moves = table(3, moves=6).moves
    assert "asked-end" not in kinds(game)


def test_someone_who_leaves_loses_their_hand_and_the_others_are_told():
    game = table(3)
    game.seats[2].forfeit = "left"
    assert posted(game, seats_lost=[game.seats[2]]) == [
        ("forfeit", [CY]),
        ("seat-lost", [ANN, BEN]),
    ]
    assert ("hand", 2, True) not in standing(game)


def test_an_erased_name_leaves_every_message_that_stands():
    game = table(3)
    before, game.seats[2].member.name = standing(game), None
    assert edited(before, standing(game)) == {kind for kind, _, _ in before}


def test_the_end_leaves_only_the_board_and_is_sent_once_it_is_paid():
    over = table(status="over", ending="last-one-left")
    assert kinds(over) == {"board", "end"} and posted(over, ended=True) == []
    assert posted(over, paid=True) == [("end", [ANN]), ("end", [BEN])]
    before, over.voided_at = standing(over), NOW
    assert edited(before, standing(over)) == {"board", "end"}
    assert kinds(table(status="over", ending="channel-gone")) == {"end"}


def test_a_thread_is_asked_for_behind_the_card_and_archived_behind_the_board():
    dealt = wanted(table(wants_thread=True), Happened(dealt=True))
    assert [each.kind for each in dealt[:3]] == ["card", "open-thread", "board"]
    moved_in = {"wants_thread": True, "place": "thread", "board_channel_id": THREAD}
    over = wanted(table(status="over", ending="agreed", **moved_in), Happened(settled=True))
    places = [(each.kind, each.channel_id) for each in over[:3]]
    assert places == [("card", CHANNEL), ("board", THREAD), ("archive-thread", THREAD)]
    assert "card" not in kinds(table(wants_thread=True, thread_trouble="limit"))


def test_a_lobbys_invitations_and_calls_go_with_it():
    waiting = lobby()
    waiting.invitations = [Invitation(inviter=member(ANN), guest=member(BEN), guest_id=BEN)]
    guests = [waiting.invitations[0].guest]
    assert posted(waiting, invited=guests) == [("invitation", CHANNEL)]
    assert posted(waiting, invited=guests, rematch=True) == [("invitation", [BEN])]
    assert "role-call" in kinds(waiting) - kinds(lobby(closed=True))
    assert kinds(table(1, status="over", started_at=None, ending="idle")) == {"board"}


def test_a_private_table_has_one_message_which_follows_the_click():
    practice = table(place="private", channel_id=None, board_channel_id=None)
    click = Click("a-secret-token", "@original", True, True)
    (only,) = wanted(practice, Happened(tapped=(practice.seats[0], click), dealt=True))
    assert (only.people, only.click, only.post) == ([ANN, BEN], click, Post.IF_MISSING)
    assert "secret" not in repr(only)
