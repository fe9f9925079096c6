"""Telling whoever set up a post that its channel refuses it."""

from bot.chat.core.failures import permission_names
from bot.chat.core.request import Request
from db.schema import Queue


async def why_unposted(request: Request, queue: Queue, kind: str) -> str | None:
    """A warning with the cure, for as long as Discord refuses a message of this kind."""
    trouble, say = await request.services.core.outbox.trouble(queue, kind), request.say
    if trouble is None:
        return None
    why, *missing = trouble.split()
    cure = say(f"unposted-{why}", permissions=permission_names(missing, say))
    return say("unposted", channel=f"<#{queue.channel_id}>", cure=cure)
