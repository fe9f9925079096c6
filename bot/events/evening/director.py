"""What happens to an event when nobody clicks: check-ins, starts, its end, and restores."""

import logging
from contextlib import suppress
from datetime import datetime, timedelta

from sqlalchemy.ext.asyncio import AsyncSession

from bot.events import dates, facts
from bot.events.evening import gathering, other_tables
from bot.events.evening.dealer import Dealer
from bot.events.evening.membership import Membership
from bot.events.store import EventChange, EventStore, changing_in
from bot.events.terms import BREAK, CHECK_IN, DELAYS, FEWEST_PEOPLE, Delay, Out, Outcome, Stage
from bot.refusals import Refused
from bot.tables import facts as table_facts
from bot.tables.store import Store
from bot.tables.terms import Pace
from bot.tables.turns.finishing import ending_if_time_is_called, finish
from db.queries import events
from db.schema import Event, Table

log = logging.getLogger(__name__)

TIME_TO_SIGN_UP = timedelta(days=1)  # after a restore, for a cup whose start has passed
TOO_LATE = timedelta(hours=2)
PAUSE_LOOKS = timedelta(minutes=1)
# How long a table may wait for someone who can't be told of their turn.
PATIENCE, DAILY_PATIENCE = timedelta(minutes=5), timedelta(days=1)


class Director:
    """The timer calls it for each event that is due."""

    def __init__(
        self, store: EventStore, tables: Store, membership: Membership, dealer: Dealer
    ) -> None:
        self._store, self._tables = store, tables
        self._membership, self._dealer = membership, dealer

    async def attend(self, event_id: int) -> None:
        """Do whatever is due. Coming too early or twice does no harm."""
        event, sittings = await self._store.read(event_id)
        is_checked = not facts.playing(sittings) and _moves_on(event, self._store.clock())
        if is_checked:
            await self._membership.drop_outsiders(event_id)
        may_deal = False
        async with self._store.changing(event_id) as change:
            event, playing = change.event, facts.playing(await change.sittings())
            if event.stage == Stage.OVER:
                change.look_at(None)
                playing = []
            elif playing:
                change.look_at(change.now + _patience(event.pace))
            elif _moves_on(event, change.now) and not is_checked:
                change.wake()
            else:
                may_deal = await _between_games(change)
            if event.number and await other_tables.release(change, self._tables):
                soon = change.now + PAUSE_LOOKS  # nothing tells us when someone leaves a table
                change.look_at(min(event.due_at or soon, soon))
        for sitting in playing:
            with suppress(Refused):
                await self._stop_waiting(event_id, sitting.table_id)
        if may_deal:
            await self._dealer.deal(event_id)

    async def _stop_waiting(self, event_id: int, table_id: int) -> None:
        """Call time on a table whose player is out of reach: no clock will ever run out there."""
        if not _is_stuck(await self._tables.read(table_id), self._store.clock()):
            return
        async with self._tables.changing(table_id) as change:
            seat = table_facts.on_turn(change.table)
            if seat and seat.member and _is_stuck(change.table, change.now):
                async with changing_in(change.session, event_id, change.now) as ours:
                    entry = facts.entry_of(ours.event, seat.member.user_id)
                    if entry and not entry.out:
                        ours.take_out(entry, Out.SILENT)
                await finish(change, ending_if_time_is_called(change.table))


def _moves_on(event: Event, now: datetime) -> bool:
    """Whether people are about to be called, seated or crowned."""
    is_due = event.starts_at <= now or gathering.check_in_is_due(event, now)
    return event.stage != Stage.OVER and (is_due or not facts.has_games_left(event))


async def _between_games(change: EventChange) -> bool:
    """Returns whether the next game is to be dealt now."""
    event, now = change.event, change.now
    if not facts.has_games_left(event):
        await dates.end(change, Outcome(event.outcome or Outcome.PLAYED))
        return False
    if facts.is_live(event) and now - event.starts_at > TOO_LATE:
        await dates.end(change, Outcome.TOO_LATE)
        return False
    if event.stage == Stage.PLAYING:  # the clock may have been set back
        event.starts_at = min(event.starts_at, now + DELAYS.get(event.delay, BREAK))
    gathering.call_if_needed(change)
    change.happened.warned = await other_tables.note_warm_ups(change)
    if event.starts_at <= now:
        return await _begin_or_wait(change)
    await gathering.stop_waiting_if_done(change)
    change.look_at(gathering.next_look(event, now))
    return False


async def _begin_or_wait(change: EventChange) -> bool:
    """It waits once for each cause."""
    event = change.event
    if len(await other_tables.free(change.session, event)) < FEWEST_PEOPLE:
        if event.delay != Delay.TOO_FEW and gathering.is_worth_waiting(event):
            gathering.wait(change, Delay.TOO_FEW)
        else:
            await dates.end(change, Outcome.TOO_FEW)
        return False
    if facts.warming_up(event) and event.delay != Delay.WARM_UP:
        gathering.wait(change, Delay.WARM_UP)
        return False
    change.look_at(change.now)
    return True


def _patience(pace: str) -> timedelta:
    return DAILY_PATIENCE if pace == Pace.DAILY else PATIENCE


def _is_stuck(table: Table, now: datetime) -> bool:
    """Only if Discord refuses both ways to them. The bot's own troubles pass."""
    seat = table_facts.on_turn(table)
    person = seat.member.person if seat and seat.member and not seat.forfeit else None
    takes_no_dms = person is not None and (person.dms_closed_at or not person.wants_dms)
    is_untold = takes_no_dms and table.trouble and table.deadline is None
    return bool(is_untold) and now - table.waiting_since >= _patience(table.pace)


async def show_all_anew(store: EventStore, session: AsyncSession) -> None:
    """After a restore: whoever signed up or checked in since must get to do so again."""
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
    if event.stage == Stage.CHECK_IN or gathering.check_in_is_due(event, now):
        gathering.call_again(change)
    elif event.stage == Stage.PLAYING:
        event.delay, event.starts_at = None, now + BREAK
    elif not facts.is_live(event) and (event.delay or event.starts_at <= now):
        event.delay, event.starts_at = None, now + TIME_TO_SIGN_UP
