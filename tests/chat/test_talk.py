"""Table talk, through the real buttons."""

import json
from collections import Counter
from dataclasses import replace

import pytest
from discord import ButtonStyle

from benchmarks.simplicity import counting
from bot.chat.tables.screens.board import board
from bot.chat.tables.screens.hand import hand as hand_screen
from bot.chat.tables.screens.talk import composer
from bot.chat.ui.screen import PHONE_LABEL_LIMIT
from bot.computer.top_oder_flop import talk as computer_talk
from bot.games.record import Record, summary
from bot.locales import LANGUAGES
from bot.locales import words as words_of
from bot.tables import facts
from bot.tables.turns.talk import speaker_mark
from tests.chat.nights import Night
from tests.chat.teaching import buttons_of
from tests.chat.test_sizes import assert_within_limits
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


async def say(person, message, *taps):
    """A tap is a label, or how an id ends."""
    screen = await person.click(message.now, "Say…")
    for tap in taps:
        ends = [id for id in screen.ids("say:") if id.endswith(tap)]
        screen = await person.click(screen, tap if tap in screen.buttons else ends[0])
    return screen


async def compose(person, game, *taps):
    return await say(person, game.board, *taps)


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
    await game.miss()
    assert "“I'll spare Astro Cat.” ⌛ lapsed" in game.board.text
    assert facts.record_of(await game.stored()).auto == {6}


async def test_nothing_that_others_see_or_can_time_tells_a_true_claim_from_a_bluff(club):
    one = random_game(GAME, 2, moves=20)
    shares = [each.replay().players[0].share_of for each in (one, twin(one, viewer=1))]
    film = next(film for film in range(5) if shares[0](film) != shares[1](film))
    number = max(share(film) for share in shares)
    seen, work = [], []
    for at, record in enumerate((one, twin(one, viewer=1))):
        channel = club.guild.create_text_channel(f"games-{at}")
        ann, ben = (person.at(channel) for person in club.people[:2])
        game = await club.set_up([ann, ben], record)
        await club.restart()
        numbers = await compose(ann, game, f"pick:{'ABCDE'[film]}", "At least…")
        sent = len(club.env.http_requests)
        with counting() as counts:
            await ann.click(numbers, str(number))
        requests = [each.method for each in club.env.http_requests[sent:]]
        table = await game.stored()
        wait = table.due_at - table.waiting_since
        work.append((Counter(counts.statements), counts.commits, Counter(requests), wait))
        screens = game.board, await compose(ben, game)
        seen.append(
            [
                [line for line in screen.text.splitlines() if "💬" in line]
                + [id.replace(f":{game.id}", "", 1) for id in screen.ids("say:")]
                for screen in screens
            ]
        )
    assert seen[0] == seen[1] and f"at least {number}" in seen[0][0][0]
    assert work[0] == work[1] and all(work[0])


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


def marked(hand):
    """A move by its emoji, and a pick by its colour."""
    green = {
        part["custom_id"] for part in hand.parts if part.get("style") == ButtonStyle.success.value
    }
    shaken = {part["custom_id"] for part in hand.parts if part.get("emoji", {}).get("name") == "🤝"}
    return shaken | green.intersection(hand.ids("pick:"))


@pytest.mark.parametrize("dm", [True, False])
async def test_an_offer_is_answered_on_the_hand_and_every_hand_hears_it(club, dm):
    game, (ann, ben, cy, *_) = await opened(club), club.people
    hands = [await person.slash("hand", dm=dm) for person in (ann, ben, cy)]
    await compose(ann, game, *offer("Cy"))
    line = "**Ann** to **Cy**: “If you spare Astro Cat, I'll spare Big Wave.”"
    assert all(line in hand.now.text for hand in hands)
    assert ["Accept" in hand.now.buttons for hand in hands] == [False, False, True]

    asked = hands[2].now
    answered = await cy.click(asked, "Accept")
    assert answered.id == asked.id and not {"Accept", "Decline"} & set(answered.buttons)
    assert "“Deal. I'll spare Astro Cat.”" in hands[1].now.text
    assert "You promised: “I'll spare Big Wave.”" in hands[0].now.text
    assert "no longer open" in (await cy.click(asked, "Decline")).text
    assert len(await stored_talk(game)) == 2


async def test_say_on_the_hand_leaves_the_hand_and_a_half_made_move_alone(club):
    game, (ann, ben, *_) = await opened(club), club.people
    hand = await ann.click(ann.hand, ann.hand.ids("pick:")[0])
    screen = await ann.click(hand, "Say…")
    assert screen.ephemeral and screen.id != hand.id
    for tap in CLAIM:
        screen = await ann.click(screen, tap)
    assert hand.now.buttons == hand.buttons
    await compose(ben, game, *offer("Ann"))
    assert (await ann.click(hand.now, "Decline")).buttons == hand.buttons


