"""One command or click: acknowledged first, answered privately, and never left hanging."""

import logging
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

import discord

from bot.chat import failures
from bot.chat.failures import REQUEST_FAILED, Code, insist
from bot.chat.parts import Parts
from bot.chat.screen import NO_PINGS, Screen, render
from bot.chat.text import words_for
from bot.games.game import IllegalMove
from bot.locales import Words
from bot.refusals import Refused, Why
from bot.tables.terms import Visitor
from db.engine import StorageError
from db.schema import Person, Table

log = logging.getLogger(__name__)


def refusal_text(refusal: Refused | IllegalMove, say: Words) -> str:
    if isinstance(refusal, IllegalMove):
        return say(f"illegal-{refusal.reason}")
    return say(f"refused-{refusal.why}", **refusal.values)


class Visit:
    def __init__(
        self, interaction: discord.Interaction, parts: Parts, public: bool = False
    ) -> None:
        self.interaction, self.parts = interaction, parts
        user = interaction.user
        self.who = Visitor(user.id, user.display_name, str(interaction.locale))
        self.person: Person | None = None
        self._public, self._recognised = public, False
        self._control = (interaction.custom_id or "").partition(":")[0]
        # A command's acknowledgement is a "thinking" message, which its first answer fills.
        self._thinking = interaction.message is None

    @property
    def say(self) -> Words:
        return words_for(self.person, self.who.locale)

    @property
    def server_id(self) -> int:
        if self.interaction.guild_id is None:
            raise Refused(Why.SERVER_ONLY)
        return self.interaction.guild_id

    @property
    def clicked_privately(self) -> bool:
        """Whether the control was on an ephemeral message."""
        return self.interaction.message is not None and self.interaction.message.flags.ephemeral

    async def channel_words(self) -> Words:
        """The language for what the whole channel will read."""
        here = self.interaction
        if here.guild_id is None:
            return self.say
        locale = here.guild_locale and here.guild_locale.value
        return words_for(await self.parts.office.settings(here.guild_id), locale)

    async def serve(self, handler: Callable[["Visit"], Awaitable[None]]) -> None:
        try:
            await self._acknowledge()
            if self._control not in ("move", "pick"):  # these find the person at their table
                await self.recognise()
            await handler(self)
        except Exception as error:
            if isinstance(error, REQUEST_FAILED) and failures.code_of(error) != Code.MALFORMED:
                log.warning("A player could not be answered (%s).", failures.describe(error))
                return
            with suppress(Exception):  # an answer matters more than its language
                await self.recognise()
            with suppress(*REQUEST_FAILED):
                await self.whisper([self._explain(error)])

    async def recognise(self, at: Table | None = None) -> None:
        """Once. A table at which they sit saves a query."""
        if not self._recognised:
            self._recognised = True
            self.person = await self.parts.guests.recognise(self.who, self.interaction.guild_id, at)

    async def show(self, screen: Screen) -> None:
        """The answer to a command; for a click, in place if only this person sees that place."""
        if self._thinking or self.clicked_privately:
            await self.replace(screen)
        else:
            await self.whisper(screen)

    async def whisper(self, screen: Screen) -> None:
        """A new message that only this person sees."""
        if self._thinking and self._public:
            await self.replace(["…"])  # or the follow-up would take its place, in public
            await self.remove()
        if self._thinking:
            await self.replace(screen)
        else:
            await self.follow_up(screen, ephemeral=True)

    async def replace(self, screen: Screen) -> None:
        """Change the message that was clicked, or fill the "thinking" one."""
        message = await render(screen)
        await insist(
            lambda: self.interaction.edit_original_response(
                view=message.view, attachments=message.files(), allowed_mentions=NO_PINGS
            )
        )
        self._thinking = False

    async def remove(self) -> None:
        with suppress(discord.NotFound):
            await insist(self.interaction.delete_original_response)
        self._thinking = False

    async def follow_up(self, screen: Screen, *, ephemeral: bool) -> discord.WebhookMessage:
        message = await render(screen)

        async def send() -> discord.WebhookMessage:
            return await self.interaction.followup.send(
                view=message.view,
                files=message.files(),
                ephemeral=ephemeral,
                allowed_mentions=NO_PINGS,
                wait=True,
            )

        # A follow-up takes no nonce, so a repeat may show twice. That is harmless only in private.
        return await (insist(send) if ephemeral else send())

    def check_permissions(self) -> None:
        """Refuse if the bot could not keep up a board where this happened."""
        here = self.interaction
        if here.guild_id and (
            missing := failures.missing_permissions(here.app_permissions, here.channel)
        ):
            names = failures.permission_names(missing, self.say)
            raise Refused(Why.MISSING_PERMISSIONS, permissions=names)

    def _explain(self, error: Exception) -> str:
        if isinstance(error, Refused | IllegalMove):
            return refusal_text(error, self.say)
        if isinstance(error, StorageError):
            log.warning("The database refused a player's action: %s", error)
            return self.say("move-not-stored" if self._control == "move" else "not-stored")
        reference = secrets.token_hex(4)
        log.error("Unexpected error, reference %s.", reference, exc_info=error)
        return self.say("apology", reference=reference)

    async def _acknowledge(self) -> None:
        defer = self.interaction.response.defer
        try:
            await insist(partial(defer, ephemeral=not self._public, thinking=self._thinking))
        except discord.HTTPException as error:
            if error.code != Code.ALREADY_ANSWERED:  # an earlier try did arrive
                raise
