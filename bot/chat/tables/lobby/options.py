"""A game's own options, as those of a command."""

from inspect import Parameter, Signature, signature

from discord import app_commands
from discord.app_commands import Range

from bot.chat.core.commands import choices
from bot.chat.core.controls import Handler
from bot.games.game import Game, Option


def with_options_of(game: Game, handler: Handler) -> Handler:
    """They take the place of its `**options`. One that is left out arrives as None."""
    # discord.py learns a command's options from its signature.
    *shared, _ = signature(handler).parameters.values()
    own = [_parameter(option) for option in game.options]
    handler.__signature__ = Signature([*shared, *own])  # type: ignore[attr-defined]
    worded = {
        option.name: choices(option.name, map(str, option.values))
        for option in game.options
        if isinstance(option.default, str)
    }
    return app_commands.choices(**worded)(handler)


def _parameter(option: Option) -> Parameter:
    numbers = [value for value in option.values if isinstance(value, int)]
    kind = Range[int, min(numbers), max(numbers)] if numbers else str
    return Parameter(option.name, Parameter.KEYWORD_ONLY, default=None, annotation=kind)
