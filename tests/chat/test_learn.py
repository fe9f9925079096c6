"""`/learn`: the guided games."""

import pytest

from bot.chat.teaching.games import teacher_of
from bot.chat.teaching.guide import Guide
from bot.games import GAMES
from bot.locales import LANGUAGES, words
from db.schema import Base
from tests.chat.teaching import LOCALES, assert_fits_a_phone, buttons_of, forge, tap_out

every_game = pytest.mark.parametrize("game", GAMES)


async def answer(person, screen, move):
    return await tap_out(person, screen, move, picks="learn:", plays="answer:")


@every_game
@pytest.mark.parametrize(("language", "dm"), [("en", False), ("de", True), ("sv", False)])
async def test_a_course_is_played_through_in_one_private_message(club, game, language, dm):
    ann, say, steps = club.people[0], words(language), teacher_of(game).COURSE.steps
    club.locales[ann.id] = LOCALES[language]
    first = screen = await ann.slash("learn", game=game, dm=dm)
    for step in steps:
        assert say(f"learn-{game}-{step.idea}-idea") in screen.text
        assert screen.files
        screen = await answer(ann, screen, step.move)
        assert say(f"learn-{game}-{step.idea}-right") in screen.text
        assert (screen.id, screen.ephemeral) == (first.id, True)
        if step is not steps[-1]:
            screen = await ann.click(screen, say("button-next"))
    assert f"/play {game}" in screen.text
    assert club.messages() == ann.dms == []
    for table in Base.metadata.tables:
        assert await club.sql(f"SELECT count(*) FROM {table}") == [(0,)]


async def test_a_wrong_try_is_told_what_it_did_and_can_be_put_right(club):
    ann = club.people[0]
    wrong = await answer(ann, await forge(ann, "learn:top-banana:2"), "4u")
    assert "The monkey goes 8 → 9 → 11 → 12 → **13**. It jumps a monkey." in wrong.text
    assert "only two steps away" in wrong.text
    assert "✅" in (await answer(ann, wrong, "2u")).text

    wrong = await answer(ann, await forge(ann, "learn:top-oder-flop:1"), "AB4 A flop")
    assert "That takes Astro Cat from 0 to −4." in wrong.text
    assert "✅" in (await answer(ann, wrong, "AB4 A top")).text


async def test_a_half_made_choice_outlasts_a_restart_and_back_undoes_it(club):
    ann = club.people[0]
    cards = await forge(ann, "learn:top-oder-flop:5")
    films = await ann.click(cards, "learn:top-oder-flop:5:double")
    await club.restart()
    assert (await ann.click(films, "Back")).buttons == cards.buttons
    assert "✅" in (await answer(ann, films.now, "double A top")).text


@every_game
async def test_the_rules_and_the_bare_command_lead_to_it(club, game):
    ann, title = (
        club.people[0],
        words()(f"learn-{game}-{teacher_of(game).COURSE.steps[0].idea}-title"),
    )
    for command, options in (("learn", {}), ("rules", {"game": game})):
        assert title in (await ann.click(await ann.slash(command, **options), f"learn:{game}")).text


async def test_its_button_on_a_channels_message_answers_privately(club):
    game, ben = await club.lobby(1), club.people[1]
    lobby = game.board
    click = ben.tap(lobby, "learn:top-banana")
    await club.env.settle()
    assert club.answer(click).ephemeral
    assert lobby.now.text == lobby.text


@every_game
async def test_someone_who_prefers_text_gets_words_for_pictures(club, game):
    ann = club.people[0]
    await ann.slash("preferences", text=True)
    for command in ("learn", "rules"):
        screen = await ann.slash(command, game=game)
        assert not screen.files
        assert "Your cards" in screen.text


@pytest.mark.parametrize(
    ("control", "refusal"),
    [
        ("learn:chess", "refused-unknown-control"),
        ("learn:top-banana:-1", "refused-unknown-control"),
        ("learn:top-banana:5", "refused-unknown-control"),
        ("learn:top-oder-flop:0:E5", "refused-unknown-control"),
        ("answer:top-banana:1:4u", "illegal-same-card"),
        ("answer:top-banana:0:jump", "illegal-not-a-move"),
    ],
)
async def test_a_control_that_leads_nowhere_is_refused(club, control, refusal):
    assert (await forge(club.people[0], control)).text.startswith(words()(refusal))


@every_game
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("as_text", [False, True])
async def test_every_try_at_every_step_gets_an_answer_that_fits(game, language, as_text):
    course = teacher_of(game).COURSE
    for index, step in enumerate(course.steps):
        guide, paths, verdicts = Guide(game, index, words(language), as_text=as_text), [()], {}
        for path in paths:
            await assert_fits_a_phone(screen := guide.task(path))
            for button in buttons_of(screen):
                name, _, _, *rest = button.id.split(":")
                if name == "answer":
                    verdicts[rest[0]] = guide.verdict(rest[0], "Ann")
                elif len(rest) > len(path):
                    paths.append(tuple(rest))
        assert set(verdicts) == set(step.sayings or map(str, course.before(index).legal_moves()))
        assert len(verdicts) > 1
        for move, verdict in verdicts.items():
            await assert_fits_a_phone(verdict)
            assert ("🙂" in verdict[1]) == (move != step.move)


def test_the_numbers_in_top_bananas_texts_are_those_of_its_game():
    end = teacher_of("top-banana").COURSE.before(5)
    mine, cocos = end.log[::2], end.log[1::2]
    assert [climb.path for climb in mine[1:]] == [(6, 7, 8), (9, 11), (12, 13, 12, 11), (13,)]
    assert [climb.end for climb in cocos] == [4, 10, 9, 12, 9]
    assert end.scores == (1, 0)


def test_the_numbers_in_top_oder_flops_texts_are_those_of_its_game():
    course = teacher_of("top-oder-flop").COURSE
    end = course.before(len(course.steps))
    values = [seen.after.value for seen in end.log]
    assert values == [0, 0, 4, 5, -5, 4, 4, 6, 12, 14, 16, 0, 16, 5, 5, -3, -3]
    assert [seen.replaced.value for seen in end.log if seen.replaced] == [1]
    astro_cat, big_wave, castle_boo, _, train = end.public_view().reveal.films
    assert (astro_cat.shares, astro_cat.points) == ((9, 6), (16, 8))
    assert (train.shares, train.points) == ((1, 1), (3, 3))
    assert (big_wave.points, castle_boo.points, end.scores) == ((0, -5), (0, 0), (19, 6))
    assert end.films[0].finished
    assert [(each.stamp, each.share) for each in end.talk] == [("bluff", 8)]


@every_game
@pytest.mark.parametrize("language", LANGUAGES)
async def test_the_ending_in_words_calls_the_learner_by_name(club, game, language):
    ann, steps = club.people[0], teacher_of(game).COURSE.steps
    await ann.slash("preferences", text=True, language=language)
    ending = await forge(ann, f"answer:{game}:{len(steps) - 1}:{steps[-1].move}")
    assert "**Ann**" in ending.text
    assert f"**{words(language)('learn-you')}**" not in ending.text
    if game == "top-oder-flop":
        assert "(5 + 2½) ÷ 2: +3" in ending.text
