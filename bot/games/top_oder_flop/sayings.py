"""What can be said at the table, its notation, and how it stands once it is said."""

import re
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from bot.games.game import IllegalMove
from bot.games.top_oder_flop.cards import FILMS
from bot.games.top_oder_flop.films import Film

CLAIMABLE = range(21)


class Unsayable(StrEnum):
    """Why something may not be said."""

    NOT_TALK = "not-talk"
    OPENING = "talk-in-opening"
    SAID_ENOUGH = "said-enough"
    NO_SUCH_SEAT = "no-such-seat"
    TO_ONESELF = "offer-to-oneself"
    OFFER_OUT = "offer-out"
    NO_OFFER = "no-offer"


class Deed(StrEnum):
    """What a move does to a film."""

    BACK = "back"
    SINK = "sink"
    SPARE = "spare"


class Stamp(StrEnum):
    """What has become of something that was said."""

    OPEN = "open"
    TRUE = "true"
    BLUFF = "bluff"
    KEPT = "kept"
    BROKEN = "broken"
    DECLINED = "declined"
    LAPSED = "lapsed"


@dataclass(frozen=True, slots=True)
class Claim:
    """My share of a film is at least, or at most, this number."""

    film: int
    at_least: bool
    number: int

    def holds_for(self, share: int) -> bool:
        return share >= self.number if self.at_least else share <= self.number

    def __str__(self) -> str:
        return f"claim {FILMS[self.film]} {'>=' if self.at_least else '<='} {self.number}"


@dataclass(frozen=True, slots=True)
class Promise:
    """My next move will do this to a film."""

    deed: Deed
    film: int

    def is_kept(self, film: int, before: Film, after: Film) -> bool:
        """By a move that made this of that film."""
        if film != self.film:
            return self.deed is Deed.SPARE
        if self.deed is Deed.BACK:
            return after.value > before.value or after.flop.stopped > before.flop.stopped
        sinks = after.value < before.value or after.top.stopped > before.top.stopped
        return sinks == (self.deed is Deed.SINK)

    @property
    def terms(self) -> str:
        return f"{self.deed} {FILMS[self.film]}"

    def __str__(self) -> str:
        return f"promise {self.terms}"


@dataclass(frozen=True, slots=True)
class Offer:
    """If that seat's next move does what it `asks`, my next move does what it `gives`."""

    to: int
    asks: Promise
    gives: Promise

    def __str__(self) -> str:
        return f"offer {self.to} {self.asks.terms} {self.gives.terms}"


@dataclass(frozen=True, slots=True)
class Answer:
    """Yes or no to that seat's offer."""

    to: int
    yes: bool

    def __str__(self) -> str:
        return f"{'accept' if self.yes else 'decline'} {self.to}"


Saying = Claim | Promise | Offer | Answer


class Remark(NamedTuple):
    """A saying as the table heard it, and as it stands now."""

    after: int  # how many moves had been made
    seat: int
    saying: Saying
    changed: int  # how many moves had been made when it was said, answered or stamped
    stamp: Stamp = Stamp.OPEN
    owes: Promise | None = None  # a promise, or the speaker's half of an accepted offer
    other: int | None = None  # the index of an offer's answer, or of an answer's offer
    share: int | None = None  # what a claim's share really was, once the claim is stamped

    @property
    def is_open(self) -> bool:
        return self.stamp is Stamp.OPEN

    @property
    def unanswered(self) -> Offer | None:
        """The offer, while it can be answered."""
        waits = self.is_open and self.other is None
        return self.saying if waits and isinstance(self.saying, Offer) else None


_TERMS = r"(back|sink|spare) ([a-e])"
_CLAIM = re.compile(r"claim ([a-e]) ?([<>])= ?([0-9]{1,2})")
_PROMISE = re.compile(rf"promise {_TERMS}")
_OFFER = re.compile(rf"offer ([0-9]) {_TERMS} {_TERMS}")
_ANSWER = re.compile(r"(accept|decline) ([0-9])")


def parse_saying(text: str) -> Saying:
    """
    >>> str(parse_saying("Claim a ≥6"))
    'claim A >= 6'
    """
    text = " ".join(text.lower().replace("≥", ">=").replace("≤", "<=").split())
    if (found := _CLAIM.fullmatch(text)) and int(found[3]) in CLAIMABLE:
        return Claim(FILMS.index(found[1].upper()), found[2] == ">", int(found[3]))
    if found := _PROMISE.fullmatch(text):
        return _promise(*found.groups())
    if found := _OFFER.fullmatch(text):
        return Offer(int(found[1]), _promise(found[2], found[3]), _promise(found[4], found[5]))
    if found := _ANSWER.fullmatch(text):
        return Answer(int(found[2]), found[1] == "accept")
    raise IllegalMove(Unsayable.NOT_TALK)


def _promise(deed: str, letter: str) -> Promise:
    return Promise(Deed(deed), FILMS.index(letter.upper()))
