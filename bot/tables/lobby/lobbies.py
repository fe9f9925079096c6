"""A table while it waits for players."""

from contextlib import suppress
from datetime import timedelta
from typing import NamedTuple

from bot.computer import Level
from bot.games import GAMES
from bot.people.people import Actor
from bot.people.servers import note_presence
from bot.refusals import Refused, Why, must_be_as_asked
from bot.tables import facts
from bot.tables.change import Change
from bot.tables.creating import SetUp, TableFactory
from bot.tables.lobby import kept_seats, seating
from bot.tables.lobby.changing import changing_lobby, must_host, seated, unseat
from bot.tables.lobby.seating import Player
from bot.tables.refusals import TableRefusal
from bot.tables.repair.damage import Damaged
from bot.tables.store import Store
from bot.tables.terms import CHALLENGE, PLAY, REMATCH, Ending, Forfeit, Pace, Source
from bot.tables.turns.finishing import finish, why_unranked
from db.queries import people, tables
from db.queries.tables import Status
from db.schema import Member, Seat, Table

ANYONE_STARTS_AFTER = timedelta(minutes=2)


class Guest(NamedTuple):
    """A user who is asked to a table, with their name on its server."""

    id: int
    name: str


class Joined(NamedTuple):
    """Where someone sat down, and whether a lobby of their own closed for it."""

    table: Table
    closed_own: bool


