"""The ways in which a request to Discord fails, what each means, and how it is logged."""

import asyncio
import logging
import secrets
from collections import Counter
from collections.abc import Awaitable, Callable, Hashable
from datetime import timedelta
from enum import IntEnum
from typing import TypeVar

import aiohttp
import discord
from discord.app_commands import CommandSyncFailure

from bot.chat.ui.text import shortened
from bot.jobs.cache import expiring
from bot.locales import Words

log = logging.getLogger(__name__)

T = TypeVar("T")

REQUEST_FAILED = (
    discord.HTTPException,
    discord.RateLimited,
    aiohttp.ClientError,
    ConnectionError,
    TimeoutError,
)
QUICK_RETRIES = (0.2, 0.6)  # seconds
LONGEST_REASON = 500  # characters of Discord's own words, in the log

PERMISSIONS = (
    "view_channel",
    "send_messages",
    "send_messages_in_threads",
    "embed_links",
    "attach_files",
    "read_message_history",
)


class Code(IntEnum):
    UNKNOWN_CHANNEL = 10003
    UNKNOWN_SERVER = 10004
    UNKNOWN_MEMBER = 10007
    UNKNOWN_MESSAGE = 10008
    UNKNOWN_INTERACTION = 10062
    QUARANTINED = 20026
    TOO_MANY_OLD_EDITS = 30046
    DMS_OPENED_TOO_FAST = 40003
    ALREADY_ANSWERED = 40060
    MISSING_ACCESS = 50001
    DMS_CLOSED = 50007
    MISSING_PERMISSIONS = 50013
    WRONG_CHANNEL_TYPE = 50024
    MALFORMED = 50035
    THREAD_ARCHIVED = 50083
    NO_SHARED_SERVER = 50278
    HAS_A_THREAD = 160004
    THREAD_LOCKED = 160005
    TOO_MANY_THREADS = 160006
    TOO_MANY_ANNOUNCEMENT_THREADS = 160007
    AUTOMOD = 200000


# Neither a new message nor one without files gets past these, whichever status they come with.
_NOT_ABOUT_THE_FORM = (
    Code.QUARANTINED,
    Code.DMS_OPENED_TOO_FAST,
    Code.MISSING_ACCESS,
    Code.DMS_CLOSED,
    Code.THREAD_ARCHIVED,
    Code.NO_SHARED_SERVER,
    Code.THREAD_LOCKED,
    Code.AUTOMOD,
)


def code_of(error: Exception) -> int | None:
    return error.code if isinstance(error, discord.HTTPException) else None


def will_pass(error: Exception) -> bool:
    """Whether the same request may work in a moment."""
    if not isinstance(error, discord.HTTPException):
        return True
    return error.status >= 500 or error.status == 429 or error.code == Code.DMS_OPENED_TOO_FAST


def is_rejection(error: Exception) -> bool:
    """Whether Discord objects to the request itself, and not to who sends it or where."""
    return (
        isinstance(error, discord.HTTPException)
        and error.status in (400, 413)
        and error.code not in _NOT_ABOUT_THE_FORM
    )


def may_be_about_files(error: discord.HTTPException) -> bool:
    return error.status in (400, 403, 413) and error.code not in _NOT_ABOUT_THE_FORM


def describe(error: Exception) -> str:
    """For the log, with Discord's own words.

    Any other text, such as a proxy's error page, may hold an interaction's token in a URL.
    """
    if not isinstance(error, discord.HTTPException):
        return type(error).__name__
    # This one names the commands at fault, where Discord only numbers them.
    said = str(error) if isinstance(error, CommandSyncFailure) else error.text
    reason = f": {shortened(' '.join(said.split()), LONGEST_REASON)}" if error.code and said else ""
    return f"{error.status}, code {error.code}{reason}"


def apology(error: Exception, say: Words) -> str:
    """For a fault of our own. It is logged, with a reference that the player can pass on."""
    reference = secrets.token_hex(4)
    log.error("Unexpected error, reference %s.", reference, exc_info=error)
    return say("apology", reference=reference)


def tone_down(record: logging.LogRecord) -> bool:
    """A log filter. discord.py reports a lost connection as an error, with the URL in its trace."""
    error = record.exc_info and record.exc_info[1]
    if (
        isinstance(error, (*REQUEST_FAILED, discord.ConnectionClosed))
        and code_of(error) != Code.MALFORMED
    ):
        record.msg, record.args = "%s (%s)", (record.getMessage(), describe(error))
        record.levelno, record.levelname, record.exc_info = logging.WARNING, "WARNING", None
    return True


async def retry(request: Callable[[], Awaitable[T]]) -> T:
    """For requests that no stored state will make again. discord.py does not retry all faults."""
    for seconds in QUICK_RETRIES:
        try:
            return await request()
        except REQUEST_FAILED as error:
            if not will_pass(error):
                raise
        await asyncio.sleep(seconds)
    return await request()


def missing_permissions(granted: discord.Permissions, channel: object) -> list[str]:
    unneeded = (
        "send_messages" if isinstance(channel, discord.Thread) else "send_messages_in_threads"
    )
    needed = [name for name in PERMISSIONS if name != unneeded]
    if isinstance(channel, discord.VoiceChannel | discord.StageChannel):
        needed.append("connect")  # even for its chat
    return [name for name in needed if not getattr(granted, name)]


def lacking_in(channel: object) -> list[str]:
    """The permissions that the bot would need to post there, as far as discord.py's cache shows."""
    if not isinstance(channel, discord.abc.GuildChannel | discord.Thread) or not channel.guild.me:
        return []
    if isinstance(channel, discord.Thread) and channel.parent is None:
        return []
    return missing_permissions(channel.permissions_for(channel.guild.me), channel)


def permission_names(names: list[str], say: Words) -> str:
    return ", ".join(say(f"permission-{name.replace('_', '-')}") for name in names)


QUIET_FOR = timedelta(minutes=10)


class Complaints:
    """Each kind of refusal is logged at once, and then at most every ten minutes, with a count."""

    def __init__(self) -> None:
        self.logged = expiring(QUIET_FOR)
        self._unlogged = Counter[Hashable]()

    def add(self, refused: str, error: Exception, consequence: str) -> None:
        """`consequence` is a fixed text: with the error's code, it tells the kinds apart."""
        kind = consequence, code_of(error)
        if kind in self.logged:
            self._unlogged[kind] += 1
            return
        self.logged[kind] = True
        more = self._unlogged.pop(kind, 0)
        log.log(
            logging.ERROR if code_of(error) == Code.MALFORMED else logging.WARNING,
            "Discord refused %s (%s). %s%s",
            refused,
            describe(error),
            consequence,
            f" ({more} more since this was last logged.)" if more else "",
        )


COMPLAINTS = Complaints()
