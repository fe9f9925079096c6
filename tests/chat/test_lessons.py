"""The coach's lessons."""

import re
from dataclasses import replace
from functools import partial
from random import Random

import pytest

from bot.chat.games.kit import Cast
from bot.chat.tables.screens import replay
from bot.chat.teaching.games import teacher_of
from bot.chat.teaching.lessons import Lessons
from bot.chat.ui.screen import Picture
from bot.computer import Lesson, review
from bot.computer.top_banana import hints as banana_hints
from bot.computer.top_banana.lines import lines_after
from bot.computer.top_banana.race import Race
from bot.computer.top_banana.search import Tree
from bot.computer.top_oder_flop import hints as film_hints
from bot.computer.top_oder_flop.foresight import Fate, Foresight
from bot.games import GAMES
from bot.games.record import Record
from bot.locales import LANGUAGES, words
from bot.tables import facts
from bot.tables.terms import Ending
from tests.backstage import Stacked, game_with_places
from tests.chat.teaching import assert_fits_a_phone, buttons_of, forge, tap_out
from tests.chat.test_replay import LOST_AT_ONCE
from tests.games.builders import film, investor, position, random_game, twin


@pytest.fixture
def searches(club, monkeypatch):
    """For each review that the bot runs, how many moves it judges."""
    thinkers, judged = club.env.bot.services.core.thinkers, []
    real = thinkers.review

    async def counted(record, seed, skipped):
        judged.append(len(record.moves) - len(skipped))
        return await real(record, seed, skipped)

    monkeypatch.setattr(thinkers, "review", counted)
    return judged


async def ask_the_coach(person):
    return await person.click(await person.slash("replay"), "Ask the coach")


async def attempt(person, screen, move):
    return await tap_out(person, screen, move, picks="retry:", plays="attempt:")


def screens_of(lessons, lesson):
    """All that a lesson can show."""
    number, paths = lesson.number, [()]
    yield lessons.opening(number)
    yield lessons.solution(number)
    yield lessons.retry(number, fault=lesson)
    for path in paths:
        yield (screen := lessons.retry(number, path))
        for button in buttons_of(screen):
            name, _, _, *rest = button.id.split(":")
            if name == "retry" and len(rest[1:]) > len(path):
                paths.append(tuple(rest[1:]))
            elif name == "attempt":
                yield lessons.solution(number, found=rest[1])


def lesson_at(record, number):
    """With the wordiest other move as the better one, whatever it is worth."""
    state = replace(record, moves=record.moves[:number]).replay()
    hand, random = state.seat_view(state.turn), Random(0)
    better = max(hand.legal_moves, key=lambda move: (len(str(move)), str(move)))
    (played,) = (move for move in hand.legal_moves if str(move) == record.moves[number])
    if record.name == "top-banana":
        tree = Tree(race := Race(hand), random)
        reason = banana_hints.explain(hand, better, [])
        follows = [lines_after(hand, race, tree, move, random)[0] for move in (played, better)]
    else:
        reason, owners = film_hints.explain(hand, better, [], Foresight()), (0, 1)
        follows = [[Fate(film, -12, False, owners) for film in (2, 4)]] * 2
    return Lesson(number, state.turn, str(played), str(better), 0.55, False, 0, reason, *follows)


