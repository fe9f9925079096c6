"""Table talk, through the real buttons."""

import json
from dataclasses import replace

import pytest

from bot.games.record import Record, summary
from bot.tables import facts
from tests.games.builders import random_game, twin

GAME = "top-oder-flop"
CAT, WAVE = "🐱 Astro Cat", "🌊 Big Wave"
CLAIM = CAT, "At least…", "6"
PROMISE = CAT, "Spare it"


def offer(to, asks="spare A", gives="spare B"):
    return to, asks, gives


async def opened(club, players=3, moves=None, record=None):
    """A game just after its opening, with Ann on turn."""
    record = record or random_game(GAME, players, moves=moves or 2 * players)
    game = await club.set_up(club.people[:players], record)
    await club.restart()
    return game


async def compose(person, game, *taps):
    """A tap is a label, or how an id ends."""
    screen = await person.click(game.board, "Say…")
    for tap in taps:
        ends = [id for id in screen.ids(f"say:{game.id}") if id.endswith(tap)]
        screen = await person.click(screen, tap if tap in screen.buttons else ends[0])
    return screen


async def stored_talk(game):
    return [(each.after, each.seat, each.says) for each in (await game.stored()).talk]


async def a_share(game):
    """The player on turn lays one, which spares every film."""
    person, moves = await game.on_turn(), facts.state_of(await game.stored()).legal_moves()
    move = next(str(each) for each in moves if str(each).endswith("share"))
    await person.play(await person.slash("hand"), move)


async def test_a_claim_takes_three_taps_off_turn_and_shows_on_the_board(club):
    game, ben = await opened(club), club.people[1]
    numbers = await compose(ben, game, *CLAIM[:2])
    assert numbers.ephemeral and [*numbers.buttons.values()] == numbers.ids(f"say:{game.id}")
    said = await ben.click(numbers, "6")
    line = "**Ben**: “I have at least 6 in Astro Cat.”"
    assert line in said.text and line in game.board.text and not said.buttons
    assert await stored_talk(game) == [(6, 1, "claim A >= 6")]


async def test_a_promise_is_stamped_by_the_move_even_after_a_restart(club):
    game, ann = await opened(club), club.people[0]
    await compose(ann, game, *PROMISE)
    half_made = await compose(ann, game, WAVE)
    await club.restart()
    await ann.click(half_made, "Back it")
    await a_share(game)
    assert "“I'll spare Astro Cat.” ✅ kept" in game.board.text
    assert "“I'll back Big Wave.” 💔 broken" in game.board.text


async def test_a_fresh_stamp_comes_back_into_sight(club):
    game, (ann, ben, *_) = await opened(club), club.people
    await compose(ann, game, *PROMISE)
    await compose(ben, game, *CLAIM)
    await compose(ben, game, *PROMISE)
    assert "**Ann**: " not in game.board.text
    await a_share(game)
    assert "**Ann**: “I'll spare Astro Cat.” ✅ kept" in game.board.text


async def test_talk_notifies_nobody_and_touches_no_clock_and_no_move(club):
    game, (ann, ben, *_) = await opened(club), club.people
    hand, before = ann.hand, await game.stored()
    await club.wait(seconds=30)
    sent = len(club.counted_requests())
    await compose(ben, game, *offer("Ann"))
    await compose(ann, game, *CLAIM)
    assert {each.method for each in club.counted_requests()[sent:]} == {"PATCH"}
    assert (await game.stored()).deadline == before.deadline is not None
    await ann.move(hand)
    assert len((await game.stored()).moves) == 7


async def test_a_double_tap_says_it_once_and_a_third_saying_is_refused(club):
    game, ben = await opened(club), club.people[1]
    numbers = await compose(ben, game, *CLAIM[:2])
    await ben.click(numbers, "6")
    again = await ben.click(numbers, "6")
    assert "moved or spoken since" in again.text and CAT in again.buttons
    await compose(ben, game, *PROMISE)
    full = await compose(ben, game)
    assert "may speak twice" in full.text and not full.buttons
    assert len(await stored_talk(game)) == 2


async def test_a_promise_goes_stale_with_my_own_move_and_not_with_anothers(club):
    game, (ann, ben, *_) = await opened(club), club.people
    hers, his = await compose(ann, game, CAT), await compose(ben, game, CAT)
    await a_share(game)
    assert "moved or spoken since" in (await ann.click(hers, "Back it")).text
    await ben.click(his, "Back it")
    assert await stored_talk(game) == [(7, 1, "promise back A")]


