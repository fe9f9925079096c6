"""From a control's id to its handler.

Clicks are routed here rather than by discord.py's views, which drop a click without an answer
if its control has just been edited away, as on a double tap.
"""

import inspect
from collections.abc import Awaitable, Callable
from functools import cache
from typing import Any, TypeVar, cast

from bot.chat.core.limits import COSTS, Cost
from bot.chat.core.request import Request
from bot.refusals import Refused, Why

Handler = Callable[..., Awaitable[None]]
H = TypeVar("H", bound=Handler)

CONTROLS: dict[str, Handler] = {}  # by the first part of a control's id
UNKNOWN = "*"  # in place of a name: every control that no handler can make sense of


def on_click(*names: str, cost: Cost = Cost.ORDINARY) -> Callable[[H], H]:
    """The handler takes a `Request` and the id's arguments, as the types that it names."""

    def register(handler: H) -> H:
        for name in names:
            if name in CONTROLS:
                raise ValueError(f"the control {name!r} has a handler already")
            CONTROLS[name], COSTS[name] = handler, cost
        return handler

    return register


async def route(request: Request) -> None:
    """An id is `name:argument:…`. A menu's chosen value, or a form's text, adds arguments."""
    data = cast(dict[str, Any], request.interaction.data)
    name, *texts = ":".join([data["custom_id"], *data.get("values", [])]).split(":")
    texts += [label["component"].get("value") or "" for label in data.get("components", [])]
    try:
        await _call(name, request, texts)
    except Refused as refusal:
        if refusal.why != Why.UNKNOWN_CONTROL:
            raise
        await CONTROLS[UNKNOWN](request, *texts)


async def _call(name: str, request: Request, texts: list[str]) -> None:
    try:
        handler = CONTROLS[name]
        arguments = _typed(handler, texts)
    except (KeyError, TypeError, ValueError):
        raise Refused(Why.UNKNOWN_CONTROL) from None
    await handler(request, *arguments)


def _typed(handler: Handler, texts: list[str]) -> list[Any]:
    """Each text as the type that the handler's parameter names."""
    signature = _signature(handler)
    signature.bind(None, *texts)
    kinds = [parameter.annotation for parameter in signature.parameters.values()][1:]
    return [kinds[min(at, len(kinds) - 1)](text) for at, text in enumerate(texts)]


_signature = cache(inspect.signature)
