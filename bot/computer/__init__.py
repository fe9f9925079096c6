"""Computer opponents and the coach. An opponent gets a seat's view and nothing else."""

from collections.abc import Collection, Container
from itertools import islice
from random import Random

from bot.computer import top_banana, top_oder_flop
from bot.computer.computer import (
    LESSONS_A_SEAT,
    SUSPECTS_A_SEAT,
    Computer,
    Hint,
    Lesson,
    Level,
    Suspect,
)
from bot.computer.proof import secures_win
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
    coach, random, states = COMPUTERS[record.name], Random(seed), list(record.states())
    suspects = sorted(coach.suspects(record, random, skipped), key=_costliest_first)
    lessons: list[Lesson] = []
    for seat in range(record.players):
        worst = (
            each
            for each in suspects
            if each.hand.seat == seat
            and not secures_win(states[each.number + 1], seat, record.players)
        )
        # The worst of many brief looks is partly bad luck, so only a second look is believed.
        confirmed = (coach.confirm(each, random) for each in islice(worst, SUSPECTS_A_SEAT))
        lessons += islice(filter(None, confirmed), LESSONS_A_SEAT)
    return tuple(sorted(lessons, key=_costliest_first))


def _costliest_first(move: Suspect | Lesson) -> tuple[float, int]:
    """Of equally costly moves the later one is closer to the result, and easier to learn from."""
    return -move.cost, -move.number


def _require_turn(view: SeatView) -> None:
    if not view.legal_moves:
        raise ValueError(f"seat {view.seat} is not on turn")
