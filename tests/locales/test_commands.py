"""The list of commands, as the bot sends it to Discord."""

import re

import pytest

from bot.locales import language_of, words

LOCALES = ("de", "sv-SE")
NAME = re.compile(r"[-\w]{1,32}")


@pytest.fixture
def commands(env):
    (request,) = (each for each in env.http_requests if each.path.endswith("/commands"))
    assert request.json
    return [each for each in request.json if each["type"] == 1]  # not those of the Apps menu


def walk(parts):
    """Commands, and their subcommands and options at any depth."""
    for part in parts:
        yield part
        yield from walk(part.get("options", []))


def wordings(part, field):
    return [part[field], *part.get(f"{field}_localizations", {}).values()]


def local_name(part, locale):
    return part.get("name_localizations", {}).get(locale, part["name"])


def size(command):
    """As Discord counts it: the longest wording of each name and description, and each value."""
    texts = []
    for part in walk([command]):
        texts += [wordings(part, "name"), wordings(part, "description")]
        for choice in part.get("choices", []):
            texts += [wordings(choice, "name"), [str(choice["value"])]]
    return sum(max(map(len, each)) for each in texts)


def test_the_commands_are_within_discords_limits(commands):
    for part in walk(commands):
        for name in wordings(part, "name"):
            assert NAME.fullmatch(name) and name == name.lower()
        for description in wordings(part, "description"):
            assert 1 <= len(description) <= 100
        for choice in part.get("choices", []):
            assert all(1 <= len(name) <= 100 for name in wordings(choice, "name"))
    assert max(map(size, commands)) <= 8000


def test_every_name_and_description_is_translated(commands):
    for part in walk(commands):
        assert set(LOCALES) <= set(part["name_localizations"]), part["name"]
        for locale in LOCALES:
            assert part["description_localizations"][locale] != part["description"]


def test_no_name_can_be_taken_for_its_neighbours_in_any_language(commands):
    for level in (commands, *(part.get("options", []) for part in walk(commands))):
        for locale in LOCALES:
            names = [name for part in level for name in {part["name"], local_name(part, locale)}]
            assert len(names) == len(set(names)), names


def test_help_gives_each_command_with_its_local_name(commands):
    for locale in LOCALES:
        text = words(language_of(locale))("help").replace("**", "")
        for command in commands:
            name, local = command["name"], local_name(command, locale)
            assert (f"/{name}" if local == name else f"/{name} (/{local})") in text
