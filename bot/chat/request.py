"""One command or click: acknowledged first, answered privately, and never left hanging."""

import logging
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

import discord

from bot.chat import failures
from bot.chat.failures import REQUEST_FAILED, Code, retry
from bot.chat.probes import Probes
from bot.chat.screen import NO_PINGS, Picture, Screen, as_layout, is_classic, render
from bot.chat.services import Services
from bot.chat.text import words_for
from bot.games.game import IllegalMove
from bot.locales import Words
from bot.people.people import Actor
from bot.refusals import Refused, Why
from db.engine import StorageError
from db.schema import Person

log = logging.getLogger(__name__)


def refusal_text(refusal: Refused | IllegalMove, say: Words) -> str:
    if isinstance(refusal, IllegalMove):
        return say(f"illegal-{refusal.reason}")
    return say(f"refused-{refusal.why}", **refusal.values)


class Request:
    """An interaction, who sent it, and the ways to answer them."""

    def __init__(
        self, interaction: discord.Interaction, services: Services, public: bool = False
    ) -> None:
        self.interaction, self.services = interaction, services
        user = interaction.user
        self.actor = Actor(user.id, user.display_name, str(interaction.locale))
        self.person: Person | None = None
        self._public = public
        self.if_not_stored = "not-stored"  # what to say if the database refuses the work
        # A command's acknowledgement is a "thinking" message, which its first answer fills.
        self._thinking = interaction.message is None

    @property
    def say(self) -> Words:
        return words_for(self.person, self.actor.locale)

    @property
    def server_id(self) -> int:
        if self.interaction.guild_id is None:
            raise Refused(Why.SERVER_ONLY)
        return self.interaction.guild_id

    @property
    def clicked_privately(self) -> bool:
        """Whether the control was on an ephemeral message."""
        return self.interaction.message is not None and self.interaction.message.flags.ephemeral

    @property
    def _clicked_layout(self) -> bool:
        """Whether the control was on a Components V2 message."""
        return self.interaction.message is not None and self.interaction.message.flags.components_v2

    async def channel_words(self) -> Words:
        """The language for what the whole channel will read."""
        here = self.interaction
        if here.guild_id is None:
            return self.say
        locale = here.guild_locale and here.guild_locale.value
        return words_for(await self.services.servers.settings(here.guild_id), locale)

    async def serve(self, handler: Callable[["Request"], Awaitable[None]], probes: Probes) -> None:
        try:
            await self._acknowledge(probes)
            await self.recognise()
            await handler(self)
        except Exception as error:
            if isinstance(error, REQUEST_FAILED) and failures.code_of(error) != Code.MALFORMED:
                log.warning("A player could not be answered (%s).", failures.describe(error))
                return
            with suppress(*REQUEST_FAILED):
                await self.whisper([self._explain(error)])

    async def recognise(self) -> None:
        with suppress(StorageError):  # an answer matters more than its language
            self.person = await self.services.people.recognise(
                self.actor, self.interaction.guild_id
            )

    async def show(self, screen: Screen) -> None:
        """The answer to a command; for a click, in place if only this person sees that place."""
        if not self.clicked_privately:
            await (self.replace(screen) if self._thinking else self.whisper(screen))
        elif is_classic(screen) != self._clicked_layout:
            await self.replace(screen)
        else:
            # A message keeps its kind. So a hand stays while its player reads the rules,
            # and a list makes way for the hand that was chosen from it.
            await self.whisper(screen)
            if self._clicked_layout:
                await self.remove()

    async def whisper(self, screen: Screen) -> None:
        """A new message that only this person sees."""
        if self._thinking and self._public:
            await self.replace(["…"])  # or the follow-up would take its place, in public
            await self.remove()
        if self._thinking:
            await self.replace(screen)
        else:
            await self.follow_up(screen, ephemeral=True)

    async def replace(self, screen: Screen, *, same_picture: bool = False) -> None:
        """Change the message that was clicked, or fill the "thinking" one.

        With `same_picture`, one that the message already has is neither drawn nor uploaded again.
        """
        if self._clicked_layout:
            screen = as_layout(screen)
        keep = same_picture and is_classic(screen) and self._has_pictures_of(screen)
        if keep:
            screen = [part for part in screen if not isinstance(part, Picture)]
        message = await render(screen)
        await retry(
            lambda: self.interaction.edit_original_response(
                **message.to_edit(keep_files=keep), allowed_mentions=NO_PINGS
            )
        )
        self._thinking = False

    async def remove(self) -> None:
        with suppress(discord.NotFound):
            await retry(self.interaction.delete_original_response)
        self._thinking = False

    async def follow_up(self, screen: Screen, *, ephemeral: bool) -> discord.WebhookMessage:
        message = await render(screen)

        async def send() -> discord.WebhookMessage:
            sent: discord.WebhookMessage = await self.interaction.followup.send(
                **message.to_send(), ephemeral=ephemeral, allowed_mentions=NO_PINGS, wait=True
            )
            return sent

        # A follow-up takes no nonce, so a repeat may show twice. That is harmless only in private.
        return await (retry(send) if ephemeral else send())

    async def share(self, screen: Screen) -> None:
        """Put it in the channel in place of the private message, once however often clicked."""
        clicked, notes = self.interaction.message, self.services.notes
        if clicked and notes.claim(clicked.id):
            try:
                await self.follow_up(screen, ephemeral=False)
            except Exception:
                notes.release(clicked.id)
                raise
            await self.remove()

    def check_channel(self, channel: discord.TextChannel | discord.Thread) -> None:
        """Refuse a chosen channel in which the bot could not post."""
        if missing := failures.lacking_in(channel):
            names = failures.permission_names(missing, self.say)
            raise Refused(Why.CHANNEL_BARRED, channel=channel.mention, permissions=names)
        if isinstance(channel, discord.Thread) and channel.locked:
            raise Refused(Why.CHANNEL_LOCKED, channel=channel.mention)

    def check_permissions(self) -> None:
        """Refuse if the bot could not keep up a board where this happened."""
        here = self.interaction
        if here.guild_id and (
            missing := failures.missing_permissions(here.app_permissions, here.channel)
        ):
            names = failures.permission_names(missing, self.say)
            raise Refused(Why.MISSING_PERMISSIONS, permissions=names)

    def _has_pictures_of(self, screen: Screen) -> bool:
        attached = self.interaction.message.attachments if self.interaction.message else []
        wanted = [part.filename for part in screen if isinstance(part, Picture)]
        return [file.filename for file in attached] == wanted

    def _explain(self, error: Exception) -> str:
        if isinstance(error, Refused | IllegalMove):
            return refusal_text(error, self.say)
        if isinstance(error, StorageError):
            log.warning("The database refused a player's action: %s", error)
            return self.say(self.if_not_stored)
        reference = secrets.token_hex(4)
        log.error("Unexpected error, reference %s.", reference, exc_info=error)
        return self.say("apology", reference=reference)

    async def _acknowledge(self, probes: Probes) -> None:
        defer = self.interaction.response.defer
        await probes.acknowledge(
            self.interaction, partial(defer, ephemeral=not self._public, thinking=self._thinking)
        )
