"""A seat that is kept for a guest.

Challenges, invitations and rematches are all made of these steps.
"""

from datetime import datetime, timedelta

from sqlalchemy.ext.asyncio import AsyncSession

from bot.outbox.notifications import was_welcome
from bot.refusals import Refused
from bot.tables import facts
from bot.tables.change import Change
from bot.tables.lobby import seating
from bot.tables.lobby.invite_limits import REMEMBERED_FOR, check_limits
from bot.tables.refusals import TableRefusal
from bot.tables.terms import CHALLENGE, Ending, Pace
from bot.tables.turns.finishing import finish
from db.queries import invitations, tables, traces
from db.queries.invitations import INVITATIONS
from db.schema import Invitation, Member, Table
from db.schema.tables import Unaccepted

LAPSES_AFTER, DAILY_LAPSES_AFTER = timedelta(minutes=15), timedelta(days=1)
CHALLENGE_ENDINGS = {
    Unaccepted.DECLINED: Ending.DECLINED,
    Unaccepted.LAPSED: Ending.UNANSWERED,
    Unaccepted.WITHDRAWN: Ending.CANCELLED,
}


def is_challenge(table: Table) -> bool:
    return table.source == CHALLENGE


def must_have_free_seat(table: Table) -> None:
    if facts.free_seats(table) <= 0:
        raise Refused(TableRefusal.SEATS_KEPT if table.invitations else TableRefusal.TABLE_FULL)


def invitation_of(table: Table, user_id: int) -> Invitation | None:
    return next((each for each in table.invitations if each.guest.user_id == user_id), None)


async def is_free(session: AsyncSession, table: Table, user_id: int) -> bool:
    """Whether their other tables let them sit down at this one."""
    try:
        await seating.must_be_free(session, table, user_id)
    except Refused:
        return False
    return True


async def keep(
    change: Change, inviter: Member, guest: Member, prolonged: Invitation | None = None
) -> None:
    """Raises `Refused` before it changes anything."""
    table = change.table
    if not change.happened.rematch and guest.person and not guest.person.wants_challenges:
        raise Refused(TableRefusal.CHALLENGES_OFF, user=str(guest.user_id))
    await _must_be_able_to_come(change, guest.user_id)
    change.happened.invited_quietly = not await check_limits(
        change.session, inviter.user_id, guest.user_id, change.now, prolonged
    )
    invitation = Invitation(
        server_id=table.server_id,
        table_id=table.id,
        inviter=inviter,
        guest=guest,
        guest_id=guest.id,
        changed_at=change.now,
        due_at=_lapses_at(change),
    )
    change.session.add(invitation)
    table.invitations = [*table.invitations, invitation]
    INVITATIONS.note(change.session, table.id, table.server_id, invitation.due_at)
    change.happened.invited.append(guest)


def invite_again(change: Change) -> None:
    """Each guest is asked anew, and has their whole time to answer."""
    table = change.table
    for invitation in table.invitations:
        invitation.due_at = _lapses_at(change)
        INVITATIONS.note(change.session, table.id, table.server_id, invitation.due_at)
    change.happened.invited_again = True


async def take(change: Change, invitation: Invitation) -> None:
    """Its guest sits down."""
    _stop_waiting(change, invitation)
    await was_welcome(change.session, invitation.inviter.user_id, invitation.guest.user_id)
    await change.session.delete(invitation)


async def release(change: Change, invitation: Invitation, outcome: Unaccepted) -> None:
    """The seat is free again. A challenge has no other purpose, and so it ends."""
    table = change.table
    _stop_waiting(change, invitation)
    invitation.outcome, invitation.changed_at = outcome, change.now
    invitation.due_at = change.now + REMEMBERED_FOR
    INVITATIONS.note(change.session, table.id, table.server_id, invitation.due_at)
    if outcome != Unaccepted.WITHDRAWN:
        table.turned_down = [*table.turned_down, invitation]
        change.happened.not_all_come = True
    if outcome == Unaccepted.DECLINED:
        change.happened.answered_by = invitation.guest.user_id
    if is_challenge(table):
        await finish(change, CHALLENGE_ENDINGS[outcome])


async def release_all(change: Change) -> None:
    """Withdraw a lobby's waiting invitations, when its game begins or it closes."""
    table = change.table
    if table.started_at:
        return
    await invitations.withdraw_all(
        change.session, table.id, change.now, forget_at=change.now + REMEMBERED_FOR
    )
    await traces.lift_all(change.session, traces.Kind.REMOVED_FROM_LOBBY, table.server_id, table.id)
    table.invitations = []


def _lapses_at(change: Change) -> datetime:
    return change.now + (DAILY_LAPSES_AFTER if change.table.pace == Pace.DAILY else LAPSES_AFTER)


def _stop_waiting(change: Change, invitation: Invitation) -> None:
    table = change.table
    table.invitations = [each for each in table.invitations if each is not invitation]


async def _must_be_able_to_come(change: Change, user_id: int) -> None:
    table, session = change.table, change.session
    if facts.seat_of(table, user_id) or invitation_of(table, user_id):
        raise Refused(TableRefusal.ALREADY_INVITED, user=str(user_id))
    must_have_free_seat(table)
    if not await is_free(session, table, user_id):
        alone_in = await tables.alone_in(session, user_id, table.server_id)
        if not any(each.channel_id == table.channel_id for each in alone_in):
            raise Refused(TableRefusal.GUEST_BUSY, user=str(user_id))
