"""Top oder Flop in words and pictures."""

from bot.chat.games.top_oder_flop.board import (
    ICONS,
    banner,
    facts,
    log_line,
    picture,
    standing,
    why_it_ended,
    with_places,
)
from bot.chat.games.top_oder_flop.ending import (
    animation,
    highlight,
    reveal,
    round_line,
    round_result,
    scoring,
)
from bot.chat.games.top_oder_flop.hand import between_turns, cards, choices, glance
from bot.chat.games.top_oder_flop.names import describe

__all__ = [
    "ICONS",
    "animation",
    "banner",
    "between_turns",
    "cards",
    "choices",
    "describe",
    "facts",
    "glance",
    "highlight",
    "log_line",
    "picture",
    "reveal",
    "round_line",
    "round_result",
    "scoring",
    "standing",
    "why_it_ended",
    "with_places",
]
