"""What a game brings to the screens that all games share."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Protocol, TypeVar

from bot.chat.ui.screen import Picture, Screen
from bot.chat.ui.text import bold, number
from bot.computer import Hint, Lesson
from bot.games.game import Highlight
from bot.locales import Words

Public = TypeVar("Public", contravariant=True)
Private = TypeVar("Private", contravariant=True)

KEEPS_WORD = "🤝"


@dataclass(frozen=True)
class Cast:
    """Who sits where, and the language in which to speak of them."""

    names: tuple[str, ...]
    pieces: tuple[str, ...]  # empty if the game has none
    say: Words
    icons: Mapping[str, str] = field(default_factory=dict)  # by piece
    markdown: bool = True

    def name(self, seat: int) -> str:
        if not self.markdown:
            return self.names[seat]
        icon = f"{self.icons[self.pieces[seat]]} " if self.pieces else ""
        return icon + bold(self.names[seat])

    def list(self, seats: Sequence[int]) -> str:
        return ", ".join(self.name(seat) for seat in seats)

    @property
    def in_plain_text(self) -> "Cast":
        return replace(self, markdown=False)


class Play(NamedTuple):
    """A control that makes a move."""

    label: str
    move: str
    emoji: str | None = None  # for those who can't read yet
    ends_game: bool = False
    keeps_word: bool = False  # the promises that its player has made


class Pick(NamedTuple):
    """A control that narrows the choice."""

    label: str
    path: tuple[str, ...]
    keeps_word: bool = False  # it leads to a move that does


class Choices(NamedTuple):
    """One step on the way to a move."""

    prompt: str
    rows: Sequence[Sequence[Play | Pick]]


class Kit(Protocol[Public, Private]):
    """A module with these functions. Whatever the channel shows is made of `Public` alone."""

    @property
    def ICONS(self) -> Mapping[str, str]: ...

    def banner(self, pieces: tuple[str, ...], say: Words) -> Picture: ...

    def picture(self, view: Public, cast: Cast) -> Picture: ...

    def facts(self, view: Public, cast: Cast) -> str:
        """All that the picture shows, as text."""

    def log_line(self, view: Public, number: int, cast: Cast) -> str: ...

    def round_line(self, view: Public, number: int, cast: Cast) -> str:
        """Who got what in the round of this number, from 1, and what decided it."""

    def round_result(self, view: Public, cast: Cast) -> Screen:
        """For a view whose last move ended a round."""

    def highlight(self, view: Public, cast: Cast) -> str:
        """A line on what decided a game that was played out. Empty if nothing stands out."""

    def scoring(self, view: Public, cast: Cast) -> Screen:
        """How the scores came about, in full."""

    def reveal(self, view: Public, step: int, cast: Cast) -> Screen:
        """One of the game's `reveal_steps`, from 0. It shows nothing of the later ones."""

    def why_it_ended(self, view: Public, cast: Cast) -> str:
        """The rule that ended the game. Empty if none has."""

    def with_places(self, view: Public, places: tuple[int, ...]) -> object:
        """The last view of a game, for a picture that crowns by these places, not its own."""

    def standing(self, view: Public, seat: int, say: Words) -> str:
        """How a seat's place came about."""

    def animation(self, views: Sequence[Public], cast: Cast) -> Picture | None:
        """What decided the game, given the view before the first move and after each."""

    def cards(self, view: Private, say: Words, owner: str | None = None) -> Screen:
        """`owner` names whose they are, unless they are the reader's."""

    def glance(self, view: Private, cast: Cast, owner: str | None = None) -> tuple[Picture, str]:
        """The board and a seat's cards for a phone: one picture, and what it leaves unsaid."""

    def choices(
        self, view: Private, path: Sequence[str], say: Words, *, brief: bool = False
    ) -> Choices | None:
        """What to offer after the picks of `path`. None if they lead nowhere.

        `brief` labels rely on a picture, and are narrow enough to share a phone's line.
        """

    def between_turns(self, view: Private, say: Words) -> Choices:
        """A seat's cards beside the board's picture, and idle buttons where its moves will be."""

    def describe(self, move: str, say: Words, *, brief: bool = False) -> str:
        """A move in words, secrets and all. `brief` is enough to stand beside its button."""


class TalkKit(Protocol[Public, Private]):
    """What a game with table talk brings as well."""

    def talk_line(self, view: Public, index: int, cast: Cast) -> str:
        """Who said what, and its stamp once it has one."""

    def quote(self, words: str, say: Words) -> str:
        """A claim, promise or offer as its speaker would put it."""

    def promised(self, view: Private, say: Words) -> str:
        """What the seat on turn has promised of this move. Empty if nothing."""

    def latest(self, view: Public, since: int) -> list[int]:
        """The indexes of what was said or stamped since that many moves were made, newest first."""

    def answers(self, view: Public, index: int) -> tuple[str, str]:
        """The words that accept the offer at this index, and those that decline it."""

    def ways_to_say(
        self, view: Private, path: Sequence[str], cast: Cast, listeners: Sequence[int]
    ) -> list[Choices]:
        """What to offer after the picks of `path`. A `Play` holds words, not a move."""


def highlight_text(game: str, highlight: Highlight | None, cast: Cast) -> str:
    if highlight is None:
        return ""
    values: dict[str, int | str] = {**highlight.figures, "name": cast.name(highlight.seat)}
    if highlight.rival is not None:
        values["rival"] = cast.name(highlight.rival)
    return cast.say(f"{game}-decided-{highlight.kind}", **_with_title(values, cast.say))


def hint_text(hint: Hint, say: Words) -> str:
    """What the move is for, and then what it gives up, if anything."""
    # Fluent needs a number to choose a plural, but would write a hyphen for a minus.
    values = {
        name: number(value) if isinstance(value, int) and value < 0 else value
        for name, value in hint.values.items()
    }
    values = _with_title(values, say)
    return " ".join(say(key, **values) for key in (hint.reason, hint.drawback) if key)


def _with_title(values: dict[str, int | str], say: Words) -> dict[str, int | str]:
    return values | {"film": say(f"film-{values['film']}")} if "film" in values else values


def lesson_cost(lesson: Lesson, say: Words) -> str:
    """What the move cost. It names neither move nor the mover, so it suits any reader."""
    if lesson.exact:
        return say("lesson-lost-round")
    best, left = lesson.chance + lesson.cost, lesson.chance
    return say("lesson-lost-chance", best=round(100 * best), left=round(100 * left))
