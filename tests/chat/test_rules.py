"""`/rules`, and what no text may say."""

import json
import re

import pytest

from bot.games import GAMES
from bot.locales import FOLDER, LANGUAGES, words
from tests.chat.teaching import LOCALES, forge

YOUNG = r"(1[0-2]|[1-9]|six|sechs|sex)"
AN_AGE = re.compile(
    rf"\bage[sd]? (of )?{YOUNG}\b|\b{YOUNG}\+? ?-?(years?|jahren?|år)\b|\bab {YOUNG}\b", re.I
)


async def pages_of(person, game):
    pages = [await person.slash("rules", game=game)]
    while "▶" in pages[-1].buttons:
        pages.append(await person.click(pages[-1], "▶"))
    return pages


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("language", LANGUAGES)
async def test_they_open_on_a_picture_and_mark_sources_only_on_the_last_page(club, game, language):
    ann = club.people[0]
    club.locales[ann.id] = LOCALES[language]
    *rules, house_rules = pages = await pages_of(ann, game)
    assert rules[0].files
    assert all(rules[0].alt_texts)
    assert not re.search("[†‡]", "".join(page.text for page in rules))
    assert house_rules.text.endswith(words(language)("rules-key"))
    for page in pages:
        assert len(page.text) < 2000
        assert max(map(len, page.buttons)) <= 38


async def test_top_oder_flops_rules_say_how_to_win_and_how_it_ends(club):
    *rules, _ = await pages_of(club.people[0], "top-oder-flop")
    text = " ".join(page.text for page in rules).replace("**", "")
    for rule in (
        "Most points wins",
        "is the sum of the cards",
        "Its sides take nothing more",
        "Stop lets no card join or leave",
        "The game ends at once when",
    ):
        assert rule in text


@pytest.mark.parametrize("game", GAMES)
async def test_pages_open_by_their_number_and_others_are_refused(club, game):
    for page in (1, 2):
        assert (
            words()(f"{game}-rules-{page}")
            in (await forge(club.people[0], f"rules:{game}:{page}")).text
        )
    for page in (0, 9):
        assert "out of date" in (await forge(club.people[0], f"rules:{game}:{page}")).text


@pytest.mark.parametrize("text", ["from age 6", "ab 6 Jahren", "från 6 år", "six years", "Ages 8+"])
def test_the_check_knows_an_age_when_it_sees_one(text):
    assert AN_AGE.search(text)


def test_no_text_or_command_names_an_age_under_13(env):
    (commands,) = (each.json for each in env.http_requests if each.path.endswith("/commands"))
    texts = [file.read_text(encoding="utf-8") for file in FOLDER.glob("*/*.ftl")]
    texts.append(json.dumps(commands, ensure_ascii=False))
    assert [found[0] for text in texts for found in AN_AGE.finditer(text)] == []
