"""A table while it waits for players."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import timedelta

from bot.computer import Level
from bot.games import GAMES
from bot.people.people import Actor
from bot.refusals import Refused, Why
from bot.tables import facts, news, seating
from bot.tables.change import Change
from bot.tables.creating import Place, SetUp, TableFactory
from bot.tables.finishing import finish, why_unranked
from bot.tables.seating import Player
from bot.tables.store import Store
from bot.tables.terms import PLAY, REMATCH, Ending, News, Pace, Source
from db import people, tables
from db.schema import Seat, Table
from db.tables import Status

ANYONE_STARTS_AFTER = timedelta(minutes=2)


class Lobbies:
    """What `/play`, **Rematch** and a lobby's controls do."""

    def __init__(self, store: Store, factory: TableFactory) -> None:
        self._store, self._factory = store, factory

    async def open(self, host: Actor, set_up: SetUp, server_locale: str | None) -> Table:
        server_id = set_up.place.server_id
        assert server_id is not None
        async with self._store.database.writing(server_id) as session:
            server = await people.ensure_server(session, server_id)
            server.locale, server.erase_at = server_locale, None
            return await self._factory.create(
                session, set_up, [Player(host)], Source(PLAY), lobby=True
            )

    async def rematch(self, table_id: int, actor: Actor) -> Table:
        """Open the next lobby, or join it if someone else was quicker."""
        old = await self._store.read(table_id)
        mine, source = facts.seat_of(old, actor.id), Source(REMATCH, old.id)
        if mine is None or old.server_id is None:
            raise Refused(Why.NOT_SEATED)
        if old.status != Status.OVER:
            raise Refused(Why.STILL_RUNNING)
        place = Place(old.server_id, old.channel_id, old.channel_id)
        set_up = SetUp(old.game, place, facts.options_of(old), Pace(old.pace))
        players = [
            seating.again(old, mine, actor),
            *(
                seating.again(old, seat, Level(seat.level or ""))
                for seat in facts.computers_at(old)
            ),
        ]
        async with self._store.database.writing(old.server_id) as session:
            waiting = await tables.open_on(session, old.server_id, source=source)
            if not waiting:
                return await self._factory.create(session, set_up, players, source, lobby=True)
        return await self.join(waiting[0], actor)

    async def join(self, table_id: int, actor: Actor) -> Table:
        async with self._lobby(table_id) as change:
            table, player = change.table, Player(actor)
            if facts.seat_of(table, actor.id):
                raise Refused(Why.ALREADY_SEATED)
            if facts.is_rematch(table) and (
                before := await tables.load(change.session, table.source_id or 0)
            ):
                player = seating.again(before, facts.seat_of(before, actor.id), actor)
            await seating.seat(change.session, table, player)
        return change.table

    async def leave(self, table_id: int, user_id: int) -> None:
        async with self._lobby(table_id) as change:
            await _unseat(change, _seated(change.table, user_id))

    async def add_computer(self, table_id: int, user_id: int) -> None:
        async with self._lobby(table_id) as change:
            _seated(change.table, user_id)
            await seating.seat(change.session, change.table, Player(Level.EASY))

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
            must_host(change.table, user_id)
            seat = _with_id(change.table.seats, seat_id)
            if seat.member_id:
                change.table.removed = [*change.table.removed, seat.member_id]
                news.tell(change, [seat], News.REMOVED, seat.member_id)
            await _unseat(change, seat)

    async def cancel(self, table_id: int, user_id: int) -> None:
        async with self._lobby(table_id) as change:
            must_host(change.table, user_id)
            await finish(change, Ending.CANCELLED)

    async def start(self, table_id: int, user_id: int) -> None:
        async with self._lobby(table_id) as change:
            table = change.table
            is_host = _seated(table, user_id) is facts.host_of(table)
            idle = change.now - table.waiting_since >= ANYONE_STARTS_AFTER
            if not (is_host or idle or seating.is_full(table)):
                raise Refused(Why.HOST_STARTS)
            await seating.draw_lots(change.session, table, self._factory.random)
            self._factory.deal(change)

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


def must_host(table: Table, user_id: int) -> None:
    if facts.seat_of(table, user_id) is not facts.host_of(table):
        raise Refused(Why.HOST_ONLY)


def _with_id(seats: list[Seat], seat_id: int) -> Seat:
    for seat in seats:
        if seat.id == seat_id:
            return seat
    raise Refused(Why.SEAT_GONE)


async def _unseat(change: Change, seat: Seat) -> None:
    change.table.seats.remove(seat)
    if not facts.people_at(change.table):
        await finish(change, Ending.EMPTY)