@pytest.mark.parametrize("deed", ["Back it", "Sink it", "Spare it"])
@pytest.mark.slow
async def test_the_hand_marks_exactly_the_ways_that_keep_a_promise(club, deed):
    game, ann = await opened(club, moves=12), club.people[0]
    card = next(card for card in facts.state_of(await game.stored()).players[0].cards if card.films)
    await compose(ann, game, f"pick:{'ABCDE'[card.films[0]]}", deed)
    state = facts.state_of(await game.stored())

    async def leads_to_keeping(hand, id):
        if id.startswith("move:"):
            keeps = state.play(id.split(":")[-1]).stamps == ("kept",)
        else:
            deeper = await ann.click(hand, id)
            assert "You promised" in deeper.text
            keeps = any([await leads_to_keeping(deeper, e) for e in deeper.ids("pick:", "move:")])
        assert (id in marked(hand)) == keeps, id
        return keeps

    hand = ann.hand
    assert any([await leads_to_keeping(hand, id) for id in hand.ids("pick:")])


async def test_the_hand_says_when_no_move_keeps_every_promise(club):
    game, ann = await opened(club), club.people[0]
    await compose(ann, game, CAT, "Sink it")
    await compose(ann, game, CAT, "Spare it")
    assert "No move keeps all of it." in ann.hand.text


@pytest.mark.parametrize("language", LANGUAGES)
async def test_the_fullest_screens_with_talk_are_within_discords_limits(club, language):
    people = [club.person(f"{number}{'*' * 31}") for number in range(5)]
    game = await club.set_up(people, random_game(GAME, 5, moves=10))
    talk = club.backstage.services.tables.talk
    for seat, person in enumerate(people):
        for words in ("promise spare E", "offer 0 spare E spare E" if seat else "promise back A"):
            table = await game.stored()
            await talk.say(game.id, person.id, speaker_mark(table, table.seats[seat]), words)
    table, say, now = await game.stored(), words_of(language), club.env.now()
    screens = [board(table, say, now), composer(table, table.seats[0], say)]
    for pictures in (True, False):
        screens += [
            hand_screen(table, seat, say, now, pictures=pictures) for seat in table.seats[:2]
        ]
    table.talk = []
    paths = (), ("A",), ("A", "least"), ("1",), ("1", "back A")
    screens += [composer(table, table.seats[0], say, path) for path in paths]
    for screen in screens:
        assert_within_limits(screen)
        assert max(len(button.label) for button in buttons_of(screen)) <= PHONE_LABEL_LIMIT


async def practice(club, **options):
    """Ann's hand, just after the opening."""
    ann = club.people[0]
    hand = await ann.slash("practice", game=GAME, dm=True, **options)
    for _ in range(2):
        await ann.move(hand.now)
    return ann, hand.now


async def test_undo_takes_back_what_was_said_since_and_opens_a_promise_again(club):
    ann, hand = await practice(club)
    await say(ann, hand, *PROMISE)
    await ann.move(hand.now)
    await say(ann, hand, *CLAIM)
    film = await say(ann, hand, WAVE)
    await ann.click(hand.now, "Undo")
    assert await club.sql("SELECT says FROM talk WHERE seat = 0") == [("promise spare A",)]
    assert "You promised" in hand.now.text
    assert "moved or spoken since" in (await ann.click(film, "Back it")).text


async def test_an_offer_that_a_restart_interrupts_is_still_answered(club):
    ann, hand = await practice(club)
    tables = club.backstage.services.tables
    table = await tables.finder.table(1)
    mark = speaker_mark(table, table.seats[0])
    await tables.talk.say(1, ann.id, mark, "offer 1 spare A spare A")
    await club.restart()
    assert "**Computer** to **Ann**: “Deal. I'll spare Astro Cat.”" in hand.now.text


async def test_a_computer_speaks_with_its_move(club, monkeypatch):
    monkeypatch.setattr(computer_talk, "OFFERS", 1)
    monkeypatch.setattr(computer_talk, "CLAIMS", 1)
    ann, hand = await practice(club)
    while "💬 **Computer**" not in hand.now.text:
        await ann.move(hand.now)
    assert await club.sql("SELECT seat FROM talk") == [(1,)]


@pytest.mark.slow
async def test_practice_events_and_rematches_go_without_if_asked(club):
    _, hand = await practice(club, talk=False)
    assert "Say…" not in hand.buttons
    night = await Night.plan(club, 2, game=GAME, talk=False)
    assert "no table talk" in night.poster.text
    await night.start()
    game = await club.start(club.people[1:3], GAME, talk=False)
    question = await club.people[1].slash("leave")
    await club.people[1].click(question, next(iter(question.buttons)))
    await club.people[2].click(game.board, "Rematch")
    assert await club.sql("SELECT count(*) FROM tables WHERE no_talk") == [(4,)]
