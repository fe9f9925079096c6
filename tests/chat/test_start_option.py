"""What an organiser sees of how a start was read."""

from datetime import UTC, datetime

import pytest

from bot.events.when.times import Cause
from bot.locales import LANGUAGES, words
from tests.chat.moderating import LOCALES, speak


@pytest.fixture
def start_time():
    return datetime(2027, 1, 4, 17, tzinfo=UTC)  # a Monday, at 18:00 in Berlin


@pytest.fixture
async def host(club):
    host = club.person("Host", moderator=True)
    await host.slash("admin season", **{"time-zone": "Berlin"})
    return host


async def offered(host, typed):
    return await host.suggestions("event top-banana", "start", typed)


async def test_two_readings_are_both_offered_and_neither_is_taken_unasked(club, host):
    choices = await offered(host, "friday at 7:30")
    assert list(choices) == [
        "Friday, January 8, 2027, 19:30 (Europe/Berlin)",
        "Friday, January 8, 2027, 07:30 in the morning (Europe/Berlin)",
    ]
    refusal = await host.slash("event top-banana", start="friday at 7:30")
    assert "two different times" in refusal.text and refusal.text.count("January 8") == 2
    assert await club.sql("SELECT id FROM events") == []
    evening = next(iter(choices.values()))
    assert evening in (await host.slash("event top-banana", start=evening)).text


async def test_what_may_be_a_date_is_a_question_and_a_strange_word_is_named(host):
    question, time = await offered(host, "15.01")
    assert question.startswith("Is that a date?") and "January 5, 2027, 15:01" in time
    (label,) = await offered(host, "fri 20:00 *maybe*")
    assert "“*maybe*”" in label
    refusal = await host.slash("event top-banana", start="fri 20:00 *maybe*")
    assert r"“\*maybe\*”" in refusal.text


@pytest.mark.parametrize("locale", LOCALES)
async def test_a_suggestions_label_reads_as_its_value(club, host, locale):
    speak(club, locale, host)
    for typed in ("sun at 10:30", "2027-10-31 02:30"):
        choices = await offered(host, typed)
        assert len(choices) == 2
        for label, value in choices.items():
            assert await offered(host, label) == {label: value}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_cause_fits_a_suggestion(language):
    say = words(language)
    told = [say(f"bad-time-{cause}") for cause in Cause]
    told += [say(f"bad-word-{cause}", word="x" * 20) for cause in ("unreadable", "contradictory")]
    assert max(map(len, told)) <= 100