async def test_a_lesson_keeps_the_better_move_back_until_it_is_found(club, searches):
    ann = club.people[0]
    await club.set_up(club.people[:2], LOST_AT_ONCE)
    coach = await ask_the_coach(ann)
    assert "estimate" not in coach.text
    lesson = await ann.choose(coach, "Move 1 · Ann")
    assert "Played: **1 up**. The monkey goes foot → **1**. Cards left: 2, 3, 4, 5." in lesson.text
    assert "Your cards" in lesson.text
    assert lesson.files

    same = await attempt(ann, await ann.click(lesson, "Try again"), "1u")
    assert "That is the move from the game" in same.text
    assert searches == [10]
    other = await attempt(ann, same, "2u")
    assert "Not quite: **2 up**. The monkey goes foot → 1 → **2**." in other.text
    for wrong, move in ((lesson, "1 up → 1"), (same, "1 up → 1"), (other, "2 up → 2")):
        assert f"Forced: nobody can get more bananas by playing better.\n-# 🔴 {move}" in wrong.text
        assert re.search(r"🏁 🟡 \*\*Ben\*\* \d+ 🍌 · 🔴 \*\*Ann\*\* \w+\n", wrong.text)
    assert "**4 up**" not in coach.text + lesson.text + same.text + other.text

    found = await attempt(ann, await attempt(ann, other, "2u"), "4u")
    assert "You found it: **4 up**! The monkey goes foot → 1 → 2 → 3 → **4**." in found.text
    assert "\nKeep playing well after this, and nobody can take the round from you." in found.text
    assert re.findall(r"🏁 . \*\*(\w+)", found.text) == ["Ann", "Ben"]
    assert "Played: **1 up**" in found.text
    assert found.id == coach.id
    assert searches == [10, 1]


async def test_another_winning_move_is_as_good_as_the_coachs(club):
    def wins(state, seat):
        if state.turn is None:
            return state.scores[seat] == 1
        ends = (wins(state.play(move), seat) for move in state.legal_moves())
        return any(ends) if state.turn == seat else all(ends)

    def other_wins(record, lesson):
        state = list(record.states())[lesson.number]
        moves = {str(move) for move in state.legal_moves() if wins(state.play(move), lesson.seat)}
        return sorted(moves - {lesson.better})

    ann, record = club.people[0], random_game("top-banana", 2, 1, rounds=1)
    table = await (await club.set_up(club.people[:2], record)).stored()
    lesson = next(each for each in review(record, table.seed) if other_wins(record, each))
    retry = await forge(ann, f"retry:{table.id}:0:{lesson.number}")
    verdict = await attempt(ann, retry, other_wins(record, lesson)[0])
    assert "That wins the round" in verdict.text
    assert "The coach's move" in verdict.text


@pytest.mark.slow
async def test_a_film_lesson_is_tried_with_the_movers_hand_even_after_a_restart(club):
    ann, record = club.people[0], game_with_places(2, 1)
    table = await (await club.set_up(club.people[:2], record)).stored()
    first = next(lesson for lesson in review(record, table.seed) if lesson.seat == 0)
    coach = await ask_the_coach(ann)
    assert words()("coach-estimate") in coach.text
    retry = await ann.click(await ann.click(coach, "First lesson"), "Try again")
    await club.restart()
    assert "You found it" in (await attempt(ann, retry, first.better)).text


@pytest.mark.slow
async def test_the_readers_lessons_come_first_and_next_goes_through_them_all(club, searches):
    people = club.people[:3]
    await club.set_up(people, game_with_places(1, 2, 3, name="top-banana", rounds=2))
    for reader in people:
        coach = await ask_the_coach(reader)
        assert next(iter(coach.options)).endswith(reader.name)
        assert min(people, key=lambda each: coach.text.index(each.name)) is reader
    screen, onward = coach, "First lesson"
    for label in coach.options:
        lesson = await reader.click(screen, onward)
        assert lesson.text.startswith(f"### {label.split(' · ')[0]} ·")
        screen, onward = await reader.click(lesson, "Show the better move"), "Next lesson"
    assert onward not in screen.buttons
    assert searches == [30]


async def test_readers_who_ask_at_once_share_one_review(club, searches):
    people = club.people[:2]
    await club.set_up(people, LOST_AT_ONCE)
    replays = [await person.slash("replay") for person in people]
    clicks = [each.tap(shown, "Ask the coach") for each, shown in zip(people, replays, strict=True)]
    await club.env.settle()
    assert all(club.answer(click).options for click in clicks)
    assert searches == [10]


