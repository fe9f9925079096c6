"""What each kind of message brings: a renderer. It reads the database, and changes nothing."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple, TypeVar

import discord

from bot.chat.core import Services
from bot.chat.ui.screen import Screen
from db.schema import Message

F = TypeVar("F")


class Draft(NamedTuple):
    """What a message shows now. With an empty screen it is dropped, or deleted if it stands."""

    screen: Screen = ()
    ping: int | None = None  # the user whom it may mention
    ping_role: int | None = None
    is_optional: bool = False  # if so, its pictures keep out of the way of turns
    keeps_picture: bool = False  # an edit leaves the one that is there


Renderer = Callable[[Services, Message], Awaitable[Draft]]
Action = Callable[[discord.Client, Services, Message], Awaitable[None]]

RENDERERS: dict[str, Renderer] = {}
ACTIONS: dict[str, Action] = {}


def renders(*kinds: str) -> Callable[[Renderer], Renderer]:
    return _register(RENDERERS, kinds)


def performs(*kinds: str) -> Callable[[Action], Action]:
    """For requests that post nothing, such as moving a role. They may be made more than once."""
    return _register(ACTIONS, kinds)


def _register(registry: dict[str, F], kinds: tuple[str, ...]) -> Callable[[F], F]:
    def register(function: F) -> F:
        for kind in kinds:
            if kind in RENDERERS or kind in ACTIONS:
                raise ValueError(f"the kind of message {kind!r} is taken")
            registry[kind] = function
        return function

    return register
