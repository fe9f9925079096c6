"""One command or click: acknowledged first, answered privately, and never left hanging."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar, cast

import discord

from bot.chat.core import channels, failures
from bot.chat.core.failures import COMPLAINTS, REQUEST_FAILED, retry
from bot.chat.core.probes import Probes
from bot.chat.core.services import Services
from bot.chat.core.text_form import send_or_text
from bot.chat.ui.screen import NO_PINGS, Screen, is_classic, render
from bot.chat.ui.text import words_for
from bot.games.game import IllegalMove
from bot.locales import Words
from bot.outbox.wanted import Click
from bot.people.people import Actor
from bot.refusals import Refused, Why
from db.engine import StorageError, Uncertain
from db.schema import Person

log = logging.getLogger(__name__)

T = TypeVar("T")


def refusal_text(refusal: Refused | IllegalMove, say: Words) -> str:
    if isinstance(refusal, IllegalMove):
        return say(f"illegal-{refusal.reason}")
    return say(f"refused-{refusal.why}", **refusal.values)


class Request:
    """An interaction, who sent it, and the ways to answer them."""

    def __init__(
        self,
        interaction: discord.Interaction,
        services: Services,
        public: bool = False,
        form: discord.ui.Modal | None = None,
    ) -> None:
        self.interaction, self.services = interaction, services
        self.form = form  # if there is one, opening it acknowledges the click
        user = interaction.user
        self.actor = Actor(user.id, user.display_name, str(interaction.locale))
        self.person: Person | None = None
        self._public = public
        self.is_optional = False  # if so, its pictures keep out of the way of turns
        self.if_not_stored = "not-stored"  # what to say if the database refuses the work
        # A command's acknowledgement is a "thinking" message, which its first answer fills.
        self._thinking = interaction.message is None
        self._thinking_id: int | None = None
        self._acknowledged = False
        self._successor: discord.WebhookMessage | None = None  # of a message that took no edit

    @property
    def say(self) -> Words:
        return words_for(self.person, self.actor.locale)

    @property
    def server_id(self) -> int:
        if self.interaction.guild_id is None:
            raise Refused(Why.SERVER_ONLY)
        channels.must_be_in_server(self.interaction)
        return self.interaction.guild_id

    @property
    def server_locale(self) -> str | None:
        locale = self.interaction.guild_locale
        return locale.value if locale else None

    @property
    def wants_text(self) -> bool:
        return bool(self.person and self.person.wants_text)

    @property
    def clicked_privately(self) -> bool:
        """Whether the control was on an ephemeral message."""
        return self.interaction.message is not None and self.interaction.message.flags.ephemeral

    @property
    def may_attach(self) -> bool:
        return self.interaction.guild_id is None or self.interaction.app_permissions.attach_files

    @property
    def _clicked_layout(self) -> bool:
        """Whether the control was on a Components V2 message."""
        return self.interaction.message is not None and self.interaction.message.flags.components_v2

    @property
    def name(self) -> str:
        """Such as `/admin export`, or `move`. The rest of a control's id may give a hand away."""
        if command := self.interaction.command:
            return f"/{command.qualified_name}"
        return cast(dict[str, str], self.interaction.data).get("custom_id", "").partition(":")[0]

    @property
    def _in_log(self) -> str:
        if self.interaction.command:
            return f"an answer to {self.name}"
        return f"an answer to the control {self.name!r}"

    async def channel_words(self) -> Words:
        """The language for what the whole channel will read."""
        here = self.interaction
        if here.guild_id is None:
            return self.say
        server = await self.services.people.servers.settings(here.guild_id)
        return words_for(server, self.server_locale)

    async def serve(self, handler: Callable[["Request"], Awaitable[None]], probes: Probes) -> None:
        try:
            await self._acknowledge(probes)
            await self.recognise()
            await handler(self)
        except REQUEST_FAILED as error:
            await self._own_up_to(error)
        except Exception as error:
            await self._last_word(self._explain(error))

    async def recognise(self) -> None:
        with suppress(StorageError):  # an answer matters more than its language
            self.person = await self.services.people.preferences.recognise(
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
            await self.make_way()

    async def whisper(self, screen: Screen) -> None:
        """A new message that only this person sees."""
        if self._thinking and self._public:
            await self.replace(["…"])  # or the follow-up would take its place, in public
            await self.remove()
        if self._thinking:
            await self.replace(screen)
        else:
            await self.follow_up(screen, ephemeral=True)

    async def hand_over(self, *, in_place: bool) -> Click:
        """For the outbox to answer: in the clicked message, or else in a new private one.

        In a DM that is an ordinary message, which is still there next week.
        """
        here, clicked = self.interaction, self.interaction.message
        ephemeral = here.guild_id is not None
        click = Click(here.token, None, ephemeral, self.may_attach)
        if in_place and clicked and clicked.flags.ephemeral == ephemeral:
            return click._replace(target="@original", message_id=clicked.id)
        if self._thinking_id and self._thinking and ephemeral:
            return click._replace(target="@original", message_id=self._thinking_id)
        if self._thinking:
            await self.replace(["…"])  # or the follow-up would take its place, ephemerally
            await self.remove()
        return click

    async def make_way(self) -> None:
        """A private list or question goes, once its answer is another message."""
        if self.clicked_privately and self._clicked_layout:
            await self.remove()

    async def replace(self, screen: Screen) -> None:
        """Change the message that was clicked, or fill the "thinking" one."""
        ephemeral = self.clicked_privately if self.interaction.message else not self._public

        async def edit_or_post(screen: Screen) -> None:
            if not await self._edit(screen):
                successor = await self._post(screen, ephemeral=ephemeral)
                if not self._thinking:  # whose place a follow-up takes
                    await self.remove()
                self._successor = successor

        await self._send_or_text(edit_or_post, screen, ephemeral)
        self._thinking = False

    async def remove(self) -> None:
        successor, self._successor = self._successor, None
        with suppress(discord.NotFound):
            await retry(
                successor.delete if successor else self.interaction.delete_original_response
            )
        self._thinking = False

    async def follow_up(self, screen: Screen, *, ephemeral: bool) -> discord.WebhookMessage:
        return await self._send_or_text(partial(self._post, ephemeral=ephemeral), screen, ephemeral)

    async def share(self, screen: Screen) -> None:
        """Put it in the channel in place of the private message."""
        await self.once(partial(self.follow_up, screen, ephemeral=False))

    async def once(self, act: Callable[[], Awaitable[object]]) -> None:
        """Act and remove the private message that was clicked, once however often it is clicked."""
        clicked, claims = self.interaction.message, self.services.claims
        if clicked and claims.claim(clicked.id):
            try:
                await act()
            except Exception:
                claims.release(clicked.id)
                raise
            await self.remove()

    async def check_place(self, chosen: discord.TextChannel | discord.Thread | None = None) -> None:
        """Before anything new is set up in the chosen channel, or else where this happened."""
        if chosen:
            channels.must_be_open(chosen, self.say)
        else:
            self.check_permissions()
        await channels.must_be_in_thread(
            self.interaction.client, chosen or self.interaction.channel
        )

    def check_permissions(self, *, text_will_do: bool = False) -> None:
        """Refuse if the bot could not keep up a board where this happened. It costs no request."""
        channels.must_have_permissions(self.interaction, self.say, text_will_do=text_will_do)

    async def _send_or_text(
        self, send: Callable[[Screen], Awaitable[T]], screen: Screen, ephemeral: bool
    ) -> T:
        async def words() -> Words:
            return self.say if ephemeral else await self.channel_words()

        return await send_or_text(
            send, screen, name=self._in_log, may_attach=self.may_attach, words=words
        )

    async def _edit(self, screen: Screen) -> bool:
        """False if it must be posted anew. A Components V2 message can't become a classic one."""
        if self._clicked_layout and is_classic(screen) and not self._successor:
            return False
        message = await render(screen, optional=self.is_optional)
        edit = self._successor.edit if self._successor else self.interaction.edit_original_response
        try:
            await retry(lambda: edit(**message.to_edit(), allowed_mentions=NO_PINGS))
        except discord.HTTPException as error:
            if not failures.is_rejection(error):
                raise
            COMPLAINTS.add(self._in_log, error, "It is sent as a new message, not as an edit.")
            return False
        return True

    async def _post(self, screen: Screen, *, ephemeral: bool) -> discord.WebhookMessage:
        message = await render(screen, optional=self.is_optional)

        async def send() -> discord.WebhookMessage:
            sent: discord.WebhookMessage = await self.interaction.followup.send(
                **message.to_send(), ephemeral=ephemeral, allowed_mentions=NO_PINGS, wait=True
            )
            return sent

        # A follow-up takes no nonce, so a repeat may show twice. That is harmless only in private.
        return await (retry(send) if ephemeral else send())

    async def _own_up_to(self, error: Exception) -> None:
        """A click needs no apology for a fault that passes, or a message deleted meanwhile."""
        is_routine = failures.will_pass(error) or isinstance(error, discord.NotFound)
        if is_routine or not self._acknowledged:
            log.warning("A player could not be answered (%s).", failures.describe(error))
        else:
            COMPLAINTS.add(self._in_log, error, "A player could not be answered.")
        if self._acknowledged and (self._thinking or not is_routine):
            await self._last_word(self.say("answer-failed"))

    async def _last_word(self, text: str) -> None:
        """If even this is refused, no "thinking" message is left standing."""
        with suppress(*REQUEST_FAILED):
            await self.whisper([text])
        if self._thinking:
            with suppress(*REQUEST_FAILED):
                await self.remove()

    def _explain(self, error: Exception) -> str:
        if isinstance(error, Refused | IllegalMove):
            return refusal_text(error, self.say)
        if isinstance(error, StorageError):
            log.warning("The database refused a player's action: %s", error)
            return self.say("maybe-stored" if isinstance(error, Uncertain) else self.if_not_stored)
        return failures.apology(error, self.say)

    async def _acknowledge(self, probes: Probes) -> None:
        response = self.interaction.response

        async def defer() -> None:
            answer = await response.defer(ephemeral=not self._public, thinking=self._thinking)
            self._thinking_id = answer.message_id if answer else None

        await probes.acknowledge(
            self.interaction, partial(response.send_modal, self.form) if self.form else defer
        )
        self._acknowledged = True