async def test_an_old_accept_answers_no_later_offer(club):
    game, (ann, _, cy, *_) = await opened(club), club.people
    await compose(ann, game, *offer("Cy"))
    asked = await compose(cy, game)
    await a_share(game)
    await compose(ann, game, *offer("Cy", asks="sink A"))
    refused = await cy.click(asked, "Accept")
    assert "no longer open" in refused.text and len(await stored_talk(game)) == 2
    await cy.click(refused, "Decline")
    assert (await stored_talk(game))[-1] == (7, 2, "decline 0")


async def test_only_players_talk_and_only_between_the_opening_and_the_end(club):
    game, (ann, ben, cy, *_) = await opened(club, 2, moves=3), club.people
    assert "after the opening" in (await compose(ann, game)).text
    assert not (await compose(cy, game)).buttons
    await a_share(game)
    film = await compose(ann, game, CAT)
    await club.backstage.give_up(game.id, ben.id)
    assert "closed" in (await ann.click(film, "Back it")).text
    assert await stored_talk(game) == []


async def test_a_missed_turn_keeps_and_breaks_nothing(club):
    game = await opened(club)
    await compose(club.people[0], game, *PROMISE)
    await club.wait(minutes=4)
    assert "“I'll spare Astro Cat.” ⌛ lapsed" in game.board.text
    assert facts.record_of(await game.stored()).auto == {6}


async def test_nothing_that_others_see_tells_a_true_claim_from_a_bluff(club):
    one = random_game(GAME, 2, moves=20)
    shares = [each.replay().players[0].share_of for each in (one, twin(one, viewer=1))]
    film = next(film for film in range(5) if shares[0](film) != shares[1](film))
    number = max(share(film) for share in shares)
    seen = []
    for at, record in enumerate((one, twin(one, viewer=1))):
        channel = club.guild.create_text_channel(f"games-{at}")
        ann, ben = (person.at(channel) for person in club.people[:2])
        game = await club.set_up([ann, ben], record)
        await club.restart()
        await compose(ann, game, f"pick:{'ABCDE'[film]}", "At least…", str(number))
        screens = game.board, await compose(ben, game)
        seen.append(
            [
                [line for line in screen.text.splitlines() if "💬" in line]
                + [id.replace(f":{game.id}", "", 1) for id in screen.ids("say:")]
                for screen in screens
            ]
        )
    assert seen[0] == seen[1] and f"at least {number}" in seen[0][0][0]


async def test_talk_is_in_the_replay_the_record_and_the_download(club):
    record, (ann, ben, *_) = random_game(GAME, 2), club.people
    game = await opened(club, 2, record=replace(record, moves=record.moves[:-1]))
    await compose(ann, game, CAT, "At least…", "20")
    await compose(ben, game, CAT, "At most…", "20")
    mover = await game.on_turn()
    await mover.play(await mover.slash("hand"), record.moves[-1])
    await club.wait(minutes=1)

    replay = await ann.slash("replay")
    stored = Record.from_json(json.loads(replay.files[f"{GAME}-{game.id}.json"]))
    assert summary(stored, stored.replay())["stamps"] == ["bluff", "true"]
    step = await ann.click(await ann.click(replay, "⏭"), "◀")
    assert "“I have at least 20 in Astro Cat.” 🃏 bluff" in step.text

    download = await ann.click(await ann.slash("privacy"), "Download my data")
    data = json.loads(download.files["my-data.json"])
    assert [row["says"] for row in data["talk"]] == ["claim A >= 20"]


async def test_a_game_that_is_ended_without_a_result_calls_no_bluff(club):
    game = await opened(club, 2)
    await compose(club.people[0], game, CAT, "At least…", "20")
    await club.backstage.moves.close(game.id, club.guild.id, "moderator")
    assert facts.state_of(await game.stored()).stamps == ("lapsed",)


@pytest.mark.parametrize("talk", [True, False])
async def test_a_table_may_go_without_and_is_rated_all_the_same(club, talk):
    game = await club.start(2, GAME, talk=talk)
    assert ("Say…" in game.board.buttons, "no table talk" in game.board.text) == (talk, not talk)
    assert facts.is_rated(await game.stored())
    if not talk:
        record = club.people[0].tap(game.board, f"say:{game.id}")
        await club.env.settle()
        assert "without table talk" in club.answer(record).text


async def test_top_banana_has_no_talk(club):
    assert "Say…" not in (await club.start(2)).board.buttons


async def test_a_computer_answers_at_once_though_it_is_not_its_turn(club):
    game, ann = await club.start(1, GAME, computers=1), club.people[0]
    while len((await game.stored()).moves) < 4:
        await ann.move(await ann.slash("hand"))
    deadline = (await game.stored()).deadline
    said = await compose(ann, game, *offer("Computer"))
    assert "**Computer** to **Ann**" in said.text and "**Computer** to **Ann**" in game.board.text
    assert (await game.stored()).deadline == deadline
