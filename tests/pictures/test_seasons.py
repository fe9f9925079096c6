import pytest
from PIL import ImageColor

from bot.locales import LANGUAGES, words
from bot.pictures.palette import GOLD
from bot.pictures.seasons import Step, draw_podium, draw_rating_chart
from tests.pictures.positions import SHOWPIECE_LIMIT, opened

STEPS = (Step(1, "Anna", 42), Step(2, "W" * 32, 30), Step(3, "Björn", 7))


def podium(steps=STEPS, title="Winter", language="en", bananas=True):
    return draw_podium(title, steps, words(language), bananas=bananas)


def near(pixel, colour):
    return all(abs(a - b) < 25 for a, b in zip(pixel, ImageColor.getrgb(colour), strict=True))


def test_a_podium_takes_no_steps_or_up_to_three():
    pictures = {podium(STEPS[:count]) for count in range(4)}
    assert len(pictures) == 4
    assert all(len(picture) <= SHOWPIECE_LIMIT for picture in pictures)


def test_each_fact_of_a_podium_shows_and_nothing_else():
    assert podium() == podium()
    assert podium() != podium(bananas=False)
    assert podium() != podium(title="Spring")
    assert podium() != podium((Step(1, "Anna", 43), *STEPS[1:]))


def test_equal_ranks_stand_equally_high():
    def gold_heights(steps):
        picture = opened(podium(steps))
        return [
            sum(near(picture.getpixel((x, y)), GOLD) for y in range(250, 500)) for x in (267, 293)
        ]

    left, middle = gold_heights((STEPS[0], Step(1, "Bo", 42), STEPS[2]))
    assert middle > 100 and abs(left - middle) < 8
    assert gold_heights(STEPS)[0] < 8


@pytest.mark.parametrize("language", LANGUAGES)
def test_unknown_scripts_get_plain_words_in_every_language(language):
    say = words(language)
    unknown = podium((Step(1, "山田", 1),), "冬季", language)
    assert unknown == podium((Step(1, say("picture-someone"), 1),), say("picture-season"), language)
    assert podium((), language=language) != unknown
    chart = draw_rating_chart((("評価", (1, 2)),), say)
    assert chart == draw_rating_chart(((say("picture-rating"), (1, 2)),), say)


def test_a_chart_takes_one_rating_or_fifty_and_one_line_or_two():
    charts = [
        (("A", (1500,)),),
        (("A", (1500, 1500)),),
        (("A", (-40, 0, 9000)),),
        (("A", tuple(range(1500, 1550))),),
        (("A", tuple(range(1500, 1550))), ("B", (1510,))),
    ]
    pictures = {draw_rating_chart(lines, words()) for lines in charts}
    assert len(pictures) == len(charts)
    assert all(len(picture) < 20_000 for picture in pictures)


def test_a_rising_rating_is_drawn_rising():
    picture = opened(draw_rating_chart((("A", (1400, 1500, 1600)),), words()))

    def level(x):
        return next(y for y in range(50, picture.height) if picture.getpixel((x, y))[2] < 100)

    assert level(200) > level(400) > level(580)
