"""A position that is not being played at a table, made to look like a real hand."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from discord import ButtonStyle

from bot.chat.games import KITS
from bot.chat.games.kit import Cast, Pick, Play
from bot.chat.ui.screen import Button, Screen
from bot.chat.ui.text import lines
from bot.games import GAMES
from bot.games.game import SeatView
from bot.locales import Words
from bot.refusals import Refused, Why


def practice_cast(game: str, say: Words) -> Cast:
    """The reader, and the partner with whom the rules are shown."""
    names = say("learn-you"), say("learn-partner")
    return Cast(names, GAMES[game].pieces[: len(names)], say, KITS[game].ICONS)


@dataclass(frozen=True)
class Position:
    """What one seat sees, as a picture or in words."""

    game: str
    view: SeatView
    cast: Cast
    as_text: bool
    is_mine: bool = True  # the reader's

    def shown(self, above: str, *, terse: bool = False) -> Screen:
        """The board and the seat's cards, under this text. If `terse`, a picture must do alone."""
        kit, owner = KITS[self.game], None if self.is_mine else self.cast.name(self.view.seat)
        if self.as_text:
            parts = kit.cards(self.view, self.cast.say, owner)
            cards = (part for part in parts if isinstance(part, str))
            return [above, kit.facts(self.view.public, self.cast), *cards]
        picture, held = kit.glance(self.view, self.cast, owner)
        return [lines(above, None if terse else held), picture]

    def choices(
        self, path: Sequence[str], *, picks: Callable[..., str], plays: Callable[[str], str]
    ) -> Screen:
        """A hand's buttons. `picks` makes a control's id of a path, and `plays` of a move."""
        offered = KITS[self.game].choices(self.view, path, self.cast.say, brief=not self.as_text)
        if offered is None:
            raise Refused(Why.UNKNOWN_CONTROL)

        def button(choice: Play | Pick) -> Button:
            if isinstance(choice, Pick):
                return Button(choice.label, picks(*choice.path), ButtonStyle.primary)
            style = ButtonStyle.danger if choice.ends_game else ButtonStyle.primary
            return Button(choice.label, plays(choice.move), style, emoji=choice.emoji)

        return [
            offered.prompt if path else None,
            *([button(choice) for choice in row] for row in offered.rows),
        ]
