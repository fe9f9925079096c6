"""What organisers can do. The caller has checked their permission in Discord."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from bot.events import dates, facts
from bot.events.dates import Plan
from bot.events.evening import other_tables
from bot.events.evening.membership import Membership
from bot.events.store import EventChange, EventStore
from bot.events.terms import FEWEST_PEOPLE, MOST_EVENTS, Delay, EventRefusal, Out, Outcome, Stage
from bot.people.servers import note_presence
from bot.refusals import Refused, Why, must_be_as_asked
from bot.tables import facts as table_facts
from bot.tables.store import Store
from bot.tables.terms import Ending
from bot.tables.turns import finishing
from db.queries import events
from db.schema import Event


class Organising:
    """Each method is one change to one event, or to one of its tables."""

    def __init__(self, store: EventStore, tables: Store, membership: Membership) -> None:
        self._store, self._tables, self._membership = store, tables, membership

    async def create(self, plan: Plan, server_locale: str | None) -> Event:
        async with self._store.database.writing(plan.server_id) as session:
            await note_presence(session, plan.server_id, server_locale)
            if await events.count_open(session, plan.server_id) >= MOST_EVENTS:
                raise Refused(EventRefusal.TOO_MANY_EVENTS, limit=MOST_EVENTS)
            return await dates.announce(session, plan, self._store.clock())

    async def start_now(self, event_id: int) -> None:
        """Before the check-in has opened, with all who have signed up.

        A warm-up is still waited for, unless that is the wait which this cuts short.
        """
        await self._membership.drop_outsiders(event_id)
        async with self._changing(event_id) as change:
            event, now = change.event, change.now
            if not facts.is_gathering(event):
                raise Refused(EventRefusal.EVENT_BEGUN)
            if event.stage == Stage.SIGN_UP and facts.is_live(event):
                event.stage = Stage.CHECK_IN
                for entry in event.entries:
                    entry.here = True
            if len(await other_tables.free(change.session, event)) < FEWEST_PEOPLE:
                raise Refused(EventRefusal.TOO_FEW_HERE, least=FEWEST_PEOPLE)
            if event.date > now:
                event.moved_from, event.date = event.moved_from or event.date, now
            event.starts_at, event.delay = (
                now,
                event.delay if event.delay == Delay.WARM_UP else None,
            )
            change.look_at(now)

    async def remove(self, event_id: int, user_id: int) -> None:
        async with self._changing(event_id) as change:
            entry = facts.entry_of(change.event, user_id)
            if entry is None or entry.out == Out.REMOVED:
                raise Refused(EventRefusal.NOT_AN_ENTRANT, user=str(user_id))
            change.take_out(entry, Out.REMOVED)

    async def skip(self, event_id: int) -> None:
        async with self._changing(event_id) as change:
            if change.event.number:
                raise Refused(EventRefusal.EVENT_BEGUN)
            await dates.end(change, Outcome.SKIPPED)

    async def end_early(self, event_id: int, games_begun: int, *, at_once: bool) -> None:
        """No further game is dealt. With `at_once`, time is called on those under way."""
        async with self._changing(event_id) as change:
            event = change.event
            if not event.number:
                raise Refused(EventRefusal.NOT_BEGUN)
            must_be_as_asked(event.number, games_begun)
            if facts.has_games_left(event):
                event.outcome, event.delay = Outcome.ENDED, None
            change.wake()
            playing = facts.playing(await change.sittings())
        for sitting in playing if at_once else ():
            with suppress(Refused):  # it has ended meanwhile
                await self.call_time(event_id, sitting.table_id)

    async def cancel(self, event_id: int, games_begun: int) -> None:
        async with self._changing(event_id) as change:
            must_be_as_asked(change.event.number, games_begun)
            await dates.end(change, Outcome.CANCELLED)

    async def call_time(self, event_id: int, table_id: int, asked: Ending | None = None) -> None:
        facts.must_be_open((await self._store.read(event_id)).event)
        async with self._tables.changing(table_id) as change:
            if await events.of_table(change.session, table_id) != event_id:
                raise Refused(Why.NO_SUCH_TABLE)
            table_facts.must_be_running(change.table)
            ending = finishing.ending_if_time_is_called(change.table)
            must_be_as_asked(ending, asked)
            await finishing.finish(change, ending)

    async def leave_server(self, server_id: int) -> None:
        """The bot was removed from it."""
        for event in await self._store.open_on(server_id):
            async with self._store.changing(event.id) as change:
                if change.event.stage != Stage.OVER:
                    await dates.end(change, Outcome.PLACE_GONE)

    @asynccontextmanager
    async def _changing(self, event_id: int) -> AsyncIterator[EventChange]:
        async with self._store.changing(event_id) as change:
            facts.must_be_open(change.event)
            yield change
