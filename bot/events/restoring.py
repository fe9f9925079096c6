"""An open event after a restore: whoever signed up or checked in since must get to do so again."""

import logging
from datetime import timedelta

from sqlalchemy.ext.asyncio import AsyncSession

from bot.events import dates, facts
from bot.events.director import TIME_TO_GATHER
from bot.events.store import EventChange, EventStore, changing_in
from bot.events.terms import BREAK, CHECK_IN, Stage
from db.queries import events

log = logging.getLogger(__name__)

TIME_TO_SIGN_UP = timedelta(days=1)  # for a cup whose start has passed


async def show_all_anew(store: EventStore, session: AsyncSession) -> None:
    for event_id in await events.all_open(session):
        try:
            async with changing_in(session, event_id, store.clock()) as change:
                await _show_anew(change)
        except ValueError:
            log.error("Event %d is damaged, and is not shown anew.", event_id)


async def _show_anew(change: EventChange) -> None:
    event = change.event
    change.messages.renew()
    change.happened.restored = True
    if facts.has_games_left(event) and not facts.playing(await change.sittings()):
        _give_time(change)
    change.look_at(change.now)


def _give_time(change: EventChange) -> None:
    event, now = change.event, change.now
    if facts.is_live(event) and now - event.starts_at > CHECK_IN:
        return  # as after any outage, the director calls everyone again or calls it off
    if event.stage == Stage.CHECK_IN:
        dates.gather(change, until=max(event.starts_at, now + TIME_TO_GATHER))
    elif event.stage == Stage.PLAYING:
        event.starts_at = now + BREAK
    elif not facts.is_live(event) and event.starts_at <= now:
        event.starts_at = now + TIME_TO_SIGN_UP
