"""One hand for each player, where they last played; and a notice only for who isn't looking."""

import pytest

from bot.chat.ui.drawing import Drawing
from bot.games.record import Record
from tests.backstage import Stacked, game_with_places

ROUND = ("1u", "5u", "2u", "4u", "3u", "2d", "4u", "3d", "5d", "1d")


@pytest.fixture
async def game(club):
    """Ann opens, then Ben, then Cy. All have just been in the lobby."""
    club.env.bot.services.tables.factory.random = Stacked()
    return await club.start(3)


def the_hand(person):
    (hand,) = person.hands
    return hand


async def seconds_left(club, game):
    return ((await game.stored()).deadline - club.env.now()).total_seconds()


@pytest.mark.storage
async def test_a_hand_stays_after_its_move_and_follows_the_game(club, game):
    ann, ben, cy = game.people
    dealt = [the_hand(each).id for each in game.people]
    after = await ann.play(ann.hand, "4u")
    assert after.id == dealt[0] and "Your move is made" in after.text
    assert "` 1 ` ` 2 ` ` 3 ` ` 5 `" in after.text and "**Ben** to move" in after.text
    await ben.play(ben.hand, "5u")

    waiting = the_hand(ann)
    assert "**Ben**: 5 up → ledge 6" in waiting.text and "**Cy** to move" in waiting.text
    assert not [part for part in waiting.parts if part.get("custom_id", "")[:4] in ("move", "pick")]
    assert waiting.files["board.png"] == game.board.files["board.png"]
    await cy.play(cy.hand, "3u")
    assert "Your turn!" in ann.hand.text
    assert [the_hand(each).id for each in game.people] == dealt
    assert [len(each.notifications) for each in game.people] == [1, 1, 1]


@pytest.mark.parametrize("name", ["top-banana", "top-oder-flop"])
@pytest.mark.parametrize("text", [False, True])
async def test_the_buttons_stay_where_they_are_when_the_turn_comes(club, name, text):
    def layout(hand):
        rows = [[part["label"] for part in row["components"]] for row in hand.stored.components]
        return len(rows), rows[-1][:2], len(rows[-1])

    club.env.bot.services.tables.factory.random = Stacked()
    await club.people[1].slash("preferences", text=text)
    game = await club.start(2, name)
    await game.play(4 * (name == "top-oder-flop"))
    waiting = the_hand(game.people[1])
    await game.play(1)
    assert layout(waiting) == layout(game.people[1].hand)
    assert bool(waiting.files) != text and "Your cards" in waiting.text


@pytest.mark.slow
@pytest.mark.parametrize("name", ["top-banana", "top-oder-flop"])
@pytest.mark.parametrize("dm", [True, False])
async def test_a_game_of_four_who_are_all_there_is_quiet_and_cheap(club, name, dm):
    game = await club.start(4, name, **{"rounds": 2} if name == "top-banana" else {})
    await game.play(4, dm=dm)
    before = len(club.counted_requests())
    await game.play(30, dm=dm)
    assert (len(club.counted_requests()) - before) / 30 <= 1.1
    await game.play(dm=dm)

    on_board = [each for each in club.env.backend.interactions.values() if each.followup_ids]
    assert len(on_board) == (0 if dm else 4)  # each answers a press of My hand
    for person in game.people:
        assert len(person.notifications) == 1
        ends = [each.ephemeral for each in person.private if each.ids("rematch:")]
        assert person.hands == [] and ends == ([False] if dm else [True, False])


async def test_those_who_wait_cost_no_drawing_in_any_language(club, monkeypatch):
    for person, language in zip(club.people, ("de", "sv"), strict=False):
        await person.slash("preferences", language=language)
    game = await club.start(4, "top-oder-flop")
    drawn, data = set(), Drawing.data
    monkeypatch.setattr(Drawing, "data", lambda it, **how: drawn.add(it) or data(it, **how))
    await game.play(1)
    assert sorted(each.draw.__name__ for each in drawn) == ["draw_board", *["draw_turn"] * 2]


async def test_a_tap_uploads_no_picture_again(club):
    game = await club.start(2, "top-oder-flop")
    person = await game.on_turn()
    before = person.hand
    after = await person.click(before, before.ids("pick:")[0])
    assert after.ids("back:") and after.stored.attachments == before.stored.attachments


