"""What people can do about an event: sign up, say that they are here, and withdraw."""

from bot.events import facts
from bot.events.evening import gathering, other_tables
from bot.events.evening.membership import Membership
from bot.events.store import EventChange, EventStore
from bot.events.terms import MOST_PEOPLE, EventRefusal, Out, Stage
from bot.people.people import Actor
from bot.refusals import Refused
from db.queries import people, traces
from db.schema import Entry, Event


class SignUps:
    """Each method is one change to one event."""

    def __init__(self, store: EventStore, membership: Membership) -> None:
        self._store, self._membership = store, membership

    async def sign_up(self, event_id: int, actor: Actor, *, every_time: bool = False) -> Event:
        """By a click in its server. Once the check-in has opened, that says "I'm here" too."""
        async with self._store.changing(event_id) as change:
            session, event = change.session, change.event
            entry = facts.entry_of(event, actor.id)
            await _must_admit(change, actor.id)
            if every_time and not event.repeat:
                raise Refused(EventRefusal.NOT_A_SERIES)
            if entry is None:
                (await people.ensure_person(session, actor.id)).locale = actor.locale
                member = await people.ensure_member(session, event.server_id, actor.id, actor.name)
                entry = Entry(member=member, member_id=member.id, here=False)
                event.entries.append(entry)
            if every_time:
                entry.every_time, entry.missed = True, 0
            await _admit(change, entry)
        return event

    async def check_in(self, event_id: int, user_id: int) -> Event:
        """For someone who has signed up before, from anywhere."""
        if await self._membership.drop_outsiders(event_id, only=user_id):
            raise Refused(EventRefusal.NOT_IN_ITS_SERVER)
        async with self._store.changing(event_id) as change:
            entry = _entry(change.event, user_id)
            await _must_admit(change, user_id)
            await _admit(change, entry)
        return change.event

    async def withdraw(self, event_id: int, user_id: int, *, for_good: bool = True) -> bool:
        """Unless `for_good`, they go on coming every time. Returns whether they did so far."""
        async with self._store.changing(event_id) as change:
            entry = _entry(change.event, user_id)
            if entry.out == Out.REMOVED:
                raise Refused(EventRefusal.REMOVED_FROM_EVENT)
            was_regular, entry.every_time = entry.every_time, entry.every_time and not for_good
            change.take_out(entry, Out.WITHDREW)
        return was_regular


def _entry(event: Event, user_id: int) -> Entry:
    facts.must_be_open(event)
    entry = facts.entry_of(event, user_id)
    if entry is None:
        raise Refused(EventRefusal.NOT_SIGNED_UP)
    return entry


async def _must_admit(change: EventChange, user_id: int) -> None:
    event, entry = change.event, facts.entry_of(change.event, user_id)
    facts.must_be_open(event)
    removed = traces.Kind.REMOVED_FROM_EVENT, user_id, event.server_id, event.id
    if (entry and entry.out == Out.REMOVED) or await traces.find(change.session, *removed):
        raise Refused(EventRefusal.REMOVED_FROM_EVENT)
    if not facts.has_games_left(event):
        raise Refused(EventRefusal.LAST_GAME_BEGUN)
    coming = facts.coming(event)
    if entry not in coming and len(coming) >= MOST_PEOPLE:
        raise Refused(EventRefusal.EVENT_FULL, limit=MOST_PEOPLE)


async def _admit(change: EventChange, entry: Entry) -> None:
    """Their answer warns them of a warm-up, so they need no message about it."""
    event = change.event
    entry.out, entry.here = None, event.stage != Stage.SIGN_UP or not facts.is_live(event)
    if entry.here:
        warned = await other_tables.note_warm_ups(change)
        change.happened.warned = [each for each in warned if each is not entry]
    if event.delay:
        await gathering.stop_waiting_if_done(change)
        change.wake()
