"""Top oder Flop in words and pictures."""

from bot.chat.games.top_oder_flop.board import (
    ANIMATED,
    ICONS,
    animation,
    banner,
    facts,
    log_line,
    picture,
    round_line,
    round_result,
    standing,
    why_it_ended,
    with_places,
)
from bot.chat.games.top_oder_flop.hand import cards, choices, glance, note
from bot.chat.games.top_oder_flop.names import describe

__all__ = [
    "ANIMATED",
    "ICONS",
    "animation",
    "banner",
    "cards",
    "choices",
    "describe",
    "facts",
    "glance",
    "log_line",
    "note",
    "picture",
    "round_line",
    "round_result",
    "standing",
    "why_it_ended",
    "with_places",
]