async def test_a_double_tap_makes_one_move_and_leaves_one_hand(club, game):
    ann = game.people[0]
    hand = ann.hand
    ann.tap(hand, "4 up → 4")
    ann.tap(hand, "5 up → 5")
    await club.env.settle()
    assert len((await game.stored()).moves) == 1
    assert [each.id for each in ann.private[-1:]] == [the_hand(ann).id] == [hand.id]
    assert "**Ben** to move" in hand.now.text


@pytest.mark.storage
async def test_a_hand_goes_where_its_player_last_played(club, game):
    ann, ben, cy = game.people
    board = game.board
    here = await ben.click(board, "My hand")
    assert here.ephemeral and ben.dms == [] and board.now.text == board.text
    await ann.play(ann.hand, "4u")
    assert ben.hand.id == here.id
    again = await ben.slash("hand")
    assert here.now is None and the_hand(ben).id == again.id
    await ben.play(again, "5u")
    await game.play_moves("3u", "2u")

    await club.wait(seconds=21)
    (notice,) = ben.dms
    assert again.now.ids("move:") == notice.ids("move:")
    await ben.move(notice)
    assert the_hand(ben).id == notice.id and "Your move is made" in notice.now.text

    moved = await cy.slash("hand", dm=True)
    assert not moved.ephemeral and [each.id for each in cy.dms] == [moved.id]


async def test_two_quick_presses_of_my_hand_leave_one(club, game):
    ben = game.people[1]
    for _ in range(2):
        ben.tap(game.board, "My hand")
    await club.env.settle()
    assert the_hand(ben).ephemeral


@pytest.mark.parametrize("how", ["off", "closed"])
async def test_without_dms_it_is_the_same_from_the_first_my_hand(club, how):
    club.env.bot.services.tables.factory.random = Stacked()
    ben = club.people[1]
    await ben.slash("preferences", dms=how != "off")
    if how == "closed":
        ben.close_dms()
    game = await club.start(2)
    await game.play_moves("4u")
    call = club.messages()[-1]
    assert call.pinged == [ben.id]
    hand = await ben.click(call, "My hand")
    await game.play_moves("5u", "3u")
    assert ben.hand.id == hand.id and len(club.messages()) == 1

    await club.wait(seconds=20)
    assert club.messages()[-1].pinged == [ben.id] and await seconds_left(club, game) == 180
    await game.play_moves("2u")
    assert len(club.messages()) == 1 and the_hand(ben).id == hand.id


@pytest.mark.storage
@pytest.mark.parametrize("restart", [False, True])
async def test_who_has_walked_away_gets_a_notice_and_a_full_turn_from_it(club, game, restart):
    ann, ben, _ = game.people
    await ann.play(ann.hand, "4u")
    edited, board = ben.hand, game.board
    assert f"<t:{int(club.env.now().timestamp()) + 200}:R>" in board.text
    await club.wait(seconds=15)
    assert len(ben.notifications) == 1
    await (club.restart(seconds=60) if restart else club.wait(seconds=5))

    assert edited.now is None and "Your turn!" in the_hand(ben).notification
    assert len(ben.notifications) == 2 and await seconds_left(club, game) == 180
    assert restart or game.board.text == board.text
    await club.wait(seconds=181)
    assert "Your turn" not in the_hand(ben).text and not ben.hand


async def test_who_taps_their_hand_on_turn_gets_no_notice(club, game):
    ann, ben, _ = game.people
    await ann.play(ann.hand, "4u")
    await ben.click(ben.hand, "As text")
    await club.wait(seconds=60)
    assert len(ben.notifications) == 1 and await seconds_left(club, game) == 140


@pytest.mark.parametrize(("pace", "seconds"), [("normal", 121), ("daily", 0)])
async def test_who_is_away_or_plays_daily_gets_the_notice_at_once(club, pace, seconds):
    club.env.bot.services.tables.factory.random = Stacked()
    game = await club.start(2, pace=pace)
    ben = game.people[1]
    await club.wait(seconds=seconds)
    await game.play_moves("4u")
    assert len(ben.notifications) == 2 and the_hand(ben).ids("move:")
    assert (await game.stored()).deadline


