"""Putting people's text, and times, into a message."""

import re
import unicodedata
from datetime import datetime
from functools import lru_cache

from bot.locales import Words, language_of, words
from db.schema import Person, Season, Server

# Control characters, and those that would turn the rest of the line around.
_INVISIBLE = re.compile("[\x00-\x1f\x7f\u2028-\u202e\u2066-\u2069]")
_MARKUP = re.compile(r"[\\*_~`|<>#\[\]:@-]")
_EVERYONE = re.compile(r"@(?=everyone|here)")
_ISOLATE = re.compile("\u2068([^\u2068\u2069]*)\u2069")
_RIGHT_TO_LEFT = {"R", "AL", "AN"}


def plain(text: str) -> str:
    """For pictures and files, which know no markdown."""
    return _INVISIBLE.sub("", text)


def isolated(text: str) -> str:
    r"""Plain, and fenced in if it runs right to left, or it would turn the numbers after it around.

    >>> isolated("Sam"), isolated("\u05d3\u05df") == "\u2068\u05d3\u05df\u2069"
    ('Sam', True)
    """
    # Text that is already isolated is left so, which keeps several names in their order.
    return "".join(
        f"\u2068{part}\u2069" if _turns_around(part) else part
        for part in map(plain, _ISOLATE.split(text))
    )


def _turns_around(text: str) -> bool:
    return not _RIGHT_TO_LEFT.isdisjoint(map(unicodedata.bidirectional, text))


def escaped(text: str) -> str:
    r"""Shown as typed: never as markdown, a link or a ping.

    >>> print(escaped("*a* <@1>"))
    \*a\* \<\@1\>
    """
    return _EVERYONE.sub("@\u200b", _MARKUP.sub(r"\\\g<0>", isolated(text)))


@lru_cache(maxsize=2048)
def bold(text: str) -> str:
    return f"**{escaped(text).strip() or '…'}**"


def small(text: str) -> str:
    return f"-# {text}"


def lines(*texts: str | None) -> str:
    return "\n".join(text for text in texts if text)


def dotted(*texts: str | None) -> str:
    return " · ".join(text for text in texts if text)


def shortened(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def number(value: int) -> str:
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return f"+{value}" if value > 0 else number(value)


def moment(when: datetime, style: str = "R") -> str:
    """Discord shows it in each reader's zone: `R` as "in 3 minutes", `D` as a date."""
    return f"<t:{int(when.timestamp())}:{style}>"


def place_mark(place: int) -> str:
    return {1: "🥇", 2: "🥈", 3: "🥉"}.get(place, f"`{place}.`")


def name_or_erased(name: str | None, say: Words) -> str:
    return say("erased-player") if name is None else plain(name)


def season_title(season: Season, say: Words) -> str:
    """Not escaped."""
    return plain(season.name or "") or say("season-number", number=season.number)


def words_for(reader: Person | Server | None, locale: str | None = None) -> Words:
    """The language that a person or a server chose, or else the one that Discord reports."""
    if reader is None:
        return words(language_of(locale))
    return words(language_of(reader.language or locale or reader.locale))