async def test_back_returns_step_by_step_to_the_move_where_the_replay_was(club):
    ann = club.people[0]
    await club.set_up(club.people[:2], LOST_AT_ONCE)
    way = [await ann.click(await ann.click(await ann.slash("replay"), "⏭"), "◀")]
    for label in ("Ask the coach", "First lesson", "Try again"):
        way.append(await ann.click(way[-1], label))
    screen = way.pop()
    for earlier in reversed(way):
        screen = await ann.click(screen, "Back")
        assert screen.text == earlier.text
    assert "move 9 of 10" in screen.text


async def test_a_busy_coach_says_so_leaves_a_way_back_and_can_be_asked_again(club, monkeypatch):
    ann = club.people[0]
    await club.set_up(club.people[:2], LOST_AT_ONCE)
    shown = await ann.click(await ann.slash("replay"), "▶")
    with monkeypatch.context() as busy:
        busy.setattr("bot.computer.pool.LONG_QUEUE", 0)
        assert "busy" in (await ann.click(shown, "Ask the coach")).text
    assert (await ann.click(shown.now, "Back")).text == shown.text
    assert (await ann.click(shown.now, "Ask the coach")).options


@pytest.mark.slow
async def test_the_coach_blames_nobody_for_what_the_computer_did_in_their_seat(club):
    club.env.bot.services.tables.factory.random = Stacked()
    ann, *_ = people = club.people[:3]
    game = await club.start(people, rounds=2)
    await ann.click(await ann.slash("leave"), "Yes, leave the game")
    await game.play()
    table = await game.stored()
    assert any(lesson.seat == 0 for lesson in review(facts.record_of(table), table.seed))
    assert "**Ann**\nNo costly move found." in (await ask_the_coach(ann)).text


@pytest.mark.slow
async def test_the_coach_blames_nobody_for_a_hint_even_a_poor_one(club, monkeypatch):
    """A busy pool gives the hints of `easy`."""
    club.env.bot.services.tables.factory.random = Stacked()
    ann = club.people[0]
    hand = await ann.slash("practice", game="top-banana", level="hard")
    with monkeypatch.context() as busy:
        busy.setattr("bot.computer.pool.FULL_QUEUE", 0)
        while "Hint" in hand.buttons:
            hinted = await ann.click(hand, "Hint")
            (move,) = (id for id in hinted.ids("move:") if f"**{id[-2]} " in hinted.text and
                       (" up**" in hinted.text) == id.endswith("u"))  # fmt: skip
            await ann.click(hinted, move)
            hand = hinted.now
    await club.restart()
    table = await club.env.bot.services.tables.store.read(1)
    assert any(lesson.seat == 0 for lesson in review(facts.record_of(table), table.seed))
    assert "**Ann**\nNo costly move found." in (await forge(ann, "coach:1:0")).text


def test_what_follows_a_film_move():
    state = position(investor("AB3", 1, A=2), investor("E5", A=4), A=film("AB1 AB2 AB4", "AC4"))
    cast = Cast(("Ann", "Ben"), (), words(), markdown=False)
    fates = Fate(0, -3, False, (0, 1)), Fate(1, 4, True, None), Fate(2, 0, False, ())
    sequel = partial(teacher_of("top-oder-flop").sequel, state.seat_view(0))
    assert sequel("AB3 A share", fates, cast).splitlines() == [
        "Largest share in sight: Ann (5).",
        "-# 🔮 Likely, not forced: Astro Cat ends near −3. Likely owner: Ann, Ben.",
        "-# 🔒 Forced: Big Wave ends at +4. Who will own it is open.",
        "-# 🔮 Likely, not forced: Castle Boo ends near 0. Probably nobody will own it.",
    ]
    assert sequel("AB3 A top", (), cast) == "Largest share in sight: Ben (4)."
    assert sequel("AB3 B top", (), cast) == "No share above 0 is in sight there."


async def test_a_control_that_leads_nowhere_is_refused(club):
    game = await club.set_up(club.people[:2], LOST_AT_ONCE)
    for control, refusal in (
        ("lesson:{}:0:99", "refused-unknown-control"),
        ("retry:{}:0:0:A5", "refused-unknown-control"),
        ("attempt:{}:0:0:1d", "illegal-at-the-foot"),
    ):
        answer = await forge(club.people[0], control.format(game.id))
        assert answer.text.startswith(words()(refusal))


