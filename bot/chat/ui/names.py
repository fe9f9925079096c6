"""Telling people apart, whatever they call themselves."""

import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache

from bot.chat.ui.text import isolated, name_or_erased
from bot.locales import Words
from bot.pictures.lettering import legible


def told_apart(
    members: Mapping[int, str | None], say: Words, taken: Collection[str] = ()
) -> dict[int, str]:
    """Names by member, not escaped. One that looks like another, or is `taken`, gets a number.

    The number is the member's, so it is the same on every screen.

    >>> from bot.locales import words
    >>> told_apart({3: "Sam", 4: "Ann", 7: "sam", 9: "Computer"}, words(), ["Computer"])
    {3: 'Sam #3', 4: 'Ann', 7: 'sam #7', 9: 'Computer #9'}
    """
    names = {member: isolated(name_or_erased(name, say)) for member, name in members.items()}
    unnumbered = set(names)
    while True:  # more than once if someone calls themselves "Sam #3"
        looks = Counter(map(_look, [*names.values(), *taken]))
        alike = {member for member in unnumbered if looks[_look(names[member])] > 1}
        if not alike:
            return names
        names |= {member: f"{names[member]} #{member}" for member in alike}
        unnumbered -= alike


def and_more(shown: Iterable[str], more: int, say: Words) -> str:
    names = ", ".join(shown)
    return say("names-and-more", names=names, more=more) if more > 0 else names


def can_be_drawn(name: str) -> bool:
    return bool(legible(name, ""))


def with_stand_in(name: str, stand_in: str) -> str:
    """If pictures must show something else for a name, the text says what."""
    return name if can_be_drawn(name) else f"{name} ({stand_in})"


@lru_cache(maxsize=4096)
def _look(name: str) -> str:
    """Equal for names that are hard to tell apart, in text or in a picture."""
    letters = unicodedata.normalize("NFKC", legible(name, name)).casefold()
    return "".join(each for each in letters if unicodedata.category(each) != "Cf").strip()
