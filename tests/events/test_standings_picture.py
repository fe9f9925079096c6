from bot.locales import LANGUAGES, words
from bot.pictures.events import Row, draw_standings
from tests.pictures.positions import SHOWPIECE_LIMIT

ROWS = tuple(Row(rank, "W" * 32, 216 - rank) for rank in range(1, 13))


def drawn(rows=ROWS[:2], title="Friday night", language="en"):
    return draw_standings(title, rows, words(language))


def test_the_first_ten_are_drawn():
    assert drawn(ROWS) == drawn(ROWS[:10]) != drawn(ROWS[:9])
    assert len(drawn(ROWS)) <= SHOWPIECE_LIMIT


def test_each_fact_shows():
    first, second = ROWS[:2]
    changed = [second._replace(rank=1), second._replace(name="Bo"), second._replace(points=0)]
    assert len({drawn(), drawn(title="Cup"), *(drawn((first, row)) for row in changed)}) == 5


def test_what_the_font_lacks_is_replaced_by_a_word():
    assert drawn((Row(1, "李明", 24),), "🎲") == drawn((Row(1, "Player", 24),), "Standings")


def test_empty_standings_say_so_in_each_language():
    assert len({drawn((), language=language) for language in LANGUAGES}) == len(LANGUAGES)