@pytest.mark.parametrize(
    ("move", "told"),
    [
        (
            "AB3 A share",
            "That secretly takes the share in Astro Cat from 2 to 5. The film is worth +3.",
        ),
        ("AB3 B share", "That makes a face-up share of 3 in Big Wave, which is worth 0."),
        (
            "AB3 A top",
            "That takes Astro Cat from +3 to +5. It pushes out the 1, which becomes a share.",
        ),
        ("any A flop 4", "That takes Astro Cat from +3 to −5."),
        ("double A flop", "That takes Astro Cat from +3 to −1. That side counts twice."),
        ("stop A flop", "That leaves Astro Cat at +3. The film is finished."),
        ("stop B top", "That leaves Big Wave at 0. No card can join or leave that side."),
    ],
)
def test_what_a_film_move_does(move, told):
    state = position(investor("AB3 any", 1, A=2), investor("E5"), A=film("AB1 AB2 AB4", "AC4"))
    assert teacher_of("top-oder-flop").effect(state.seat_view(0), move, words()) == told


def test_what_a_climb_over_the_summit_does():
    state = Record("top-banana", 2, {"height": 8}, (), ("5u", "4u")).replay()
    told = teacher_of("top-banana").effect(state.seat_view(0), "3u", words())
    assert told == "The monkey goes 5 → 6 → 7 → **8**. Cards left: 1, 2, 4."
    state = state.play("2u")
    told = teacher_of("top-banana").effect(state.seat_view(1), "5u", words())
    assert told.startswith(
        "The monkey goes 4 → 5 → 6 → 8 → 6 → **5**. It jumps a monkey. It has to turn"
    )


@pytest.mark.parametrize("players", [2, 3, 5])
@pytest.mark.slow
async def test_a_lesson_shows_only_what_its_mover_knew(club, players):
    """Games that differ in what the mover could not know give the same lesson."""

    async def shown(record, lesson):
        game = await club.set_up(club.people[:players], record)
        if await game.on_turn():
            await club.backstage.moves.close(game.id, club.guild.id, Ending.MODERATOR)
        table, screens = await game.stored(), []
        table.id = 1  # it is in the controls' ids
        for as_text in (False, True):
            lessons = Lessons(table, [lesson], club.people[0].id, 0, words(), as_text=as_text)
            screens += [lessons.overview(), *screens_of(lessons, lesson)]
        (picture,) = (part for part in screens[1] if isinstance(part, Picture))
        parts = [part for screen in screens for part in screen]
        return await picture.drawing.data(), [getattr(part, "alt", part) for part in parts]

    record = random_game("top-oder-flop", players, seed=players)
    for number in (0, len(record.moves) // 2, len(record.moves) - 2):
        lesson = lesson_at(record, number)
        other = twin(replace(record, moves=record.moves[: number + 1]), lesson.seat)
        assert other.deck != record.deck
        assert await shown(record, lesson) == await shown(other, lesson)


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.slow
async def test_the_fullest_tables_lessons_and_replay_fit_in_every_language(club, name):
    record = random_game(name, GAMES[name].seats[-1], seed=2)
    people = [club.person("*" * 32) for _ in range(record.players)]
    table = await (await club.set_up(people, record)).stored()
    wordiest = sorted(range(len(record.moves)), key=lambda at: -len(record.moves[at]))
    every = [lesson_at(record, number) for number in wordiest]
    found = [
        lesson
        for seat in range(record.players)
        for lesson in [each for each in every if each.seat == seat][:3]
    ]
    for say in map(words, LANGUAGES):
        for step in range(len(record.moves) + 1):
            await assert_fits_a_phone(replay.replay(table, step, say))
        for as_text in (False, True):
            lessons = Lessons(table, found, people[0].id, 999, say, as_text=as_text)
            await assert_fits_a_phone(lessons.overview())
            for lesson in found[::3]:
                for screen in screens_of(lessons, lesson):
                    await assert_fits_a_phone(screen)
