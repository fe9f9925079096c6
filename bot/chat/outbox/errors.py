"""What a failed request means for a message's next try."""

import logging

import discord
from discord.utils import utcnow

from bot.chat.failures import (
    REQUEST_FAILED,
    Code,
    code_of,
    describe,
    lacking_in,
    will_pass,
)
from bot.outbox.attempts import AUTOMOD, Attempt, Outcome

log = logging.getLogger(__name__)


def outcome_of(error: Exception, attempt: Attempt, client: discord.Client) -> Outcome:
    """It also notes on the attempt what the error says of the destination."""
    message, code = attempt.message, code_of(error)
    about = (message.kind, message.owner, message.owner_id)
    if not isinstance(error, REQUEST_FAILED) or code == Code.MALFORMED:
        log.error("The %s of %s %d could not be sent.", *about, exc_info=error)
        return Outcome.REFUSED
    log.info("The %s of %s %d has to wait (%s).", *about, describe(error))
    if will_pass(error):
        return Outcome.FAILED
    if message.person:
        if code == Code.UNKNOWN_CHANNEL:
            attempt.person["dm_channel_id"] = None
        if message.withdrawn:
            return Outcome.CLEARED  # one that stays does no harm: its buttons are refused
        attempt.person["dms_closed_at"] = utcnow()
        return Outcome.DMS_CLOSED
    if code in (Code.UNKNOWN_CHANNEL, Code.UNKNOWN_SERVER):
        return Outcome.GONE
    attempt.trouble = _trouble(error, client.get_channel(message.channel_id or 0))
    if attempt.trouble:
        return Outcome.REFUSED
    if message.withdrawn:
        return Outcome.CLEARED
    log.error("Discord refused the %s of %s %d.", *about, exc_info=error)
    return Outcome.REFUSED


def _trouble(error: Exception, channel: object) -> str | None:
    """Why the channel refuses us, if it does: a kind, then any permissions that we lack."""
    if code_of(error) == Code.THREAD_LOCKED:
        return "locked"
    if code_of(error) == Code.AUTOMOD:
        return AUTOMOD
    if not isinstance(error, discord.Forbidden):
        return None
    if isinstance(channel, discord.Thread | discord.abc.GuildChannel) and channel.guild.me:
        missing = lacking_in(channel)
        if missing:
            return " ".join(["permissions", *missing])
    return "no-access"
