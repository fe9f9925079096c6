"""From a control's id to its handler.

Clicks are routed here rather than by discord.py's views, which drop a click without an answer
if its control has just been edited away, as on a double tap.
"""

import inspect
from functools import cache
from typing import Any, cast

from bot.chat.commands import Handler
from bot.chat.handlers import CONTROLS
from bot.chat.visit import Visit
from bot.refusals import Refused, Why


async def route(visit: Visit) -> None:
    """An id is `name:argument:…`. A menu's chosen value adds more arguments."""
    data = cast(dict[str, Any], visit.interaction.data)
    name, *texts = ":".join([data["custom_id"], *data.get("values", [])]).split(":")
    try:
        handler = CONTROLS[name]
        arguments = _typed(handler, texts)
    except (KeyError, TypeError, ValueError):
        raise Refused(Why.UNKNOWN_CONTROL) from None
    await handler(visit, *arguments)


def _typed(handler: Handler, texts: list[str]) -> list[Any]:
    """Each text as the type that the handler's parameter names."""
    signature = _signature(handler)
    signature.bind(None, *texts)
    kinds = [parameter.annotation for parameter in signature.parameters.values()][1:]
    return [kinds[min(at, len(kinds) - 1)](text) for at, text in enumerate(texts)]


_signature = cache(inspect.signature)
