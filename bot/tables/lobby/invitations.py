"""Asking people to a lobby: by name, or by calling the server's role."""

from contextlib import suppress
from datetime import timedelta

from bot.people.people import Actor
from bot.refusals import Refused
from bot.tables import facts
from bot.tables.creating import SetUp, TableFactory
from bot.tables.lobby import kept_seats, seating
from bot.tables.lobby.changing import changing_lobby, must_host, seated
from bot.tables.lobby.lobbies import Guest
from bot.tables.refusals import TableRefusal
from bot.tables.store import Store
from bot.tables.terms import CHALLENGE, Ending, Pace, Source
from db.queries import invitations, people, tables, traces
from db.schema import Member, Table
from db.schema.tables import Unaccepted

BETWEEN_ROLE_CALLS = timedelta(hours=1)  # on one server


class Invitations:
    """All but accepting, which is a way to join and so belongs to `Lobbies`."""

    def __init__(self, store: Store, factory: TableFactory) -> None:
        self._store, self._factory = store, factory

    async def invite(self, table_id: int, user_id: int, guest: Guest) -> None:
        async with changing_lobby(self._store, table_id, user_id) as change:
            table, inviter = change.table, must_be_able_to_invite(change.table, user_id)
            member = await people.ensure_member(change.session, table.server_id, *guest)
            if await seating.was_removed(change.session, table, member):
                must_host(table, user_id)
                kind = traces.Kind.REMOVED_FROM_LOBBY
                await traces.lift(change.session, kind, guest.id, table.server_id, table.id)
                table.removed = [each for each in table.removed if each != member.id]
            await kept_seats.keep(change, inviter, member)

    async def decline(self, table_id: int, user_id: int) -> Table:
        async with changing_lobby(self._store, table_id, user_id) as change:
            invitation = kept_seats.invitation_of(change.table, user_id)
            if invitation is None:
                raise Refused(TableRefusal.NOT_INVITED)
            await kept_seats.release(change, invitation, Unaccepted.DECLINED)
        return change.table

    async def withdraw(self, table_id: int, user_id: int, member_id: int) -> None:
        async with changing_lobby(self._store, table_id, user_id) as change:
            waiting = {each.guest_id: each for each in change.table.invitations}
            if member_id not in waiting:
                raise Refused(TableRefusal.INVITATION_GONE)
            is_host = facts.seat_of(change.table, user_id) is facts.host_of(change.table)
            if not is_host and waiting[member_id].inviter.user_id != user_id:
                raise Refused(TableRefusal.NOT_YOUR_INVITATION)
            await kept_seats.release(change, waiting[member_id], Unaccepted.WITHDRAWN)

    async def make_daily(self, table_id: int, actor: Actor) -> Table:
        """Renew a challenge that has lapsed, at a new table where the guest has a day to answer."""
        async with self._store.changing(table_id) as change:
            session, old = change.session, change.table
            if not facts.may_be_made_daily(old):
                raise Refused(TableRefusal.INVITATION_GONE)
            must_host(old, actor.id)
            old.ending, (lapsed,) = Ending.MADE_DAILY, old.turned_down
            set_up = SetUp.like(old, Pace.DAILY)
            table = await self._factory.create(
                session, set_up, [seating.Player(actor)], Source(CHALLENGE, old.id), lobby=True
            )
            async with self._store.changing_loaded(session, table) as new:
                table.closed = True
                await session.refresh(lapsed.guest, ["person"])
                await kept_seats.keep(new, lapsed.inviter, lapsed.guest, prolonged=lapsed)
        return table

    async def call_role(self, table_id: int, user_id: int) -> None:
        async with changing_lobby(self._store, table_id, user_id) as change:
            table, server = change.table, change.table.server
            must_host(table, user_id)
            if not (server and server.ping_role_id):
                raise Refused(TableRefusal.NO_PING_ROLE)
            if table.closed:
                raise Refused(TableRefusal.CLOSED_TO_OTHERS)
            kept_seats.must_have_free_seat(table)
            if server.pinged_at and (until := server.pinged_at + BETWEEN_ROLE_CALLS) > change.now:
                raise Refused(TableRefusal.CALLED_TOO_SOON, until=str(int(until.timestamp())))
            server.pinged_at = change.now
            change.happened.role_called = True

    async def attend(self, table_id: int) -> None:
        """The timer calls it when one of a table's invitations is due."""
        async with self._store.database.writing(tables.server_of(table_id)) as session:
            await invitations.delete_old(session, table_id, self._store.clock())
            if not await invitations.any_waits(session, table_id):
                return
        with suppress(Refused):
            async with self._store.changing(table_id) as change:
                for each in change.table.invitations:
                    if each.due_at <= change.now:
                        await kept_seats.release(change, each, Unaccepted.LAPSED)

    async def forget(self, user_id: int) -> None:
        """Withdraw and delete the invitations to and from someone who is being erased."""
        ids = await self._store.database.query(invitations.tables_involving, user_id)
        for table_id in ids:
            with suppress(Refused):
                async with self._store.changing(table_id) as change:
                    for each in change.table.invitations:
                        if user_id in (each.inviter.user_id, each.guest.user_id):
                            await kept_seats.release(change, each, Unaccepted.WITHDRAWN)
        async with self._store.database.writing() as session:
            await invitations.delete_involving(session, user_id)
        await self._store.change_each(ids, lambda _: None)  # their answers leave the messages


def must_be_able_to_invite(table: Table, user_id: int) -> Member:
    """Anyone seated may; at a closed table, only the host."""
    member = seated(table, user_id).member
    assert member is not None
    if table.closed:
        must_host(table, user_id)
    return member
