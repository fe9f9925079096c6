"""The one worker that posts, edits and deletes the outbox's messages."""

from collections import UserString
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import timedelta
from functools import partial
from typing import cast

import discord
from discord.utils import utcnow

from bot.chat.core import Services
from bot.chat.core.failures import COMPLAINTS, Code, is_rejection, lacking_in, will_pass
from bot.chat.core.text_form import send_or_text
from bot.chat.outbox.errors import name_of, outcome_of
from bot.chat.outbox.kinds import ACTIONS, RENDERERS, Draft
from bot.chat.ui.screen import NO_PINGS, Rendered, Screen, render
from bot.chat.ui.text import words_for
from bot.jobs.cache import expiring
from bot.locales import Words
from bot.outbox.attempts import Attempt, Outcome
from bot.outbox.wanted import Click
from bot.refusals import Refused
from db.engine import StorageError
from db.schema import Message, Person, Queue

OLDEST_TO_EDIT = timedelta(minutes=55)  # Discord rations edits of messages over an hour old
RESTED_FOR = timedelta(minutes=5)  # DMs, after a refusal: too many of those get a host banned
CANNOT_EDIT = (Code.UNKNOWN_MESSAGE, Code.THREAD_ARCHIVED, Code.TOO_MANY_OLD_EDITS)


class Sender:
    """The timer runs `send_next` for each queue that is due, and all queues side by side."""

    def __init__(self, client: discord.Client, services: Services) -> None:
        self._client, self._services = client, services
        self._dm_refused_at = expiring(RESTED_FOR)  # closed DMs are stored with the person instead

    async def send_next(self, queue: Queue) -> None:
        if message := await self._services.core.outbox.next(queue):
            attempt = Attempt(message)
            try:
                attempt.outcome = await self._try(attempt)
            except Refused:  # what it is about was erased, or can't be read
                attempt.outcome = Outcome.NOT_NEEDED
            except StorageError:
                raise
            except Exception as error:
                attempt.outcome = outcome_of(error, attempt, self._client)
            if attempt.rest_dms and message.person_id:
                self._dm_refused_at[message.person_id] = utcnow()
            await self._services.core.outbox.report(attempt)

    async def _try(self, attempt: Attempt) -> Outcome:
        message = attempt.message
        if message.withdrawn:
            if message.discord_id:
                await _delete(await self._channel(attempt), message.discord_id)
            return Outcome.CLEARED
        if message.kind in ACTIONS:
            await ACTIONS[message.kind](self._client, self._services, message)
            return Outcome.SHOWN
        person = None if message.click else message.person
        if person and not message.discord_id and not self._takes_dms(person):
            return Outcome.NO_DMS
        draft = await RENDERERS[message.kind](self._services, message)
        if not any(draft.screen):
            return Outcome.NOT_NEEDED
        await self._show(attempt, draft)
        if person and person.dms_closed_at:
            attempt.person["dms_closed_at"] = None
        return Outcome.SHOWN

    def _takes_dms(self, person: Person) -> bool:
        refusals = person.dms_closed_at, self._dm_refused_at.get(person.id)
        # One that lies ahead is from before the clock was set back.
        return person.wants_dms and all(abs(utcnow() - it) >= RESTED_FOR for it in refusals if it)

    async def _show(self, attempt: Attempt, draft: Draft) -> None:
        message = attempt.message
        if message.click:
            attempt.click = Click(**message.click)
            deliver, may_attach = partial(self._deliver_by_click, attempt), attempt.click.may_attach
        else:
            channel = await self._channel(attempt)
            deliver = partial(self._deliver, attempt, channel)
            may_attach = "attach_files" not in lacking_in(self._client.get_channel(channel.id))
        await send_or_text(
            partial(deliver, draft),
            draft.screen,
            name=name_of(message),
            may_attach=may_attach,
            words=partial(self._words, message),
        )

    async def _deliver_by_click(self, attempt: Attempt, draft: Draft, screen: Screen) -> None:
        """Such requests are outside the bot's global limit, and take no nonce."""
        click, rendered = attempt.click, await render(screen, optional=draft.is_optional)
        assert click and self._client.application_id
        webhook = discord.Webhook.partial(
            self._client.application_id, click.token, client=self._client
        )
        webhook.type = discord.WebhookType.application
        # Not as a str, in which discord.py would escape the @ of "@original".
        old = cast(int, UserString(click.message))
        edit = partial(webhook.edit_message, old)
        if click.message and await _edit(attempt.message, edit, rendered, draft.keeps_picture):
            return
        sent = await webhook.send(
            **rendered.to_send(), ephemeral=click.ephemeral, allowed_mentions=NO_PINGS, wait=True
        )
        attempt.click = click._replace(message=str(sent.id))
        if click.message:
            with suppress(discord.HTTPException):  # its buttons make no stale move
                await webhook.delete_message(old)

    async def _deliver(
        self,
        attempt: Attempt,
        channel: discord.PartialMessageable,
        draft: Draft,
        screen: Screen,
    ) -> None:
        """`screen` is the draft's, or its text form."""
        message, pings = attempt.message, _pings(draft)
        rendered = await render(screen, optional=draft.is_optional)
        if await self._follow_up(message, rendered):
            return
        old = _id_to_edit(attempt)
        if old and await _edit(message, channel.get_partial_message(old).edit, rendered):
            return
        sent = await _post(attempt, channel, rendered, pings)
        # An earlier try may have arrived, with an older revision.
        is_stale = message.revision > 1 and not rendered.is_shown_by(sent)
        if is_stale and not await _edit(
            message, channel.get_partial_message(sent.id).edit, rendered
        ):
            await _post(attempt, channel, rendered, pings)

    async def _words(self, message: Message) -> Words:
        if message.person or message.server_id is None:
            return words_for(message.person)
        return words_for(await self._services.people.servers.settings(message.server_id))

    async def _follow_up(self, message: Message, rendered: Rendered) -> bool:
        """A one-off DM can answer its reader's last click, which is not a counted request."""
        person = None if message.keep or message.failures else message.person
        note = person and self._services.notes.last.get((person.id, person.dm_channel_id))
        if note:
            with suppress(discord.HTTPException):
                await note.follow_up.send(**rendered.to_send(), allowed_mentions=NO_PINGS)
                return True
        return False

    async def _channel(self, attempt: Attempt) -> discord.PartialMessageable:
        message, channel_id = attempt.message, attempt.message.channel_id
        if person := message.person:
            # Stored, since discord.py remembers only 128 of them.
            channel_id = person.dm_channel_id
            if channel_id is None:
                channel_id = (await self._client.create_dm(discord.Object(person.id))).id
                attempt.person["dm_channel_id"] = channel_id
        assert channel_id is not None
        return self._client.get_partial_messageable(channel_id)


