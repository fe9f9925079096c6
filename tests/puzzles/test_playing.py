import json
from datetime import UTC, date, datetime

import pytest

from bot.chat.puzzles import screens
from bot.locales import LANGUAGES, words
from bot.puzzles.attempts import Progress
from bot.puzzles.lines import line_of, solution_of
from tests.chat.teaching import assert_fits_a_phone, forge
from tests.puzzles.solving import miss, moves_on, solve

pytestmark = pytest.mark.storage
TODAY = date(2026, 1, 2)
ATTEMPTS = "SELECT misses, solved FROM puzzle_attempts"


@pytest.fixture
def start_time():
    return datetime(2026, 1, 2, 6, tzinfo=UTC)


async def test_a_miss_is_punished_and_a_solved_puzzle_is_shared_once_without_a_move(club):
    ann = club.people[0]
    opened = await ann.slash("puzzle")
    assert opened.ephemeral and "try 1 of 3" in opened.text
    assert await club.sql("SELECT id FROM people") == []
    punished = await miss(ann, opened)
    assert "the others can stop you" in punished.text and list(punished.buttons) == ["Try again"]
    again = await ann.click(punished, "Try again")
    assert "try 2 of 3" in again.text
    solved = await solve(ann, again)
    assert "🟥🟩⬜" in solved.text and club.messages() == []

    ann.tap(solved, "Share")
    await ann.click(solved, "Share")
    (shared,) = club.messages()
    assert "**Ann** solved it on try 2" in shared.text
    assert "ledge" not in shared.text and not shared.files and not shared.pinged
    assert "Puzzles solved: 1 · streak: 1" in (await ann.slash("profile")).text
    assert await club.sql("SELECT id FROM results") == []


async def test_the_solution_comes_after_three_misses_and_later_play_earns_nothing(club):
    ann = club.people[0]
    for _ in range(3):
        assert "First solve" in (await forge(ann, f"solution:{TODAY}:1")).text
        screen = await miss(ann)
    assert "🟥🟥🟥" in screen.text
    page = await ann.click(screen, "Solution")
    while "▶" in page.buttons:
        page = await ann.click(page, "▶")
    assert "🏁 🔴 **You**" in page.text
    again = await ann.click(await ann.click(page, "Back"), "Play again")
    assert "just for fun" in (await solve(ann, again)).text
    assert await club.sql(ATTEMPTS) == [(3, False)]


async def test_old_and_doubled_taps_change_nothing_and_tell_nothing(club):
    ann = club.people[0]
    first = await ann.slash("puzzle")
    right, wrong = moves_on(first)
    ann.tap(first, wrong[0])
    punished = await ann.click(first, wrong[0])
    for old in (right[0], wrong[1]):
        assert (await ann.click(first, old)).text == punished.text
    assert (await forge(ann, f"solve:{TODAY}:0:{right[0][-2:]}")).text == punished.text
    assert await club.sql(ATTEMPTS) == [(1, False)]


async def test_a_half_solved_puzzle_goes_on_after_a_restart_and_by_dm(club):
    ann = club.people[0]
    first = await ann.slash("puzzle")
    half = await ann.click(first, moves_on(first)[0][0])
    await club.restart()
    by_dm = await ann.slash("puzzle", dm=True)
    assert (by_dm.text, by_dm.buttons) == (half.text, half.buttons)
    assert "on try 1" in (await solve(ann, by_dm)).text


async def test_a_result_is_shared_once_in_each_channel_and_again_if_that_failed(club):
    ann, other = club.people[0], club.guild.create_text_channel("other")
    solved = await solve(ann)
    club.env.inject_error("POST", "/webhooks/*", status=403, code=200000)
    await ann.click(solved, "Share")
    assert club.messages() == []
    await ann.click(solved, "Share")
    await club.restart()
    assert "already shared" in (await ann.click(await ann.slash("puzzle"), "Share")).text
    await ann.click(await ann.at(other).slash("puzzle"), "Share")
    assert (len(club.messages()), len(club.messages(other))) == (1, 1)


async def test_in_a_dm_share_makes_a_plain_message_to_pass_on(club):
    ann = club.people[0]
    hint = await ann.click(await solve(ann, await ann.slash("puzzle", dm=True)), "Share")
    assert hint.ephemeral and "Forward" in hint.text
    (message,) = ann.dms
    assert message.notification == (
        "🧩 Top Banana · Puzzle of 2026-01-02\nLevel 5 of 7\n🟩⬜⬜ Ann solved it on try 1."
    )


@pytest.mark.slow
async def test_a_streak_lasts_until_a_day_is_missed_and_past_days_do_not_mend_it(club):
    ann = club.people[0]
    for _ in range(2):
        await solve(ann)
        await club.restart(days=1)
    assert "solved: 2 · streak: 2 · best: 2" in (await ann.slash("profile")).text
    begun = await ann.slash("puzzle")
    await club.restart(days=1)
    assert "just for fun" in (await solve(ann, begun)).text
    assert "solved: 2 · streak: 0 · best: 2" in (await ann.slash("profile")).text


async def test_tries_are_in_the_download_and_go_with_erasure(club):
    ann, ben, *_ = club.people
    await solve(ann, await ann.slash("puzzle", dm=True))
    assert "Puzzles" not in (await ben.slash("profile", member=ann)).text
    await ann.slash("puzzle")
    assert "solved: 1" in (await ben.slash("profile", member=ann)).text
    privacy = await ann.slash("privacy")
    data = json.loads((await ann.click(privacy, "download")).files["my-data.json"])
    assert [each["day"] for each in data["puzzle_attempts"]] == [str(TODAY)]
    assert len(data["puzzle_solvers"]) == 1
    await ann.click(await ann.click(privacy, "erase"), "erased")
    assert await club.sql(ATTEMPTS) == await club.sql("SELECT * FROM puzzle_solvers") == []


async def test_the_text_holds_the_whole_position_and_no_button_stands_out(club):
    ann, state = club.people[0], line_of(TODAY).state()
    await ann.slash("preferences", text=True)
    screen = await ann.slash("puzzle")
    assert not screen.files and f"summit is ledge {state.mountain.height}" in screen.text
    for ledge, hand in zip(state.ledges, state.hands, strict=True):
        where = f"ledge {ledge}" if ledge else "the foot"
        assert f"{where} · holds {', '.join(map(str, hand))}" in screen.text
    in_order = sorted(state.legal_moves(), key=lambda move: (not move.up, move.card))
    assert list(screen.buttons.values()) == [f"solve:{TODAY}:1:{move}" for move in in_order]
    assert len({part["style"] for part in screen.parts if "custom_id" in part}) == 1
    assert "can't read that date" in (await ann.slash("puzzle", date="tomorrow")).text
    assert "2026-01-01" in (await ann.suggestions("puzzle", "date")).values()


@pytest.mark.parametrize("language", LANGUAGES)
async def test_a_sunday_is_within_the_limits_in_each_language(language):
    say, day = words(language), date(2026, 1, 4)
    start = line_of(day)
    for as_text in (False, True):
        await assert_fits_a_phone(screens.solution(solution_of(day), 9, say, as_text=as_text))
        for line in (start, *(line_of(day, str(move)) for move in start.state().legal_moves())):
            await assert_fits_a_phone(
                screens.progress(Progress(line, day, 1), say, as_text=as_text)
            )
