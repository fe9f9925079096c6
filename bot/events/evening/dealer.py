"""Seating an event's next game."""

import asyncio
from collections.abc import Sequence
from datetime import timedelta
from fractions import Fraction

from bot.events import dates, facts
from bot.events.evening import other_tables
from bot.events.evening.pairing import Entrant, Played, pair
from bot.events.store import EventChange, EventStore
from bot.events.terms import EVENT, FEWEST_PEOPLE, Outcome, Stage
from bot.jobs.pacing import paced
from bot.outbox.messages import Messages, Owner
from bot.people.people import Actor
from bot.refusals import Refused
from bot.tables.creating import SetUp, TableFactory, Where
from bot.tables.lobby.seating import Player
from bot.tables.refusals import TableRefusal
from bot.tables.store import Store
from bot.tables.terms import Pace, Source
from db.queries.events import Sitting
from db.schema import TABLE_OWNER, Entry, Event, EventTable, Table

# A channel takes five messages in five seconds, and each table posts one there.
TABLES_AT_ONCE, SECONDS_BETWEEN_TABLES = 4, 1.1


class Dealer:
    """All tables of a game are made in one transaction, which also counts the game."""

    def __init__(self, store: EventStore, tables: Store, factory: TableFactory) -> None:
        self._store, self._tables, self._factory = store, tables, factory

    async def deal(self, event_id: int) -> None:
        """The seating is found before that transaction. If it is overtaken, the next look deals."""
        event, sittings = await self._store.read(event_id)
        async with self._store.database.reading() as session:
            ready = [entry.member_id for entry in await other_tables.free(session, event)]
        if len(ready) < FEWEST_PEOPLE:
            return
        seating = await asyncio.to_thread(_seating, event, sittings, ready)
        try:
            await self._begin(event, seating)
        except Refused as refusal:
            if refusal.why not in (TableRefusal.SERVER_FULL, TableRefusal.SERVER_GONE):
                raise
            is_full = refusal.why == TableRefusal.SERVER_FULL
            async with self._store.changing(event_id) as change:
                if change.event.stage != Stage.OVER:
                    await dates.end(change, Outcome.NO_ROOM if is_full else Outcome.PLACE_GONE)

    async def _begin(self, planned: Event, seating: Played) -> None:
        async with self._store.changing(planned.id) as change:
            event, number = change.event, planned.number + 1
            is_due = facts.has_games_left(event) and event.starts_at <= change.now
            if not is_due or (event.number, event.size) != (planned.number, planned.size):
                return
            ready = {e.member_id: e for e in await other_tables.free(change.session, event)}
            if ready.keys() != set(sum(seating.tables, seating.sat_out)):
                return
            seated = [ready[member] for members in seating.tables for member in members]
            await other_tables.make_way(change, self._tables, seated)
            event.stage, event.number, event.delay = Stage.PLAYING, number, None
            tables = [
                await self._open_table(change, [ready[member] for member in members])
                for members in seating.tables
            ]
            idle = [ready[member] for member in seating.sat_out]
            for entry in idle:
                entry.took_part, entry.sat_out = True, [*entry.sat_out, number]
            change.happened.dealt = True
            change.happened.busy = [e for e in facts.present(event) if e.member_id not in ready]
            await self._space_out(change, tables)

    async def _open_table(self, change: EventChange, seated: list[Entry]) -> Table:
        session, event = change.session, change.event
        where = Where.channel(event.server_id, event.channel_id)
        set_up = SetUp(
            event.game, where, event.options, Pace(event.pace), thread=True, no_talk=event.no_talk
        )
        table = await self._factory.create(
            session, set_up, list(map(_player, seated)), Source(EVENT, event.id), lobby=False
        )
        session.add(EventTable(table_id=table.id, event_id=event.id, number=event.number))
        for entry in seated:
            entry.took_part = True
        return table

    async def _space_out(self, change: EventChange, tables: Sequence[Table]) -> None:
        """Hold back the messages of all but the first few. A clock starts only with its hand."""
        theirs = [
            await Messages.load(change.session, Owner(TABLE_OWNER, t.id, t.server_id), change.now)
            for t in tables[TABLES_AT_ONCE:]
        ]
        # By the clock, since making the tables may have taken a while.
        first = self._store.clock() + timedelta(seconds=2 * SECONDS_BETWEEN_TABLES)
        for messages, wait in paced(theirs, 1, SECONDS_BETWEEN_TABLES):
            for message in messages.rows:
                messages.send_at(message, first + wait)


def _seating(event: Event, sittings: Sequence[Sitting], members: list[int]) -> Played:
    points = {each.id: each.points for each in facts.scores(event, sittings, members)}
    history = [
        Played(
            tuple(tuple(each.places) for each in sittings if each.number == number),
            facts.sat_out(event, number),
        )
        for number in range(1, event.number + 1)
    ]
    entrants = [Entrant(member, points.get(member, Fraction())) for member in members]
    return pair(entrants, history, event.size, event.seed, event.games)


def _player(entry: Entry) -> Player:
    member = entry.member
    locale = member.person.locale if member.person else None
    return Player(Actor(member.user_id, member.name or "", locale or ""))
