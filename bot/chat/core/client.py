"""The Discord client: it passes on commands, clicks and what happens to servers."""

import asyncio
import logging
import pkgutil
import sys
from contextlib import suppress
from functools import partial
from importlib import import_module
from typing import Any

import discord
import yarl
from discord import app_commands
from discord.gateway import DiscordWebSocket

from bot import chat
from bot.chat.core import channels, forms
from bot.chat.core.commands import COMMANDS, Catalogues
from bot.chat.core.controls import Handler, route
from bot.chat.core.failures import REQUEST_FAILED, describe, retry, tone_down
from bot.chat.core.limits import Limits
from bot.chat.core.probes import Probes
from bot.chat.core.rate_limits import RateLimitWaits
from bot.chat.core.request import Request
from bot.chat.core.services import Services
from bot.chat.ui.screen import NO_PINGS
from bot.core import recover
from bot.jobs.pool import stop_shared_pools
from bot.jobs.timer import SECONDS_TO_FINISH
from bot.locales import LANGUAGES, words
from bot.people.servers import WELCOME_WITHIN
from bot.settings import Settings
from db.due import Shards
from db.engine import Database, StorageError
from db.upkeep.migrate import delete_expired_copies, migrate, others_kept_waiting

log = logging.getLogger(__name__)
logging.getLogger("discord.shard").addFilter(tone_down)
logging.getLogger("discord.app_commands.tree").addFilter(tone_down)

FEW_LOGINS = 100  # the day's last are spread over what is left of it


def import_features() -> None:
    """Commands, controls and renderers register themselves as their module is imported."""
    for module in pkgutil.walk_packages(chat.__path__, f"{chat.__name__}."):
        import_module(module.name)


