"""The client, and the way of a command or click to its handler. Here is what handlers need."""

from bot.chat.core.commands import command
from bot.chat.core.controls import on_click
from bot.chat.core.limits import Cost
from bot.chat.core.request import Request
from bot.chat.core.services import Services

__all__ = ["Cost", "Request", "Services", "command", "on_click"]
