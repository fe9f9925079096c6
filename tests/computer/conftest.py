import pytest

from bot.computer import Level
from bot.computer.top_banana import levels as banana_levels
from bot.computer.top_oder_flop import levels as film_levels


@pytest.fixture
def brief_thought(monkeypatch):
    """`hard` searches as ever, but with a fraction of the work."""
    effort = banana_levels.EFFORTS[Level.HARD]._replace(playouts=200)
    monkeypatch.setitem(banana_levels.EFFORTS, Level.HARD, effort)
    monkeypatch.setattr(film_levels, "HARD", film_levels.HARD._replace(moves=300))
