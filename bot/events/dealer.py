"""Seating an event's next game."""

import asyncio
from collections.abc import Sequence
from datetime import timedelta
from fractions import Fraction
from itertools import starmap

from sqlalchemy.ext.asyncio import AsyncSession

from bot.core import MemberCheck
from bot.events import dates, facts
from bot.events.pairing import Entrant, Played, pair
from bot.events.store import EventChange, EventStore
from bot.events.terms import EVENT, FEWEST_PEOPLE, Out, Outcome, Stage
from bot.jobs.pacing import paced
from bot.outbox.messages import Messages, Owner
from bot.people.people import Actor
from bot.refusals import Refused
from bot.tables.creating import SetUp, TableFactory, Where
from bot.tables.lobby.kept_seats import is_free
from bot.tables.lobby.seating import Player
from bot.tables.refusals import TableRefusal
from bot.tables.terms import Pace, Source
from db.queries.events import Sitting
from db.schema import TABLE_OWNER, Entry, Event, EventTable, Table

CHECKS_A_SECOND = 25
# A channel takes five messages in five seconds, and each table posts one there.
TABLES_AT_ONCE, SECONDS_BETWEEN_TABLES = 4, 1.1


class Dealer:
    """All tables of a game are made in one transaction, which also counts the game."""

    def __init__(self, store: EventStore, factory: TableFactory, is_member: MemberCheck) -> None:
        self._store, self._factory, self._is_member = store, factory, is_member

    async def deal(self, event_id: int) -> None:
        """Discord is asked, and the seating found, before that transaction."""
        await self._drop_outsiders(event_id)
        event, sittings = await self._store.read(event_id)
        async with self._store.database.reading() as session:
            ready = [entry.member_id for entry in await _ready(session, event)]
        seating = None
        if len(ready) >= FEWEST_PEOPLE:
            seating = await asyncio.to_thread(_seating, event, sittings, ready)
        try:
            await self._begin(event_id, event.number + 1, seating)
        except Refused as refusal:
            if refusal.why not in (TableRefusal.SERVER_FULL, TableRefusal.SERVER_GONE):
                raise
            is_full = refusal.why == TableRefusal.SERVER_FULL
            async with self._store.changing(event_id) as change:
                if change.event.stage != Stage.OVER:
                    await dates.end(change, Outcome.NO_ROOM if is_full else Outcome.PLACE_GONE)

    async def _drop_outsiders(self, event_id: int) -> None:
        event, _ = await self._store.read(event_id)
        users = [entry.member.user_id for entry in facts.present(event)]

        async def outsider(user_id: int, wait: timedelta) -> int | None:
            await asyncio.sleep(wait.total_seconds())
            return None if await self._is_member(event.server_id, user_id) else user_id

        outsiders = await asyncio.gather(*starmap(outsider, paced(users, CHECKS_A_SECOND)))
        if any(outsiders):
            async with self._store.changing(event_id) as change:
                for entry in facts.coming(change.event):
                    if entry.member.user_id in outsiders:
                        change.take_out(entry, Out.NO_MEMBER)

    async def _begin(self, event_id: int, number: int, seating: Played | None) -> None:
        async with self._store.changing(event_id) as change:
            event = change.event
            if event.stage == Stage.OVER or event.number != number - 1:
                return
            ready = {entry.member_id: entry for entry in await _ready(change.session, event)}
            if len(ready) < FEWEST_PEOPLE:
                await dates.end(change, Outcome.TOO_FEW)
                return
            change.look_at(change.now)
            if seating is None or not ready.keys() >= set(sum(seating.tables, seating.sat_out)):
                return  # someone came or went meanwhile; the next run seats them anew
            event.stage, event.number = Stage.PLAYING, number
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
        set_up = SetUp(event.game, where, event.options, Pace(event.pace), thread=True)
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


async def _ready(session: AsyncSession, event: Event) -> list[Entry]:
    """Those who are here, and whose other tables let them sit down."""
    like_ours = Table(pace=event.pace, channel_id=event.channel_id)
    present = facts.present(event)
    return [each for each in present if await is_free(session, like_ours, each.member.user_id)]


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