class Lobbies:
    """What `/play`, `/challenge`, **Rematch** and a lobby's controls do."""

    def __init__(self, store: Store, factory: TableFactory) -> None:
        self._store, self._factory = store, factory

    async def open(
        self, host: Actor, set_up: SetUp, server_locale: str | None, challenged: Guest | None = None
    ) -> Table:
        server_id, source = set_up.where.server_id, Source(CHALLENGE if challenged else PLAY)
        assert server_id is not None
        async with self._store.database.writing(server_id) as session:
            await note_presence(session, server_id, server_locale)
            table = await self._factory.create(session, set_up, [Player(host)], source, lobby=True)
            if challenged:
                async with self._store.changing_loaded(session, table) as change:
                    table.closed = True
                    guest = await people.ensure_member(session, server_id, *challenged)
                    await kept_seats.keep(change, _host(table), guest)
        return table

    async def rematch(self, table_id: int, actor: Actor) -> tuple[Table, list[Refused]]:
        """Open the next lobby and invite the others, or join it if one of them was quicker.

        Also returns why any of them could not be invited.
        """
        old = await self._store.read(table_id)
        mine, source = facts.seat_of(old, actor.id), Source(REMATCH, old.id)
        if mine is None or old.server_id is None:
            raise Refused(TableRefusal.NOT_SEATED)
        if old.status != Status.OVER:
            raise Refused(Why.STILL_RUNNING)
        set_up = SetUp.like(old, Pace(old.pace))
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
                table = await self._factory.create(session, set_up, players, source, lobby=True)
                async with self._store.changing_loaded(session, table) as change:
                    return table, await self._invite_again(change, old)
        return (await self.join(waiting[0], actor)).table, []

    async def join(
        self, table_id: int, actor: Actor, *, as_guest: bool = False, instead_of: int | None = None
    ) -> Joined:
        """A lobby where they wait alone closes if it is in the way, or is `instead_of`."""
        async with changing_lobby(self._store, table_id, actor.id) as change:
            table, player = change.table, Player(actor)
            if facts.seat_of(table, actor.id):
                raise Refused(TableRefusal.ALREADY_SEATED)
            before = None
            if facts.is_rematch(table) and (
                before := await tables.load(change.session, table.source_id or 0)
            ):
                player = seating.again(before, facts.seat_of(before, actor.id), actor)
            if invitation := kept_seats.invitation_of(table, actor.id):
                await kept_seats.take(change, invitation)
            elif as_guest:
                raise Refused(TableRefusal.NOT_INVITED)
            elif table.closed and not (before and facts.seat_of(before, actor.id)):
                raise Refused(TableRefusal.CLOSED_TO_OTHERS)
            kept_seats.must_have_free_seat(table)
            closed_own = await self._close_own(change, actor.id, instead_of)
            await seating.seat(change.session, table, player)
            if _starts_by_itself(table) or (before and _all_are_back(table, before)):
                await self._begin(change)
            elif before and invitation and not table.invitations:
                change.happened.not_all_come, change.happened.answered_by = True, actor.id
            else:
                _tell_host(change)
        return Joined(table, closed_own)

    async def others_like(self, table: Table) -> list[Table]:
        """The server's other lobbies of that game which its host could join."""
        async with self._store.database.reading() as session:
            others = await tables.listed(session, await tables.like(session, table))
        host = _host(table)
        return [
            other
            for other in others
            if facts.free_seats(other) > 0
            and host.id not in other.removed
            and not facts.seat_of(other, host.user_id)
        ]

    async def set_closed(self, table_id: int, user_id: int, closed: bool) -> None:
        async with changing_lobby(self._store, table_id, user_id) as change:
            must_host(change.table, user_id)
            change.table.closed = closed

    async def set_for_fun(self, table_id: int, user_id: int, for_fun: bool) -> None:
        async with changing_lobby(self._store, table_id, user_id) as change:
            must_host(change.table, user_id)
            change.table.for_fun = for_fun

    async def leave(self, table_id: int, user_id: int) -> None:
        async with changing_lobby(self._store, table_id, user_id) as change:
            await unseat(change, seated(change.table, user_id))

    async def add_computer(self, table_id: int, user_id: int) -> None:
        async with changing_lobby(self._store, table_id, user_id) as change:
            seated(change.table, user_id)
            kept_seats.must_have_free_seat(change.table)
            await seating.seat(change.session, change.table, Player(Level.EASY))
            if _starts_by_itself(change.table):
                await self._begin(change)

    async def set_level(self, table_id: int, user_id: int, seat_id: int, level: Level) -> None:
        async with changing_lobby(self._store, table_id, user_id) as change:
            seated(change.table, user_id)
            _with_id(facts.computers_at(change.table), seat_id).level = level

    async def choose_piece(self, table_id: int, user_id: int, piece: str) -> None:
        async with changing_lobby(self._store, table_id, user_id) as change:
            mine = seated(change.table, user_id)
            if piece not in GAMES[change.table.game].pieces:
                raise Refused(Why.UNKNOWN_CONTROL)
            for seat in change.table.seats:
                if seat.piece == piece and seat is not mine:
                    if seat.member:
                        raise Refused(TableRefusal.PIECE_TAKEN)
                    seat.piece = mine.piece  # a computer doesn't mind swapping
            mine.piece = piece

    async def remove(self, table_id: int, user_id: int, seat_id: int) -> None:
        async with changing_lobby(self._store, table_id, user_id) as change:
            must_host(change.table, user_id)
            seat = _with_id(change.table.seats, seat_id)
            if seat.member_id:
                change.table.removed = [*change.table.removed, seat.member_id]
                change.happened.removed = seat.member
            await unseat(change, seat)

    async def cancel(self, table_id: int, user_id: int, line_up: str) -> None:
        async with changing_lobby(self._store, table_id, user_id) as change:
            must_host(change.table, user_id)
            must_be_as_asked(facts.line_up(change.table), line_up)
            await finish(change, Ending.CANCELLED)

    async def start(self, table_id: int, user_id: int) -> None:
        async with changing_lobby(self._store, table_id, user_id) as change:
            table = change.table
            is_host = seated(table, user_id) is facts.host_of(table)
            idle = change.now - table.waiting_since >= ANYONE_STARTS_AFTER
            if not (is_host or idle or seating.is_full(table)):
                raise Refused(TableRefusal.HOST_STARTS)
            await self._begin(change)

    async def time_out(self, change: Change) -> None:
        """Nothing has happened for a while. Nobody watches a `daily` lobby, so it starts itself."""
        table = change.table
        if table.quiet:
            table.quiet, change.happened.host_called = False, len(facts.people_at(table)) > 1
        elif table.pace == Pace.DAILY and len(table.seats) in GAMES[table.game].seats:
            await self._begin(change)
        else:
            await finish(change, Ending.IDLE)

    async def _begin(self, change: Change) -> None:
        """Every game that had a lobby begins here."""
        await kept_seats.release_all(change)
        change.table.unranked = await why_unranked(change)
        await seating.draw_lots(change.session, change.table, self._factory.random)
        self._factory.deal(change)

    async def _invite_again(self, change: Change, before: Table) -> list[Refused]:
        table, refusals = change.table, []
        table.closed, change.happened.rematch = before.closed, True
        for user_id in _awaited(before):
            guest = await people.member(change.session, table.server_id, user_id)
            if guest and not facts.seat_of(table, user_id):
                try:
                    await kept_seats.keep(change, _host(table), guest)
                except Refused as refusal:
                    refusals.append(refusal)
        if _all_are_back(table, before):
            await self._begin(change)
        return refusals

    async def _close_own(self, change: Change, user_id: int, instead_of: int | None) -> bool:
        session, table, closed = change.session, change.table, False
        if instead_of is None and await kept_seats.is_free(session, table, user_id):
            return False
        alone_in = await tables.alone_in(session, user_id, table.server_id)
        # A daily lobby is the least likely to be in the way.
        for own in sorted(alone_in, key=lambda own: (own.id != instead_of, own.pace == Pace.DAILY)):
            is_here = own.channel_id == table.channel_id
            if own.id == instead_of or (
                is_here and not await kept_seats.is_free(session, table, user_id)
            ):
                with suppress(Damaged):  # the next look at that table puts it on hold
                    async with self._store.changing_in(session, own.id) as other:
                        await unseat(other, seated(other.table, user_id))
                    closed = True
        return closed


def _tell_host(change: Change) -> None:
    """That a guest has joined. One who has just been here is told once they seem to have gone."""
    is_looking = facts.is_present(facts.host_of(change.table), change.now)
    change.table.quiet, change.happened.host_called = is_looking, not is_looking


def _starts_by_itself(table: Table) -> bool:
    """Once another seat has been taken."""
    if kept_seats.is_challenge(table):
        return not table.invitations
    return table.pace == Pace.DAILY and seating.is_full(table)


def _awaited(before: Table) -> list[int]:
    """The users whom its rematch waits for: not those who are erased or no longer members."""
    return [
        seat.member.user_id
        for seat in before.seats
        if seat.member and seat.member.person and seat.forfeit != Forfeit.NO_MEMBER
    ]


def _all_are_back(table: Table, before: Table) -> bool:
    return (
        not table.invitations
        and len(table.seats) in GAMES[table.game].seats
        and all(facts.seat_of(table, user_id) for user_id in _awaited(before))
    )


def _host(table: Table) -> Member:
    member = facts.host_of(table).member
    assert member is not None
    return member


def _with_id(seats: list[Seat], seat_id: int) -> Seat:
    for seat in seats:
        if seat.id == seat_id:
            return seat
    raise Refused(TableRefusal.SEAT_GONE)