async def test_a_rounds_result_is_on_the_hand_and_a_message_only_for_who_is_away(club):
    ann, ben = people = club.people[:2]
    for away in (False, True):
        game = await club.set_up(people, Record("top-banana", 2, {}, (), ROUND[:-2]))
        await ann.play(await ann.click(await ann.slash("hand", dm=True), "As text"), ROUND[-2])
        await club.wait(seconds=130 * away)
        await ben.play(await ben.slash("hand"), ROUND[-1])
        for person in people:
            (hand,) = game.hands_of(person)
            assert "Round 1: 🔴 **Ann** gets 1 banana." in hand.text
        assert any("Round 1 is over" in each.text for each in ann.dms) == away
        await club.env.bot.services.tables.play.close(game.id, club.guild.id, "moderator")


@pytest.mark.storage
async def test_after_its_token_a_dm_is_edited_and_a_hand_in_the_channel_waits_for_a_tap(club):
    club.env.bot.services.tables.factory.random = Stacked()
    game = await club.start(4, pace="relaxed")
    ann, ben, _, di = game.people
    await ann.play(ann.hand, "4u")
    old = await di.click(game.board, "My hand")
    await club.wait(minutes=15)
    assert await club.sql("SELECT id FROM messages WHERE click IS NOT NULL") == []

    await ben.play(ben.hand, "5u")
    assert "**Cy** to move" in the_hand(ann).text and len(ann.notifications) == 1
    assert old.now.text == old.text
    assert "**Cy** to move" in (await di.click(old, "As text")).text
    await game.play_moves("3u")
    await club.wait(seconds=1)
    assert di.hand.id == old.id


async def test_a_refused_token_is_given_up_for_an_ordinary_edit(club, game):
    ann = game.people[0]
    hand = ann.hand
    club.env.inject_error("PATCH", "/webhooks/*", status=401, code=50027, times=1)
    await ann.play(hand, "4u")
    assert "Your move is made" in hand.now.text and the_hand(ann).id == hand.id


@pytest.mark.parametrize("known", [False, True])
async def test_a_dismissed_hand_stays_away_and_its_player_still_gets_the_notice(club, game, known):
    """Discord may go on taking edits of it, or say that it is gone."""
    ann, ben, _ = game.people
    hand = await ben.click(game.board, "My hand")
    if known:
        club.env.backend.delete_message(hand.channel_id, hand.id)
    await ann.play(ann.hand, "4u")
    assert len(ben.hands) == (not known)
    await club.wait(seconds=20)
    assert ben.dms[-1].ids("move:") and await seconds_left(club, game) == 180
    await ben.click(game.board, "My hand")
    assert the_hand(ben).ephemeral and the_hand(ben).ids("move:")


@pytest.mark.storage
async def test_each_of_two_tables_has_its_own_hand_and_knows_only_its_own_touches(club, game):
    ann, ben, _ = game.people
    elsewhere = club.guild.create_text_channel("more")
    other = await club.start([ann.at(elsewhere), ben.at(elsewhere)])
    await club.wait(seconds=130)
    here = await ben.click(game.board, "My hand")
    sent = len(ben.notifications)
    await game.play_moves("4u")
    await other.play_moves("2u")

    assert len(ben.notifications) == sent + 1
    assert [each.id for each in game.hands_of(ben)] == [here.id]
    after = await ben.move(here.now)
    following = await ben.click(after, "Next game")
    assert following.ids(f"move:{other.id}:") and len(ben.hands) == 2


async def test_as_text_lasts_while_the_game_goes_on(game):
    ben = game.people[1]
    await ben.click(the_hand(ben), "As text")
    await game.play(3)
    assert not the_hand(ben).files and "played" in the_hand(ben).text
    assert (await ben.click(the_hand(ben), "As picture")).files


async def test_who_is_away_at_the_end_is_told_and_loses_their_hand(club):
    game = await club.finish(club.people[:2], game_with_places(1, 2, name="top-banana", rounds=1))
    away, _ = game.people
    assert len(away.dms) == 1 and away.dms[0].ids("rematch:")
    assert [each.hands for each in game.people] == [[], []]
