"""What a start must put right, before the bot connects and so before any click or deadline."""

import logging
from datetime import timedelta

from bot.core import Core
from bot.outbox.messages import Messages, Owner
from db.upkeep import restored

log = logging.getLogger(__name__)

LATER_POST = "later-post"  # an owner for each channel, and its kind of message
DELETIONS_TRIED_FOR = timedelta(days=7)


async def recover(core: Core) -> None:
    for step in core.at_start:
        await step()
    # All or nothing, for every shard. Other processes that are starting wait for it.
    async with core.database.writing(restored.LOCK) as session:
        later_posts, now = await restored.take_mark(session), core.clock()
        if later_posts is None:
            return
        log.info("The database was restored. Open tables and events are shown anew.")
        await restored.skip_ids(session)
        for show_anew in core.after_restore:
            await show_anew(session)
        for post in later_posts:
            messages = Messages(session, Owner(LATER_POST, post.channel_id, None), now, [])
            messages.take_down(LATER_POST, post.channel_id, post.id, now + DELETIONS_TRIED_FOR)
