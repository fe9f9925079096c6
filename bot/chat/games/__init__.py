"""Each game's own share of the screens."""

from typing import Any

from bot.chat.games import top_banana, top_oder_flop
from bot.chat.games.kit import Kit

KITS: dict[str, Kit[Any, Any]] = {"top-banana": top_banana, "top-oder-flop": top_oder_flop}