class Client(discord.AutoShardedClient):
    """The connection to Discord. `bot.app.create_bot` makes it."""

    def __init__(self, settings: Settings, database: Database, services: Services) -> None:
        self._waits = RateLimitWaits()
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=NO_PINGS,
            max_messages=None,
            http_trace=self._waits.trace,
            shard_count=settings.shard_count or 1,
        )
        self.http.request = partial(self._waits.request, self.http.request)  # type: ignore[method-assign]
        self.shard_ids = list(settings.shard_ids or []) or None
        self.settings, self.database = settings, database
        self.services, self.timer = services, services.core.timer
        self.probes = self.timer.witness.probes = Probes(self, self.timer)
        self.limits = Limits(settings, services.limiter)
        self.tree = _Tree(self, allowed_installs=app_commands.AppInstallationType(guild=True))
        import_features()
        for command in COMMANDS:
            self.tree.add_command(command)
        self._commands: list[app_commands.AppCommand] = []  # as Discord has them
        self._requests: set[asyncio.Task[Any]] = set()
        self._caught_up = Shards()
        self._left_over: dict[int, discord.Guild] = {}  # from a shard's earlier session
        self._leaving: asyncio.Task[None] | None = None

    # Starting and stopping

    async def login(self, token: str) -> None:
        # discord.py keeps both addresses for the whole process.
        if self.settings.discord_api_url:
            discord.http.Route.BASE = self.settings.discord_api_url.rstrip("/")
        if self.settings.discord_gateway_url:
            DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(self.settings.discord_gateway_url)
        await super().login(token)

    async def setup_hook(self) -> None:
        await migrate(self.database.url)
        async with others_kept_waiting(self.database.url):
            await recover(self.services.core)
        for language in LANGUAGES:
            words(language)  # now, since reading a catalogue would hold up every click
        if 0 in (self.settings.shard_ids or [0]):
            makes_none = not self.settings.daily_backups
            self.timer.plan(partial(delete_expired_copies, self.database.url, daily=makes_none))
            await self.tree.set_translator(Catalogues())
            try:
                self._commands = await retry(self.tree.sync)
            except REQUEST_FAILED as error:
                log.warning(
                    "Discord did not take the list of commands (%s). Servers keep the last list "
                    "that it took, if any. The bot sends it again when it next starts.",
                    describe(error),
                )

    async def connect(self, *, reconnect: bool = True) -> None:
        watch = asyncio.create_task(self.probes.keep_watch())
        try:
            await super().connect(reconnect=reconnect)
        finally:
            watch.cancel()

    async def launch_shards(self) -> None:
        advised, _, logins = await retry(self.http.get_bot_gateway)
        self.shard_count = self.settings.shard_count or advised
        if logins["remaining"] < FEW_LOGINS:  # a supervisor keeps restarting a bot that fails
            seconds = logins["reset_after"] / 1000 / max(logins["remaining"] / self.shard_count, 1)
            log.warning(
                "The bot has nearly used up the day's logins, after which Discord would reset its "
                "token. It connects in %d seconds. Look above for why it keeps restarting.",
                seconds,
            )
            await asyncio.sleep(seconds)
        await super().launch_shards()

    async def close(self) -> None:
        self._leaving = self._leaving or asyncio.create_task(self._leave())
        await asyncio.shield(self._leaving)

    async def _leave(self) -> None:
        if self._requests:
            await asyncio.wait(self._requests, timeout=SECONDS_TO_FINISH)
        for request in self._requests:
            request.cancel()
        pools = self.services.core.turn_thinkers, self.services.core.thinkers
        await asyncio.gather(self.timer.stop(), *(pool.close() for pool in pools))
        await asyncio.gather(self.services.core.long_jobs.close(), stop_shared_pools())
        if self.user:
            await super().close()
        else:
            await self.http.close()  # it never logged in, which discord.py's close expects
        self._waits.close()
        await self.database.close()

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        self._left_over |= {each.id: each for each in self.guilds if each.shard_id == shard_id}
        await super().before_identify_hook(shard_id, initial=initial)

    async def on_shard_connect(self, shard_id: int) -> None:
        self.timer.connected(shard_id, self.shard_count)

    async def on_shard_resumed(self, shard_id: int) -> None:
        self.timer.connected(shard_id, self.shard_count, resumed=True)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self.timer.disconnected(shard_id)

    # Commands and clicks

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type == discord.InteractionType.component:
            form = forms.asked_for(interaction)
            await self.receive(Request(interaction, self.services, form=form), route)
        elif interaction.type == discord.InteractionType.modal_submit:
            await self.receive(Request(interaction, self.services), route)

    async def receive(self, request: Request, handler: Handler) -> None:
        if self._leaving:
            return  # Discord tells them that it failed, as it does while the bot is down
        task = asyncio.current_task()
        assert task is not None
        self._requests.add(task)
        try:
            await request.serve(partial(self.limits.admit, handler), self.probes)
        finally:
            self._requests.remove(task)

    async def command_ids(self) -> dict[str, int]:
        """By name. A process that did not send Discord the commands has to ask."""
        if not self._commands:
            with suppress(*REQUEST_FAILED):
                self._commands = await self.tree.fetch_commands()
        return {command.name: command.id for command in self._commands}

    # What happens to servers and channels

    async def on_shard_ready(self, shard_id: int) -> None:
        """Catch up on the servers that removed the bot, or invited it, while it was away."""
        shard = Shards(self.shard_count, frozenset([shard_id]))
        known = await self.services.people.servers.presence(shard)
        for server_id, present in known.items():
            if present and not self._is_in(server_id):
                await self.services.people.servers.removed_from(server_id)
        for server in self.guilds:
            has_invited = not known[server.id] if server.id in known else _is_new(server)
            if has_invited and server.id in shard and self._is_in(server.id):
                await self.on_guild_join(server)
        self._left_over = {id: old for id, old in self._left_over.items() if not self._is_in(id)}
        self._caught_up = Shards(self.shard_count, self._caught_up.ids | {shard_id})
        self.timer.look()

    async def erase_server(self, server_id: int) -> None:
        """Only once we know that no invitation came while the bot was away."""
        if server_id in self._caught_up:
            await self.services.people.servers.erase(
                server_id, may_begin=not self._is_in(server_id)
            )

    def _is_in(self, server_id: int) -> bool:
        """A new session replaces the servers that discord.py has cached, but drops none."""
        server = self.get_guild(server_id)
        return server is not None and server is not self._left_over.get(server_id)

    async def on_guild_join(self, server: discord.Guild) -> None:
        welcome_in = next(iter(channels.spare_channels(server)), None)
        await self.services.people.servers.invited_to(
            server.id, welcome_in, server.preferred_locale.value
        )

    async def on_guild_remove(self, server: discord.Guild) -> None:
        await self.services.people.servers.removed_from(server.id)

    async def on_guild_channel_update(
        self, before: discord.abc.GuildChannel, after: discord.abc.GuildChannel
    ) -> None:
        if before.permissions_for(after.guild.me) != after.permissions_for(after.guild.me):
            threads = [thread.id for thread in after.guild.threads if thread.parent_id == after.id]
            for channel_id in (after.id, *threads):
                await self._try_again(after.guild.id, channel_id)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._try_again(channel.guild.id, channel.id)

    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        await self._try_again(thread.guild_id, thread.thread_id)

    async def on_raw_thread_update(self, thread: discord.RawThreadUpdateEvent) -> None:
        # A thread that merely fell asleep is left so until its next move.
        locked = thread.data["thread_metadata"].get("locked", False)
        await self._try_again(thread.guild_id, thread.thread_id, may_be_worse=locked)

    async def on_guild_role_update(self, before: discord.Role, after: discord.Role) -> None:
        if before.permissions != after.permissions and after in after.guild.me.roles:
            lost_none = before.permissions <= after.permissions
            await self._try_again(after.guild.id, may_be_worse=not lost_none)

    async def on_member_update(self, before: discord.Member, after: discord.Member) -> None:
        """Without the members intent, Discord reports only the bot's own changes."""
        if after == after.guild.me and before.roles != after.roles:
            await self._try_again(after.guild.id)

    async def on_thread_join(self, thread: discord.Thread) -> None:
        if thread.is_private():
            await self._try_again(thread.guild.id, thread.id, may_be_worse=False)

    async def on_thread_remove(self, thread: discord.Thread) -> None:
        if thread.is_private():
            await self._try_again(thread.guild.id, thread.id)

    async def _try_again(
        self, server_id: int, channel_id: int | None = None, *, may_be_worse: bool = True
    ) -> None:
        """What the bot may do there has changed."""
        await self.services.core.outbox.retry_refused(server_id, channel_id)
        if may_be_worse:
            await self.services.tables.delivery.show_again(server_id, channel_id)

    async def on_error(self, event: str, /, *args: Any, **kwargs: Any) -> None:
        if isinstance(error := sys.exception(), StorageError):
            log.warning("The database refused the work for %s: %s", event, error)
        else:
            await super().on_error(event, *args, **kwargs)


def _is_new(server: discord.Guild) -> bool:
    joined_at = server.me.joined_at if server.me else None
    return joined_at is not None and discord.utils.utcnow() - joined_at < WELCOME_WITHIN


class _Tree(app_commands.CommandTree[Client]):
    """The slash commands."""

    async def interaction_check(self, interaction: discord.Interaction[Client], /) -> bool:
        """Suggestions beyond someone's share are an empty list, which can't say why."""
        is_typing = interaction.type == discord.InteractionType.autocomplete
        if not is_typing or self.client.limits.may_suggest(interaction):
            return True
        with suppress(*REQUEST_FAILED):
            await interaction.response.autocomplete([])
        return False

    async def on_error(
        self, interaction: discord.Interaction[Client], error: app_commands.AppCommandError
    ) -> None:
        """A command that failed before its handler ran still gets an answer."""

        async def fail(_: Request) -> None:
            if isinstance(error, app_commands.TransformerError) and isinstance(
                error.value, app_commands.AppCommandChannel | app_commands.AppCommandThread
            ):
                channels.refuse_unknown(interaction, error.value)
            raise error

        await self.client.receive(Request(interaction, self.client.services), fail)
