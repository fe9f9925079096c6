"""The reveal: a film at a time for those who are there, and nothing that gives the result away."""

import re
from dataclasses import replace
from datetime import timedelta

import pytest

from bot.chat.games import top_oder_flop as kit
from bot.chat.games.kit import Cast
from bot.games.top_oder_flop.reveal import order
from bot.locales import words
from bot.pictures.top_oder_flop import draw_turned
from bot.tables import facts
from bot.tables.turns import reveal, timing
from tests.backstage import game_with_places
from tests.chat.moderating import crownings
from tests.chat.nights import Night
from tests.games.builders import film, investor, position

STEP, STEPS = 25, 6
RESULT = re.compile("👑|🥇|wins|🍌")
CAST = Cast(("Ann", "Ben", "Cy"), (), words(), markdown=False)


@pytest.fixture(autouse=True)
def long_steps(monkeypatch):
    """The simulation would run through shorter ones by itself."""
    for module in (timing, reveal):
        monkeypatch.setattr(module, "REVEAL_STEP", timedelta(seconds=STEP))


async def played_out(club, record=None, *, by_dm=(), in_channel=(), **table):
    """These are looking at their hands when the last move is made, and the others are away."""
    record = record or game_with_places(1, 2, 3)
    game = await club.set_up(club.people[:3], replace(record, moves=record.moves[:-1]), **table)
    await club.wait(seconds=150)
    hands = {person.id: await person.slash("hand", dm=True) for person in by_dm}
    hands |= {person.id: await person.slash("hand") for person in in_channel}
    mover = await game.on_turn()
    await mover.play(hands.get(mover.id) or await mover.slash("hand"), record.moves[-1])
    return game


def in_turn_order(club):
    """From the one who makes the last move."""
    last = game_with_places(1, 2, 3).replay().log[-1].seat
    return [club.people[(last + step) % 3] for step in range(3)]


@pytest.mark.storage
async def test_the_films_are_turned_over_in_one_message_and_the_away_get_the_ending_at_once(club):
    mover, by_dm, away = in_turn_order(club)
    game = await played_out(club, by_dm=[by_dm], in_channel=[mover])
    assert len(await club.sql("SELECT * FROM results")) == 3
    assert "**Ann** · " in away.dms[-1].text and "(+5 🍌)" in away.dms[-1].text

    shown = [game.board, mover.private[-1], by_dm.private[-1]]
    assert [each.ephemeral for each in shown] == [False, True, False]
    count = len(club.messages()), len(by_dm.private)
    for film_number in (None, *order(facts.public_view(await game.stored()))):
        for each in (each.now for each in shown):
            assert list(each.buttons) == ["Skip"] and set(each.files) == {"reveal.png"}
            turned = [] if film_number is None else [words()(f"film-{film_number}")]
            assert re.findall(r"\*\*(.*) is worth", each.text) == turned
        for each in (*club.messages(), *mover.private, *by_dm.private):
            assert not RESULT.search(" ".join([each.text, *each.alt_texts])), each
        await club.wait(seconds=STEP)

    for each in shown:
        assert "(+5 🍌)" in each.now.text and "Rematch" in each.now.buttons
    assert (len(club.messages()), len(by_dm.private)) == count
    assert "Ann wins" in mover.dms[-1].text  # since a hand in the channel won't last
    assert (await game.stored()).due_at is None


async def test_skip_is_for_whoever_presses_it(club):
    one, two, three = people = club.people[:3]
    game = await played_out(club, by_dm=people)
    for person in (club.people[3], one):
        ending = await person.click(game.board, "Skip")
        assert ending.ephemeral and "**Ann** wins" in ending.text
    assert "is worth" in (await one.click(ending, "Details")).text
    own = two.dms[-1]
    await two.click(own, "Skip")
    assert "Ann wins" in own.now.text and "Ann wins" in one.dms[-1].text

    board = game.board
    await club.wait(seconds=STEP)
    assert "Ann wins" in own.now.text
    for each in (game.board, three.dms[-1]):
        assert "is worth" in each.text and not RESULT.search(each.text)
    await club.wait(seconds=STEP * STEPS)
    assert "**Ann** wins" in (await three.click(board, "Skip")).text  # a late tap


async def test_no_command_gives_the_result_away(club):
    mover, _, away = in_turn_order(club)
    visitor, elsewhere = club.people[3], club.guild.create_text_channel("more")
    await played_out(club)
    for command in ("replay", "history", "profile", "leaderboard", "seasons"):
        for person in (mover.at(elsewhere), visitor):
            answer = await person.slash(command)
            assert answer.ephemeral and "No peeking" in answer.text
    for command in ("tables", "hand"):
        assert not RESULT.search((await mover.slash(command)).text)
    assert "🥇" in (await away.slash("history")).text
    assert "No peeking" in (await away.slash("leaderboard")).text  # which the channel would see
    assert "🥇" in (await visitor.at(elsewhere).slash("leaderboard")).text

    await club.wait(seconds=STEP * STEPS)
    assert "🥇" in (await mover.slash("history")).text