def _pings(draft: Draft) -> discord.AllowedMentions:
    pings = NO_PINGS
    if draft.ping:
        pings = pings.merge(discord.AllowedMentions(users=[discord.Object(draft.ping)]))
    if draft.ping_role:
        pings = pings.merge(discord.AllowedMentions(roles=[discord.Object(draft.ping_role)]))
    return pings


def _id_to_edit(attempt: Attempt) -> int | None:
    if attempt.posted:
        return attempt.posted[-1]
    message = attempt.message
    is_young = bool(message.posted_at and utcnow() - message.posted_at <= OLDEST_TO_EDIT)
    stays_in_place = not message.repost and (is_young or message.in_place)
    return message.discord_id if stays_in_place else None


async def _post(
    attempt: Attempt,
    channel: discord.PartialMessageable,
    rendered: Rendered,
    pings: discord.AllowedMentions,
) -> discord.Message:
    attempt.posting = True
    try:
        sent = await channel.send(**rendered.to_send(), nonce=attempt.nonce, allowed_mentions=pings)
    except discord.HTTPException as error:
        attempt.posting = will_pass(error)
        if error.code != Code.UNKNOWN_MESSAGE:
            raise
        # An earlier try with this nonce arrived, and someone has deleted it.
        attempt.void_nonces += 1
        if attempt.void_nonces > 1:
            raise
        return await _post(attempt, channel, rendered, pings)
    attempt.posted.append(sent.id)
    attempt.posting = False
    return sent


async def _edit(
    message: Message,
    edit: Callable[..., Awaitable[object]],
    rendered: Rendered,
    keep_files: bool = False,
) -> bool:
    """False if it must be posted anew."""
    try:
        # An edit forgets who may be pinged, unless it is told.
        await edit(**rendered.to_edit(keep_files=keep_files), allowed_mentions=NO_PINGS)
    except discord.HTTPException as error:
        if error.code in CANNOT_EDIT:
            return False
        if not is_rejection(error):
            raise
        COMPLAINTS.add(f"an edit of {name_of(message)}", error, "It is posted anew.")
        return False
    return True


async def _delete(channel: discord.PartialMessageable, message_id: int) -> None:
    with suppress(discord.NotFound):
        await channel.get_partial_message(message_id).delete()
