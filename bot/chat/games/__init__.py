"""Each game's own share of the screens."""

from typing import Any

from bot.chat.games import top_banana, top_oder_flop
from bot.chat.games.kit import Kit, TalkKit
from bot.chat.games.top_oder_flop import talk

KITS: dict[str, Kit[Any, Any]] = {"top-banana": top_banana, "top-oder-flop": top_oder_flop}
TALK_KITS: dict[str, TalkKit[Any, Any]] = {"top-oder-flop": talk}
