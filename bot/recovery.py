"""What a start must put right: unfinished erasures, and all that a restore has undone."""

import logging
from collections.abc import Collection
from contextlib import suppress
from datetime import timedelta

from sqlalchemy.ext.asyncio import AsyncSession

from bot.events import restoring as restoring_events
from bot.events.change import EventChange
from bot.outbox.messages import Messages, Owner
from bot.people.privacy import Privacy
from bot.tables import restoring as restoring_tables
from bot.tables.damage import Damaged
from bot.tables.store import Store
from db import events, restored, tables
from db.restored import Post

log = logging.getLogger(__name__)

LATER_POST = "later-post"  # an owner for each channel, and its kind of message
DELETIONS_TRIED_FOR = timedelta(days=7)


class Recovery:
    """It runs before the bot connects, and so before any click or deadline."""

    def __init__(self, store: Store, privacy: Privacy) -> None:
        self._store, self._clock, self._privacy = store, store.clock, privacy

    async def run_if_restored(self) -> None:
        await self._privacy.catch_up()
        await self._show_anew()

    async def _show_anew(self) -> None:
        """All or nothing, for every shard. Other processes that are starting wait for it."""
        async with self._store.database.writing(restored.LOCK) as session:
            later_posts = await restored.take_mark(session)
            if later_posts is None:
                return
            table_ids, event_ids = await tables.all_open(session), await events.all_open(session)
            log.info(
                "The database was restored. Open tables (%d) and events (%d) are shown anew.",
                len(table_ids),
                len(event_ids),
            )
            await restored.skip_ids(session)
            for table_id in table_ids:
                with suppress(Damaged):  # the next look at the table puts it on hold
                    async with self._store.changing_in(session, table_id) as change:
                        restoring_tables.show_anew(change)
            for event_id in event_ids:
                await self._show_event(session, event_id)
            self._take_down(session, later_posts)

    async def _show_event(self, session: AsyncSession, event_id: int) -> None:
        try:
            change = await EventChange.load(session, event_id, self._clock())
        except ValueError:
            log.error("Event %d is damaged, and is not shown anew.", event_id)
        else:
            await restoring_events.show_anew(change)

    def _take_down(self, session: AsyncSession, posts: Collection[Post]) -> None:
        now = self._clock()
        for post in posts:
            messages = Messages(session, Owner(LATER_POST, post.channel_id, None), now, [])
            message = messages.add(LATER_POST, channel_id=post.channel_id)
            message.discord_id, message.give_up_at = post.id, now + DELETIONS_TRIED_FOR
            messages.withdraw(message)
