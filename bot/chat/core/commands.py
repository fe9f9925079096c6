"""How a handler becomes a slash command, with its words from the catalogues."""

import inspect
from collections.abc import Awaitable, Callable, Iterable, Mapping
from functools import partial, wraps
from inspect import Parameter, Signature, signature
from itertools import islice
from typing import Any, Protocol, cast

import discord
from discord import app_commands
from discord.app_commands import Choice, Command, ContextMenu, Group, Range, locale_str

from bot.chat.core.controls import Handler
from bot.chat.core.limits import COSTS, Cost
from bot.chat.core.request import Request
from bot.chat.core.services import Services
from bot.chat.ui.screen import OPTION_LIMIT
from bot.chat.ui.text import shortened, small
from bot.games.game import Game, Option
from bot.locales import ENGLISH, language_of, words
from bot.refusals import Refused, Why
from db.engine import StorageError
from db.queries.tables import MAX_ID

TableNumber = app_commands.Range[int, 1, MAX_ID]
AUTOCOMPLETE_LIMIT = 25

COMMANDS: list[Command[Any, ..., None] | Group | ContextMenu] = []  # as they are defined


class Host(Protocol):
    """What commands need of the client."""

    services: Services

    async def receive(self, request: Request, handler: Handler) -> None: ...

    async def command_ids(self) -> Mapping[str, int]: ...


class Catalogues(app_commands.Translator):
    """Gives Discord the names and descriptions of commands in each language."""

    async def translate(
        self, string: locale_str, locale: discord.Locale, context: Any
    ) -> str | None:
        language, key = language_of(locale.value), string.extras.get("key")
        return words(language)(key) if key and language != ENGLISH else None


def phrase(key: str) -> locale_str:
    return locale_str(words()(key), key=key)


def choices(kind: str, values: Iterable[str]) -> list[Choice[str]]:
    return [Choice(name=phrase(f"{kind}-{value}"), value=str(value)) for value in values]


def group(name: str, **options: Any) -> Group:
    made = Group(
        name=phrase(f"command-{name}"),
        description=phrase(f"command-{name}-about"),
        allowed_contexts=app_commands.AppCommandContext(guild=True),
        **options,
    )
    COMMANDS.append(made)
    return made


def command(
    name: str,
    *,
    parent: Group | None = None,
    in_dms: bool = False,
    public: bool = False,
    cost: Cost = Cost.ORDINARY,
) -> Callable[[Handler], Command[Any, ..., None]]:
    """The handler takes a `Request` and the command's options.

    The catalogue names it `command-NAME`, and its options `option-NAME`.
    """
    key = f"command-{parent.name}-{name}" if parent else f"command-{name}"

    def decorate(handler: Handler) -> Command[Any, ..., None]:
        @wraps(handler)
        async def callback(interaction: discord.Interaction, **options: Any) -> None:
            host = cast(Host, interaction.client)
            await host.receive(
                Request(interaction, host.services, public), partial(handler, **options)
            )

        options = {
            option: option.replace("_", "-")
            for option in list(inspect.signature(handler).parameters)[1:]
        }
        app_commands.rename(**{o: phrase(f"option-{k}") for o, k in options.items()})(callback)
        app_commands.describe(**{o: phrase(f"{key}-{k}") for o, k in options.items()})(callback)
        made: Command[Any, ..., None] = Command(
            name=phrase(key),
            description=phrase(f"{key}-about"),
            callback=callback,
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=in_dms),
        )
        if parent:
            parent.add_command(made)
        else:
            COMMANDS.append(made)
        COSTS[f"/{made.qualified_name}"] = cost
        return made

    return decorate


def user_command(name: str) -> Callable[[Handler], ContextMenu]:
    """An entry in a member's Apps menu. The handler takes a `Request` and that member.

    The catalogue names it `user-command-NAME`.
    """

    def decorate(handler: Handler) -> ContextMenu:
        async def callback(interaction: discord.Interaction, member: discord.User) -> None:
            host = cast(Host, interaction.client)
            await host.receive(Request(interaction, host.services), partial(handler, member=member))

        made = ContextMenu(
            name=phrase(f"user-command-{name}"),
            callback=callback,
            allowed_contexts=app_commands.AppCommandContext(guild=True),
        )
        COMMANDS.append(made)
        return made

    return decorate


async def mentions(request: Request) -> Callable[[str], str]:
    """Turns "admin season" into a mention that a tap starts, or into text if its id is unknown."""
    ids = await cast(Host, request.interaction.client).command_ids()

    def mention(name: str) -> str:
        command_id = ids.get(name.split()[0])
        return f"</{name}:{command_id}>" if command_id else f"/{name}"

    return mention


async def how_to_choose(request: Request, name: str, option: str) -> str:
    """Small print for a setting that only an option of this command can set."""
    command, say = (await mentions(request))(name), request.say
    return small(say("how-to-choose", command=command, option=say(f"option-{option}")))


def suggestions_for(
    offer: Callable[[Request, str], Awaitable[dict[Any, str]]],
) -> Callable[[discord.Interaction, Any], Any]:
    """An autocomplete. `offer` is told what has been typed, and gives labels by value."""

    async def autocomplete(interaction: discord.Interaction, typed: Any) -> list[Choice[Any]]:
        request = Request(interaction, cast(Host, interaction.client).services)
        try:
            await request.recognise()
            labels = await offer(request, str(typed or "").strip()[:OPTION_LIMIT])
        except (Refused, StorageError):
            return []
        return [
            Choice(name=shortened(label, OPTION_LIMIT), value=value)
            for value, label in islice(labels.items(), AUTOCOMPLETE_LIMIT)
        ]

    return autocomplete


def suggestions(
    offer: Callable[[Request], Awaitable[dict[Any, str]]],
) -> Callable[[discord.Interaction, Any], Any]:
    """An autocomplete that shows those of `offer`'s labels in which the typed text occurs."""

    async def matching(request: Request, typed: str) -> dict[Any, str]:
        wanted = typed.casefold().replace("_", " ")
        return {
            value: label
            for value, label in (await offer(request)).items()
            if wanted in label.casefold().replace("_", " ")
        }

    return suggestions_for(matching)


ADMIN = group("admin", default_permissions=discord.Permissions(manage_guild=True))


def moderators_only(handler: Any) -> Any:
    """A server can open `/admin` to anyone in its settings, so Discord's check is not enough."""

    @wraps(handler)
    async def checked(request: Request, *arguments: Any, **options: Any) -> Any:
        if not request.interaction.permissions.manage_guild:
            raise Refused(Why.NOT_A_MODERATOR)
        return await handler(request, *arguments, **options)

    return checked


def admin_command(name: str, cost: Cost = Cost.ORDINARY) -> Callable[[Handler], Any]:
    """A command under `/admin`, for members with Manage Server."""
    return lambda handler: command(name, parent=ADMIN, cost=cost)(moderators_only(handler))


def with_options_of(game: Game, handler: Handler) -> Handler:
    """They take the place of its `**options`. One that is left out arrives as None.

    Only a game with table talk keeps the handler's option `talk`.
    """
    # discord.py learns a command's options from its signature.
    *shared, _ = signature(handler).parameters.values()
    shared = [each for each in shared if each.name != "talk" or game.talk_notation]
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
