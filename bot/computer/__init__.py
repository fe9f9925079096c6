"""Computer opponents and the coach. An opponent gets a seat's view and nothing else."""

from collections.abc import Collection, Container
from random import Random

from bot.computer import top_banana, top_oder_flop
from bot.computer.coaching import costliest_first
from bot.computer.computer import Computer, Hint, Lesson, Level
from bot.games.game import SeatView
from bot.games.record import Record

__all__ = ["Hint", "Lesson", "Level", "choose", "hint", "review", "speak"]

COMPUTERS: dict[str, Computer] = {
    "top-banana": top_banana.COMPUTER,
    "top-oder-flop": top_oder_flop.COMPUTER,
}


def choose(game: str, view: SeatView, level: Level, seed: int) -> str:
    """A move for the seat on turn. The same view, level and seed give the same move."""
    _require_turn(view)
    return str(COMPUTERS[game].choose(view, Level(level), Random(seed)))


def speak(
    game: str, view: SeatView, level: Level, seed: int, people: Collection[int] = ()
) -> str | None:
    """Its answer to an open offer; or, just after its move, perhaps a word of its own.

    It makes offers only to the seats of `people`.
    """
    saying = COMPUTERS[game].speak(view, Level(level), Random(seed), people)
    return None if saying is None else str(saying)


def hint(game: str, view: SeatView, seed: int, level: Level = Level.HARD) -> Hint:
    """That level's move, its purpose and its drawback."""
    _require_turn(view)
    return COMPUTERS[game].hint(view, Level(level), Random(seed))


def review(record: Record, seed: int, skipped: Container[int] = ()) -> tuple[Lesson, ...]:
    """Each seat's costliest moves in a finished or cut-short game, the costliest first."""
    lessons = COMPUTERS[record.name].lessons(record, Random(seed), skipped)
    return tuple(sorted(lessons, key=costliest_first))


def _require_turn(view: SeatView) -> None:
    if not view.legal_moves:
        raise ValueError(f"seat {view.seat} is not on turn")
