"""The one worker that posts, edits and deletes the outbox's messages."""

from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from datetime import timedelta
from functools import partial

import discord
from discord.utils import utcnow

from bot.chat.core import Services
from bot.chat.core.failures import (
    COMPLAINTS,
    REQUEST_FAILED,
    Code,
    apology,
    is_rejection,
    lacking_in,
    will_pass,
)
from bot.chat.core.text_form import send_or_text
from bot.chat.outbox.errors import name_of, outcome_of
from bot.chat.outbox.kinds import ACTIONS, RENDERERS, Draft
from bot.chat.outbox.token import Token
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
TO_POST = {"view_channel", "send_messages", "send_messages_in_threads"}
CANNOT_EDIT = (Code.UNKNOWN_MESSAGE, Code.THREAD_ARCHIVED, Code.TOO_MANY_OLD_EDITS)


class Sender:
    """The timer runs `send_next` for each queue that is due, and all queues side by side."""

    def __init__(self, client: discord.Client, services: Services) -> None:
        self._client, self._services = client, services
        self._dm_refused_at = expiring(RESTED_FOR)  # closed DMs are stored with the person instead

    async def send_next(self, queue: Queue) -> None:
        if message := await self._services.core.outbox.next(queue):
            await self._services.core.outbox.attempt(message, self._send)

    async def _send(self, attempt: Attempt) -> None:
        try:
            attempt.outcome = await self._try(attempt)
        except Refused:  # what it is about was erased, or can't be read
            attempt.outcome = Outcome.NOT_NEEDED
        except StorageError:
            raise
        except Exception as error:
            attempt.outcome = outcome_of(error, attempt, self._client)
        if attempt.rest_dms and attempt.message.person_id:
            self._dm_refused_at[attempt.message.person_id] = utcnow()

    async def _try(self, attempt: Attempt) -> Outcome:
        message = attempt.message
        if message.kind in ACTIONS and not message.withdrawn:
            await ACTIONS[message.kind](self._client, self._services, message)
            return Outcome.SHOWN
        if click := attempt.click:
            if outcome := await self._try_by_click(attempt, click):
                return outcome
            attempt.click = None
            if click.ephemeral:
                return Outcome.CLEARED  # nothing else reaches it, so it waits for their next tap
        if message.withdrawn:
            if message.discord_id:
                await _delete(await self._channel(attempt), message.discord_id)
            return Outcome.CLEARED
        person = message.person
        if person and not self._takes_dms(person, new=not message.discord_id):
            return Outcome.NO_DMS
        draft = await RENDERERS[message.kind](self._services, message)
        if not any(draft.screen):
            return Outcome.NOT_NEEDED
        channel = await self._channel(attempt)
        lacking = lacking_in(self._client.get_channel(channel.id))
        # Without these it seems to lack all, and if the post gets through, the cache was behind.
        may_attach = "attach_files" not in lacking or not TO_POST.isdisjoint(lacking)
        await self._show(message, draft, partial(self._deliver, attempt, channel), may_attach)
        if person and person.dms_closed_at:
            attempt.person["dms_closed_at"] = None
        return Outcome.SHOWN

    async def _try_by_click(self, attempt: Attempt, click: Click) -> Outcome | None:
        """None if its token has run out or is refused, or its message was dismissed."""
        message = attempt.message
        if not message.click_expires_at or message.click_expires_at <= utcnow():
            return None
        token = Token(self._client, click)
        try:
            if message.withdrawn:
                await token.delete()
                return Outcome.CLEARED
            draft = await RENDERERS[message.kind](self._services, message)
            if not any(draft.screen):
                return Outcome.NOT_NEEDED
            await self._show(message, draft, partial(_answer, attempt, token), click.may_attach)
        except discord.HTTPException as error:
            if will_pass(error):
                raise
            if not isinstance(error, discord.NotFound):
                COMPLAINTS.add(name_of(message), error, "Its click's token is given up.")
            return None
        except (Refused, StorageError, *REQUEST_FAILED):
            raise
        except Exception as error:
            if click.answered or message.failures:
                raise
            await token.whisper(apology(error, words_for(message.person)))
            return Outcome.REFUSED
        return Outcome.SHOWN

    def _takes_dms(self, person: Person, *, new: bool) -> bool:
        refusals = person.dms_closed_at, self._dm_refused_at.get(person.id)
        # One that lies ahead is from before the clock was set back.
        is_rested = all(abs(utcnow() - it) >= RESTED_FOR for it in refusals if it)
        return is_rested and (person.wants_dms or not new)

    async def _show(
        self,
        message: Message,
        draft: Draft,
        deliver: Callable[[Draft, Screen], Awaitable[None]],
        may_attach: bool,
    ) -> None:
        await send_or_text(
            partial(deliver, draft),
            draft.screen,
            name=name_of(message),
            may_attach=may_attach,
            words=partial(self._words, message),
        )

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
        old = _id_to_edit(attempt)
        if old and await _edit(attempt, channel.get_partial_message(old).edit, draft, rendered):
            return
        sent = await _post(attempt, channel, rendered, pings)
        # An earlier try may have arrived, with an older revision.
        is_stale = message.revision > 1 and not rendered.is_shown_by(sent)
        edit = channel.get_partial_message(sent.id).edit
        if is_stale and not await _edit(attempt, edit, draft, rendered):
            await _post(attempt, channel, rendered, pings)

    async def _words(self, message: Message) -> Words:
        if message.person or message.server_id is None:
            return words_for(message.person)
        return words_for(await self._services.people.servers.settings(message.server_id))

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


async def _answer(attempt: Attempt, token: Token, draft: Draft, screen: Screen) -> None:
    """A click always gets an answer. But a message that was dismissed after that stays away."""
    rendered, click = await render(screen, optional=draft.is_optional), token.click
    anew_after = () if click.answered else CANNOT_EDIT
    if not (click.target and await _edit(attempt, token.edit, draft, rendered, anew_after)):
        await token.post(rendered)
        attempt.picture = rendered.picture
    attempt.click = token.click._replace(answered=True)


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
    message, attempt.posting = attempt.message, True
    is_an_edit = message.discord_id is not None and not message.repost
    silent = message.person is not None and (message.quiet or is_an_edit)
    try:
        sent = await channel.send(
            **rendered.to_send(), nonce=attempt.nonce, allowed_mentions=pings, silent=silent
        )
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
    attempt.picture = rendered.picture
    return sent


async def _edit(
    attempt: Attempt,
    edit: Callable[..., Awaitable[object]],
    draft: Draft,
    rendered: Rendered,
    anew_after: Collection[Code] = CANNOT_EDIT,
) -> bool:
    """False if it must be posted anew. A picture that it has already is not uploaded again."""
    message = attempt.message
    is_same = rendered.picture is not None and rendered.picture == message.picture
    keep_files = draft.keeps_picture or (is_same and not attempt.posted)
    try:
        # An edit forgets who may be pinged, unless it is told.
        await edit(**rendered.to_edit(keep_files=keep_files), allowed_mentions=NO_PINGS)
    except discord.HTTPException as error:
        if error.code in anew_after:
            return False
        if not is_rejection(error):
            raise
        COMPLAINTS.add(f"an edit of {name_of(message)}", error, "It is posted anew.")
        return False
    attempt.picture = message.picture if keep_files else rendered.picture
    return True


async def _delete(channel: discord.PartialMessageable, message_id: int) -> None:
    with suppress(discord.NotFound):
        await channel.get_partial_message(message_id).delete()