async def test_nothing_is_turned_over_before_it_is_paid(club, errors_logged):
    await club.sql("ALTER TABLE standings RENAME TO out_of_reach")
    game = await played_out(club)
    await club.wait(seconds=STEP)
    errors_logged.clear()
    assert "**Ann** wins" in game.board.text and "🍌" not in game.board.text


async def test_a_clock_that_is_set_back_holds_no_reveal_up(club):
    game = await played_out(club)
    await club.sql("UPDATE tables SET waiting_since = '2026-06-01 00:00:00'")
    await club.wait(seconds=STEP)
    assert "is worth" in game.board.text


@pytest.mark.storage
async def test_a_crowning_waits_for_the_reveal(club):
    await played_out(club)
    await club.env.bot.services.seasons.admin.end_season(club.guild.id, 1)
    await club.wait(seconds=STEP)
    assert crownings(club) == []
    await club.wait(minutes=4)
    assert "Ann" in crownings(club)[0].text


@pytest.mark.storage
async def test_a_restart_goes_straight_to_the_end(club):
    game = await played_out(club, by_dm=club.people[:3])
    await club.wait(seconds=STEP)
    shown = [game.board, *(person.dms[-1] for person in game.people)]
    await club.restart()
    assert all("(+5 🍌)" in each.now.text for each in shown)
    assert len(await club.sql("SELECT * FROM results")) == 3


async def test_a_daily_table_gets_the_ending_at_once(club):
    game = await played_out(club, by_dm=club.people[:3], pace="daily")
    assert all("(+5 🍌)" in each.text for each in (game.board, game.people[0].dms[-1]))


@pytest.mark.storage
@pytest.mark.slow
async def test_an_event_and_a_thread_s_card_wait_for_the_reveal(club):
    await club.env.bot.services.people.servers.configure(club.guild.id, wants_threads=True)
    night = await Night.begin(club, 3, game="top-oder-flop", games=2)
    (table,) = await night.tables()
    await night.play()
    (thread,) = club.channel.threads
    assert club.messages(thread)[-1].ids("skip:")
    assert not any(RESULT.search(each.text) for each in club.messages())
    assert not club.env.backend.get_channel(thread.id).thread_metadata.archived

    await club.wait(seconds=STEP * STEPS)
    (card,) = (each for each in club.messages() if each.ids(f"rematch:{table.id}"))
    assert "🥇" in card.text and "🥇" in night.poster.text
    assert club.env.backend.get_channel(thread.id).thread_metadata.archived


@pytest.mark.slow
async def test_a_practice_game_has_its_reveal_too(club):
    ann = club.people[0]
    hand = await ann.slash("practice", game="top-oder-flop", dm=True)
    while hand.now.ids("move:", "pick:"):
        await ann.move(hand.now)
    await club.wait(seconds=STEP)
    assert "is worth" in hand.now.text and not RESULT.search(hand.now.text)
    assert "No peeking" in (await ann.slash("replay")).text
    await ann.click(hand.now, "Skip")
    assert "Play again" in hand.now.buttons


def ended(*hidden):
    """Ann has bluffed about Astro Cat, and then lays one of these cards on it."""
    state = position(
        investor(" ".join(hidden), A=1, B=2), investor("up", A=3, C=1), investor("up", B=1, C=2),
        A=film("A5 AB2"), B=film("AB1"), C=film("CD2"),
    )  # fmt: skip
    return state.say(0, "claim A >= 6").play(f"{hidden[0]} A share").public_view()


def test_a_step_tells_the_shares_the_bluffs_and_the_running_score():
    board = ended("AB4")
    *_, told, running = kit.reveal(board, 5, CAST)
    assert told.splitlines() == [
        "🐱 Astro Cat is worth +7",
        "Shares: Ann 5 → +7, Ben 3 → +3",
        "🎭 Bluff! Ann said “at least 6”, and had 1 then.",
    ]
    assert told.splitlines()[-1] in kit.scoring(board, CAST)[0]  # for those who were away
    assert running == "💰 So far: Ann (+8), Ben (+4), Cy (+2)"
    assert kit.highlight(board, CAST).startswith("A bluff that paid: Ann lied about Astro Cat")


def test_a_picture_shows_nothing_of_the_films_that_are_yet_to_be_turned():
    names, say = CAST.names, words()
    won, lost = ended("AB4"), ended("AB1")
    assert won.reveal.places != lost.reveal.places

    def differ(*turned):
        return draw_turned(won, turned, names, say) != draw_turned(lost, turned, names, say)

    assert (differ(), differ(1, 2, 3, 4), differ(0)) == (False, False, True)
