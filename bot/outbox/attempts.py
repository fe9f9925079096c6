"""One try at one message, and how long to wait after it fails."""

from dataclasses import dataclass, field
from datetime import timedelta
from enum import Enum, auto
from hashlib import blake2s

from bot.jobs.pacing import doubling
from bot.outbox.wanted import Click
from db.schema import Message

FIRST_RETRY, LONGEST_RETRY = timedelta(seconds=2), timedelta(minutes=2)
# Too many refusals get a host banned.
FIRST_RETRY_IF_REFUSED, LONGEST_RETRY_IF_REFUSED = timedelta(minutes=1), timedelta(hours=1)

# The troubles that are about one message, and not its channel.
MESSAGE_TROUBLES = AUTOMOD, REJECTED = "automod", "rejected"


class Outcome(Enum):
    """How an attempt went."""

    SHOWN = auto()
    CLEARED = auto()  # it was withdrawn, and nothing of it is left
    NOT_NEEDED = auto()  # its renderer has nothing to say any more
    FAILED = auto()  # in a way that mends itself
    REFUSED = auto()  # and will be, until someone changes something
    NO_DMS = auto()  # they are off or closed, or Discord refuses them for reasons of its own
    GONE = auto()  # the channel was deleted, or the bot removed


@dataclass
class Attempt:
    """What the sender did and learned. It holds even if a later request failed."""

    message: Message  # as it was when the attempt began
    outcome: Outcome = Outcome.FAILED
    trouble: str | None = None  # why the channel refused it, if we can tell
    posted: list[int] = field(default_factory=list)  # Discord's ids; only the last should stay
    click: Click | None = None  # with the message that it has reached; none if it was refused
    picture: int | None = None  # a digest of the files that the message has now, if that is known
    posting: bool = False  # a post got no answer, and so may have arrived
    void_nonces: int = 0  # those of posts that arrived unnoticed, and were deleted
    rest_dms: bool = False  # they were refused, but not by the person's own settings
    person: dict[str, object] = field(default_factory=dict)  # new values for the person's columns

    @property
    def nonce(self) -> str:
        """For the next post. It follows from the stored one, so a crash doesn't change it."""
        nonce = self.message.nonce
        for _ in range(len(self.posted) + self.void_nonces):
            nonce = blake2s(nonce.encode(), digest_size=12).hexdigest()
        return nonce


def back_off(outcome: Outcome, failures: int) -> timedelta:
    if outcome == Outcome.FAILED:
        return doubling(failures, FIRST_RETRY, LONGEST_RETRY)
    return doubling(failures, FIRST_RETRY_IF_REFUSED, LONGEST_RETRY_IF_REFUSED)
