"""What a failed request means for a message, and who is told of it."""

import logging

import discord
from discord.utils import utcnow

from bot.chat.core import Request
from bot.chat.core.failures import (
    COMPLAINTS,
    REQUEST_FAILED,
    Code,
    code_of,
    describe,
    is_rejection,
    lacking_in,
    permission_names,
    will_pass,
)
from bot.outbox.attempts import AUTOMOD, REJECTED, Attempt, Outcome
from db.schema import Message, Person, Queue

log = logging.getLogger(__name__)

TRACEBACK_EVERY = 10  # failures
QUARANTINE = (
    "Discord has quarantined the bot as spam, and only Discord can lift that: appeal to its "
    "support, at https://dis.gd/contact. Until then, players are mentioned in the channel."
)
OTHER_DM_TROUBLE = (
    "This is not a player's setting. They are mentioned in the channel instead. "
    "`topbanana check` tests the token, and /admin check tries a DM."
)


def name_of(message: Message) -> str:
    """For the log."""
    return f"the {message.kind} of {message.owner} {message.owner_id}"


def outcome_of(error: Exception, attempt: Attempt, client: discord.Client) -> Outcome:
    """It also notes on the attempt what the error says of the destination."""
    message, code = attempt.message, code_of(error)
    if not isinstance(error, REQUEST_FAILED):
        # The traceback now and then: earlier failures may have had another cause.
        trace = error if message.failures % TRACEBACK_EVERY == 0 else None
        log.error("Could not send %s (%s).", name_of(message), describe(error), exc_info=trace)
        return Outcome.REFUSED
    log.info("Could not send %s yet (%s).", name_of(message), describe(error))
    if will_pass(error) or (code == Code.UNKNOWN_MESSAGE and attempt.void_nonces):
        return Outcome.FAILED
    if message.person:
        return _outcome_of_dm(error, attempt, message.person)
    if code in (Code.UNKNOWN_CHANNEL, Code.UNKNOWN_SERVER):
        return Outcome.GONE
    attempt.trouble = _trouble(error, client.get_channel(message.channel_id or 0))
    if attempt.trouble:
        return Outcome.REFUSED
    if message.withdrawn:
        return Outcome.CLEARED
    COMPLAINTS.add(name_of(message), error, "It is not shown, and will be tried again.")
    attempt.trouble = REJECTED
    return Outcome.REFUSED


def _outcome_of_dm(error: Exception, attempt: Attempt, person: Person) -> Outcome:
    code = code_of(error)
    if code == Code.UNKNOWN_CHANNEL:
        attempt.person["dm_channel_id"] = None
    if attempt.message.withdrawn:
        return Outcome.CLEARED  # one that stays does no harm: its buttons are refused
    if code == Code.UNKNOWN_CHANNEL and person.dm_channel_id:
        return Outcome.FAILED  # the stored id is out of date, and the next try asks anew
    if code in (Code.DMS_CLOSED, Code.NO_SHARED_SERVER):
        attempt.person["dms_closed_at"] = utcnow()
    else:
        cure = QUARANTINE if code == Code.QUARANTINED else OTHER_DM_TROUBLE
        COMPLAINTS.add(f"a DM, {name_of(attempt.message)}", error, cure)
        attempt.rest_dms = not is_rejection(error)  # their next DM would fare no better
    return Outcome.NO_DMS


def _trouble(error: Exception, channel: object) -> str | None:
    """Why the channel refuses us, if it does: a kind, then any permissions that we lack."""
    if code_of(error) == Code.THREAD_LOCKED:
        return "locked"
    if code_of(error) == Code.AUTOMOD:
        return AUTOMOD
    if not isinstance(error, discord.Forbidden):
        return None
    if missing := lacking_in(channel):
        return " ".join(["permissions", *missing])
    if isinstance(channel, discord.Thread) and channel.is_private():
        return "private-thread"
    return "no-access"


async def why_unposted(request: Request, queue: Queue, kind: str) -> str | None:
    """A warning with the cure, for as long as Discord refuses a message of this kind."""
    trouble, say = await request.services.core.outbox.trouble(queue, kind), request.say
    if trouble is None:
        return None
    why, *missing = trouble.split()
    cure = say(f"unposted-{why}", permissions=permission_names(missing, say))
    return say("unposted", channel=f"<#{queue.channel_id}>", cure=cure)
