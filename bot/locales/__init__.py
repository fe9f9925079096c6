"""Every text that a player reads: one folder of Fluent files a language."""

import re
from collections.abc import Hashable
from functools import cache, lru_cache
from pathlib import Path

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser

FOLDER = Path(__file__).parent
ENGLISH = "en"
LANGUAGES = tuple(sorted({file.parent.name for file in FOLDER.glob("*/*.ftl")}))

_PARSER = FluentParser(with_spans=False)
_ENTRY = re.compile(r"^(?P<key>[\w-]+) *=.*(\n(?![\w#-]).*)*", re.MULTILINE)
_VARIABLE = re.compile(r"\$(\w+)")
_REFERENCE = re.compile(r"\{\s*([\w-]+)")


class Words:
    """One language's catalogue. What it lacks is said in English.

    >>> words("en")("game-top-banana")
    'Top Banana'
    """

    def __init__(self, language: str) -> None:
        self.language = language
        self._bundle = FluentBundle([language], use_isolating=False)
        # Parsed, a catalogue takes megabytes, and most of its messages are seldom said.
        self._sources = {
            entry["key"]: entry[0]
            for file in (FOLDER / language).glob("*.ftl")
            for entry in _ENTRY.finditer(file.read_text(encoding="utf-8"))
        }
        self._recent = lru_cache(maxsize=2048, typed=True)(self._format)

    def __call__(self, key: str, /, **values: Hashable) -> str:
        return self._recent(key, **values)

    def templates(self, *prefixes: str) -> dict[str, str]:
        """The messages whose keys start so, for `str.format`.

        >>> words("de").templates("picture-player")
        {'picture-player': 'Spieler {number}'}
        """
        return {
            key: self._format(key, **{name: f"{{{name}}}" for name in _VARIABLE.findall(source)})
            for key, source in words(ENGLISH)._sources.items()
            if key.startswith(prefixes)
        }

    def __reduce__(self) -> tuple[object, ...]:
        """Another process uses its own copy of the catalogue."""
        return words, (self.language,)

    def _format(self, key: str, /, **values: Hashable) -> str:
        if self.language != ENGLISH and key not in self._sources:
            return words(ENGLISH)(key, **values)
        self._parse(key)
        pattern = self._bundle.get_message(key).value
        assert pattern is not None
        text, errors = self._bundle.format_pattern(pattern, values)
        if errors:
            raise LookupError(f"{self.language}/{key}: {errors[0]}")
        return str(text)

    def _parse(self, key: str) -> None:
        """With the messages that it refers to."""
        if key in self._sources and not self._bundle.has_message(key):
            for other in _REFERENCE.findall(self._sources[key]):
                self._parse(other)
            self._bundle.add_resource(_PARSER.parse(self._sources[key]))


_words = cache(Words)


def words(language: str = ENGLISH) -> Words:
    return _words(language)


def language_of(locale: str | None) -> str:
    """The catalogue for one of Discord's locales, such as `sv-SE`; English if there is none."""
    language = (locale or "").partition("-")[0]
    return language if language in LANGUAGES else ENGLISH
