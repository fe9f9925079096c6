"""Each game's own share of the teaching, in a module named after the game."""

from collections.abc import Mapping
from importlib import import_module
from typing import Any, Protocol, cast

from bot.chat.games.kit import Cast
from bot.games import GAMES
from bot.games.game import State
from bot.locales import Words
from bot.refusals import Refused, Why
from bot.teaching.course import Course


class Teacher(Protocol):
    """A module with these names."""

    @property
    def COURSE(self) -> Course: ...

    @property
    def RULE_PAGES(self) -> int:
        """How many there are before the page of house rules."""

    @property
    def EXAMPLES(self) -> Mapping[int, State]:
        """By page of the rules, a position for two that is shown as seat 0 sees it."""

    def effect(self, view: Any, move: str, say: Words) -> str:
        """What one of a seat's legal moves does, as far as that seat can know."""

    def sequel(self, view: Any, move: str, follows: Any, cast: Cast) -> str:
        """What follows a move, from a `Lesson`, and whether it is forced or only likely."""


def teacher_of(game: str) -> Teacher:
    if game not in GAMES:
        raise Refused(Why.UNKNOWN_CONTROL)
    return cast(Teacher, import_module(f"{__name__}.{game.replace('-', '_')}"))
