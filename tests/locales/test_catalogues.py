from collections import Counter
from functools import cache
from itertools import product

import pytest
from fluent.runtime import FluentBundle
from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

from bot.chat.core.client import import_features
from bot.chat.ui.drawing import captions
from bot.games.game import Illegal
from bot.games.top_banana.mountain import Barred as BarredClimb
from bot.games.top_oder_flop.ending import End
from bot.games.top_oder_flop.films import Barred as BarredMove
from bot.games.top_oder_flop.sayings import Unsayable
from bot.locales import ENGLISH, FOLDER, LANGUAGES, Words, words
from bot.refusals import Reason
from bot.tables.terms import Ending, Unranked

TRANSLATIONS = [language for language in LANGUAGES if language != ENGLISH]
every_language = pytest.mark.parametrize("language", LANGUAGES)


class Placeholders(Visitor):
    def __init__(self, message):
        self.names = set()
        self.visit(message)

    def visit_VariableReference(self, node):
        self.names.add(node.id.name)


@cache
def entries(language):
    """With the name of each one's file."""
    return [
        (file.name, entry)
        for file in sorted((FOLDER / language).glob("*.ftl"))
        for entry in parse(file.read_text(encoding="utf-8")).body
    ]


def messages(language):
    return [(file, entry) for file, entry in entries(language) if isinstance(entry, ast.Message)]


def refusals():
    import_features()
    return Reason.__subclasses__()


def placeholders(language):
    return {(file, entry.id.name): Placeholders(entry).names for file, entry in messages(language)}


def test_the_bot_speaks_english_german_and_swedish():
    assert {"en", "de", "sv"} <= set(LANGUAGES)


@every_language
def test_every_line_parses(language):
    assert [entry.content for _, entry in entries(language) if isinstance(entry, ast.Junk)] == []


@every_language
def test_no_key_is_defined_twice(language):
    counts = Counter(entry.id.name for _, entry in messages(language))
    assert [key for key, count in counts.items() if count > 1] == []


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_translation_has_the_same_files_keys_and_placeholders(language):
    assert placeholders(language) == placeholders(ENGLISH)


@every_language
def test_every_key_formats_with_what_english_is_given(language):
    for (_, key), names in placeholders(ENGLISH).items():
        # Some pass $bananas or $points on to another message.
        for number in (0, 1, 2):
            values = dict.fromkeys({*names, "bananas", "points"}, number)
            assert words(language)(key, **values).strip(), key


@pytest.mark.parametrize(
    ("prefix", "reasons"),
    [
        *(("refused", reasons) for reasons in refusals()),
        ("illegal", Illegal),
        ("illegal", BarredClimb),
        ("illegal", BarredMove),
        ("illegal", Unsayable),
        ("ending", Ending),
        ("flop-ended", End),
        ("counts", Unranked),
    ],
)
def test_every_reason_has_its_sentence(prefix, reasons):
    keys = {key for _, key in placeholders(ENGLISH)}
    assert {f"{prefix}-{reason}" for reason in reasons} - keys == set()


@every_language
def test_every_language_has_a_name(language):
    assert len({words(each)(f"language-{language}") for each in LANGUAGES}) == 1


@every_language
def test_the_longest_move_fits_on_a_button_with_its_warning(language):
    say = words(language)
    for move, side in product(("share", "change", "double", "stop"), ("top", "flop")):
        effect = say(f"flop-label-{move}", side=say(f"picture-{side}"), value=5, change="−20→−30")
        assert len(f"{say('flop-label-ends')} · 🐱 {effect}") <= 38, effect


@every_language
def test_every_button_fits_a_phone(language):
    for (_, key), names in placeholders(ENGLISH).items():
        if key.startswith("button-"):
            assert len(words(language)(key, **dict.fromkeys(names, "Top oder Flop"))) <= 38, key


@every_language
def test_a_spreadsheet_has_as_many_columns_as_in_english(language):
    for key in ("csv-standings", "csv-results"):
        assert words(language)(key).count(", ") == words(ENGLISH)(key).count(", ")


@every_language
def test_parsing_one_message_at_a_time_says_what_the_whole_files_say(language):
    whole = FluentBundle([language], use_isolating=False)
    whole.add_resource(ast.Resource([entry for _, entry in entries(language)]))
    values = dict.fromkeys(set().union(*placeholders(language).values()), 2)
    say = Words(language)
    for _, entry in reversed(messages(language)):
        said, _ = whole.format_pattern(whole.get_message(entry.id.name).value, values)
        assert say(entry.id.name, **values) == said


@every_language
@pytest.mark.parametrize("value", [1, 2, "{Ann}"])
def test_a_caption_says_what_the_catalogue_says(language, value):
    say = words(language)
    values = dict.fromkeys(set().union(*placeholders(language).values()), value)
    for key in captions(say).templates:
        assert captions(say)(key, **values) == say(key, **values)
