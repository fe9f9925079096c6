"""A puzzle's position in words and as a picture. The words alone are enough to solve it."""

from dataclasses import replace
from datetime import date

from bot.chat.games import top_banana as kit
from bot.chat.games.kit import Cast
from bot.chat.ui.screen import Picture
from bot.chat.ui.text import dotted, lines
from bot.games.top_banana import MONKEYS
from bot.games.top_banana.mountain import FOOT
from bot.locales import Words
from bot.puzzles.daily import WEEK
from bot.puzzles.lines import Line


def heading(day: date, say: Words) -> str:
    return f"### 🧩 {say('puzzle-title', day=str(day))}"


def level(day: date, say: Words) -> str:
    return say("puzzle-level", level=day.isoweekday(), levels=len(WEEK))


class Board:
    """A line after so many of its moves, or after all. The solver is always the red monkey."""

    def __init__(self, line: Line, say: Words, after: int | None = None) -> None:
        self._say, self._state, self._seat = say, line.state(after), line.puzzle.seat
        self._start, self._players = len(line.puzzle.record.moves), line.puzzle.record.players
        seats = range(self._players)
        pieces = tuple(MONKEYS[(seat - self._seat) % self._players] for seat in seats)
        names = tuple(
            say("learn-you" if seat == self._seat else f"piece-{pieces[seat]}") for seat in seats
        )
        self.cast = Cast(names, pieces, say, kit.ICONS)
        self.hand = self._state.seat_view(self._seat)

    def picture(self) -> Picture:
        """With no crown at the end, since it is only a round."""
        view = self.hand.public
        if view.places:
            view = replace(view.as_round_ended(), places=None)
        return kit.picture(view, self.cast)

    def goal(self) -> str:
        return self._say("puzzle-goal", height=self._state.mountain.height)

    def monkeys(self) -> str:
        """In the order of play. Played cards lie face up, so those that are left are no secret."""
        seats = [(self._seat + step) % self._players for step in range(self._players)]
        barred = self.hand.barred
        return lines(
            *map(self._monkey, seats), self._say("puzzle-barred", card=barred) if barred else None
        )

    def moves(self, since: int = 0) -> str:
        """Those of the line, from this one on."""
        numbers = range(self._start, len(self._state.log))[since:]
        return lines(*(kit.log_line(self.hand.public, number, self.cast) for number in numbers))

    def ending(self) -> str:
        """Where each monkey stands, the highest first."""
        seats = sorted(range(self._players), key=lambda seat: -self._state.ledges[seat])
        places = (f"{self.cast.name(seat)} {self._ledge(seat)}" for seat in seats)
        return self._say("puzzle-ending", places=dotted(*places))

    def _monkey(self, seat: int) -> str:
        cards = ", ".join(map(str, self._state.hands[seat]))
        held = self._say("puzzle-cards", cards=cards) if cards else self._say("puzzle-no-cards")
        return dotted(self.cast.name(seat), self._ledge(seat), held)

    def _ledge(self, seat: int) -> str:
        ledge = self._state.ledges[seat]
        return self._say("banana-foot" if ledge == FOOT else "banana-ledge", ledge=ledge)
