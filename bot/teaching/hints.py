"""Hints, kept for as long as their position is likely to stand."""

from functools import partial

from bot.computer import Hint
from bot.computer.pool import Thinkers
from bot.games.game import SeatView
from bot.jobs.cache import Results

_HINTS = Results[Hint](256)


async def hint_for(thinkers: Thinkers, game: str, view: SeatView, seed: int) -> Hint:
    return await _HINTS.of((thinkers, game, view, seed), partial(thinkers.hint, game, view, seed))
