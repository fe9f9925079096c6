"""A table from its opening to its start."""

import json
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from datetime import timedelta
from random import Random

from sqlalchemy.ext.asyncio import AsyncSession

from bot.computer import Level
from bot.games import GAMES
from bot.refusals import Refused, Why
from bot.tables import facts, seating
from bot.tables.change import Change
from bot.tables.ending import why_unranked
from bot.tables.store import Store
from bot.tables.terms import Actor, Ending, News, Pace
from db import people, tables
from db.schema import Seat, Server, Table
from db.tables import Status

ANYONE_STARTS_AFTER = timedelta(minutes=2)


class Lobbies:
    """`random` draws the lots and shuffles the decks."""

    def __init__(self, store: Store, random: Random, tables_per_server: int) -> None:
        self._store, self.random, self._tables_per_server = store, random, tables_per_server

    async def open(
        self,
        host: Actor,
        *,
        server_id: int,
        server_locale: str | None,
        channel_id: int,
        game: str,
        options: Mapping[str, object],
        pace: Pace,
        first: tuple[int, str] | None = None,  # a user's id and name
    ) -> Table:
        settled = json.dumps(GAMES[game].settle(options))
        async with self._store.opening(server_id) as (session, opened):
            server = await people.ensure_server(session, server_id)
            server.locale, server.erase_at = server_locale, None
            table = Table(channel_id=channel_id, game=game, options=settled, pace=pace)
            if first:
                table.first_id = (await people.ensure_member(session, server_id, *first)).id
            await self._set_up(session, server, table, host)
            await _stir(Change(session, table, self._store.clock()))
            opened.append(table)
        return table

    async def rematch(self, table_id: int, actor: Actor) -> Table:
        """Open the next lobby, or join it if someone else was quicker."""
        old = await self._store.read(table_id)
        if facts.seat_of(old, actor.id) is None:
            raise Refused(Why.NOT_SEATED)
        if old.status != Status.OVER:
            raise Refused(Why.STILL_RUNNING)
        async with self._store.opening(old.server_id) as (session, opened):
            server = await people.ensure_server(session, old.server_id)
            if server.erase_at:
                raise Refused(Why.SERVER_GONE)
            waiting = await tables.open_on(session, server.id, rematch_of=old.id)
            if not waiting:
                table = Table(channel_id=old.channel_id, game=old.game, options=old.options)
                table.pace, table.rematch_of = old.pace, old.id
                await self._set_up(session, server, table, actor)
                for seat in facts.computers_at(old):
                    rotation = seating.rotated(old, seat)
                    seating.add_seat(table, level=seat.level, rotation=rotation, piece=seat.piece)
                await _stir(Change(session, table, self._store.clock()))
                opened.append(table)
        return opened[0] if opened else await self.join(waiting[0], actor)

    async def join(self, table_id: int, actor: Actor) -> Table:
        async with self._lobby(table_id) as change:
            if facts.seat_of(change.table, actor.id):
                raise Refused(Why.ALREADY_SEATED)
            await seating.seat_person(change.session, change.table, actor)
        return change.table

    async def leave(self, table_id: int, user_id: int) -> None:
        async with self._lobby(table_id) as change:
            _unseat(change, _seated(change.table, user_id))

    async def add_computer(self, table_id: int, user_id: int) -> None:
        async with self._lobby(table_id) as change:
            _seated(change.table, user_id)
            seating.add_seat(change.table, level=Level.EASY)

    async def set_level(self, table_id: int, user_id: int, seat_id: int, level: Level) -> None:
        async with self._lobby(table_id) as change:
            _seated(change.table, user_id)
            _with_id(facts.computers_at(change.table), seat_id).level = level

    async def choose_piece(self, table_id: int, user_id: int, piece: str) -> None:
        async with self._lobby(table_id) as change:
            mine = _seated(change.table, user_id)
            if piece not in GAMES[change.table.game].pieces:
                raise Refused(Why.UNKNOWN_CONTROL)
            for seat in change.table.seats:
                if seat.piece == piece and seat is not mine:
                    if seat.member:
                        raise Refused(Why.PIECE_TAKEN)
                    seat.piece = mine.piece  # a computer doesn't mind swapping
            mine.piece = piece

    async def remove(self, table_id: int, user_id: int, seat_id: int) -> None:
        async with self._lobby(table_id) as change:
            _must_host(change.table, user_id)
            _unseat(change, _with_id(change.table.seats, seat_id))

    async def cancel(self, table_id: int, user_id: int) -> None:
        async with self._lobby(table_id) as change:
            _must_host(change.table, user_id)
            change.close(Ending.CANCELLED)

    async def start(self, table_id: int, user_id: int) -> None:
        async with self._lobby(table_id) as change:
            table, game = change.table, GAMES[change.table.game]
            is_host = _seated(table, user_id) is facts.host_of(table)
            idle = change.now - table.waiting_since >= ANYONE_STARTS_AFTER
            if not (is_host or idle or seating.is_full(table)):
                raise Refused(Why.HOST_STARTS)
            if len(table.seats) not in game.seats:
                raise Refused(Why.TOO_FEW, least=game.seats[0])
            seating.draw_lots(table, self.random)
            table.deck = json.dumps(game.shuffle(len(table.seats), self.random))
            table.status, table.started_at = Status.PLAYING, change.now
            table.server.last_channel_id = table.channel_id
            change.tell(facts.people_at(table), News.DEAL)
            change.begin_turn()

    async def _set_up(
        self, session: AsyncSession, server: Server, table: Table, host: Actor
    ) -> None:
        if len(await tables.open_on(session, server.id)) >= self._tables_per_server:
            raise Refused(Why.SERVER_FULL, limit=self._tables_per_server)
        table.server, table.status, table.seed = server, Status.LOBBY, self.random.getrandbits(48)
        table.opened_at = table.waiting_since = self._store.clock()
        table.seats, table.moves = [], []
        session.add(table)
        await session.flush()
        await seating.seat_person(session, table, host)

    @asynccontextmanager
    async def _lobby(self, table_id: int) -> AsyncIterator[Change]:
        async with self._store.changing(table_id) as change:
            if change.table.status != Status.LOBBY:
                over = change.table.status == Status.OVER
                raise Refused(Why.OVER if over else Why.ALREADY_STARTED)
            yield change
            if change.table.status != Status.OVER:
                await _stir(change)


async def _stir(change: Change) -> None:
    """After any change to a lobby: it is not idle, and it may count for something else."""
    change.table.waiting_since = change.now
    change.table.unranked = await why_unranked(change)
    change.show()


def _seated(table: Table, user_id: int) -> Seat:
    seat = facts.seat_of(table, user_id)
    if seat is None:
        raise Refused(Why.JOIN_FIRST)
    return seat


def _must_host(table: Table, user_id: int) -> None:
    if facts.seat_of(table, user_id) is not facts.host_of(table):
        raise Refused(Why.HOST_ONLY)


def _with_id(seats: list[Seat], seat_id: int) -> Seat:
    for seat in seats:
        if seat.id == seat_id:
            return seat
    raise Refused(Why.SEAT_GONE)


def _unseat(change: Change, seat: Seat) -> None:
    change.table.seats.remove(seat)
    if not facts.people_at(change.table):
        change.close(Ending.EMPTY)
