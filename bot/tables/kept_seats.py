"""A seat that is kept for a guest, and the message that invites them.

Challenges, invitations and rematches are all made of these steps.
"""

from datetime import datetime, timedelta
from enum import StrEnum

from sqlalchemy.ext.asyncio import AsyncSession

from bot.games import GAMES
from bot.outbox.messages import Fallback
from bot.refusals import Refused, Why
from bot.tables import facts, seating
from bot.tables.change import Change
from bot.tables.finishing import finish
from bot.tables.notifications import may_notify, was_welcome
from bot.tables.pestering import REMEMBERED_FOR, must_not_pester
from bot.tables.terms import CHALLENGE, Ending, Pace
from db import invitations, lobbies, traces
from db.invitations import INVITATIONS
from db.schema import Invitation, Member, Table
from db.schema.invitations import Unaccepted

LAPSES_AFTER, DAILY_LAPSES_AFTER = timedelta(minutes=15), timedelta(days=1)
CHALLENGE_ENDINGS = {
    Unaccepted.DECLINED: Ending.DECLINED,
    Unaccepted.LAPSED: Ending.UNANSWERED,
    Unaccepted.WITHDRAWN: Ending.CANCELLED,
}


class Notice(StrEnum):
    """The kinds of a lobby's messages, besides its board. A subject is its reader's member id."""

    INVITATION = "invitation"
    NOT_COMING = "not-coming"  # to the host
    ROLE_CALL = "role-call"


def is_challenge(table: Table) -> bool:
    return table.source == CHALLENGE


def free_seats(table: Table) -> int:
    """Those that are neither taken nor kept."""
    return GAMES[table.game].seats[-1] - len(table.seats) - len(table.invitations)


def must_have_free_seat(table: Table) -> None:
    if free_seats(table) <= 0:
        raise Refused(Why.SEATS_KEPT if table.invitations else Why.TABLE_FULL)


def invitation_of(table: Table, user_id: int) -> Invitation | None:
    return next((each for each in table.invitations if each.guest.user_id == user_id), None)


async def is_free(session: AsyncSession, table: Table, user_id: int) -> bool:
    """Whether their other tables let them sit down at this one."""
    try:
        await seating.must_be_free(session, table, user_id)
    except Refused:
        return False
    return True


async def keep(change: Change, inviter: Member, guest: Member, *, rematch: bool = False) -> None:
    """Raises `Refused` before it changes anything.

    Only a rematch goes by DM, since its guests asked for DMs by playing.
    """
    table, channel_id = change.table, change.table.board_channel_id
    assert channel_id is not None
    if not rematch and guest.person and not guest.person.wants_challenges:
        raise Refused(Why.CHALLENGES_OFF, user=str(guest.user_id))
    await _must_be_able_to_come(change, guest.user_id)
    await must_not_pester(change.session, inviter.user_id, guest.user_id, change.now)
    invitation = Invitation(
        server_id=table.server_id,
        table_id=table.id,
        inviter=inviter,
        guest=guest,
        changed_at=change.now,
        due_at=_lapses_at(change),
    )
    change.session.add(invitation)
    table.invitations = [*table.invitations, invitation]
    INVITATIONS.note(change.session, table.id, table.server_id, invitation.due_at)
    notifies = await may_notify(change, inviter.user_id, guest.user_id)
    by_dm = rematch and notifies
    message = change.messages.add(
        Notice.INVITATION,
        subject=guest.id,
        channel_id=None if by_dm else channel_id,
        person_id=guest.user_id if by_dm else None,
        fallback=Fallback(Notice.INVITATION, channel_id) if by_dm else None,
        keep=True,
    )
    message.quiet = not notifies  # it is still shown, since it has the guest's buttons


def invite_again(change: Change) -> None:
    """Each guest is asked anew, and has their whole time to answer."""
    table = change.table
    for invitation in table.invitations:
        invitation.due_at = _lapses_at(change)
        INVITATIONS.note(change.session, table.id, table.server_id, invitation.due_at)
    for message in change.messages.find(Notice.INVITATION):
        change.messages.repost(message)


async def take(change: Change, invitation: Invitation) -> None:
    """Its guest sits down."""
    _stop_waiting(change, invitation)
    await was_welcome(change, invitation.inviter.user_id, invitation.guest.user_id)
    await change.session.delete(invitation)


async def release(change: Change, invitation: Invitation, outcome: Unaccepted) -> None:
    """The seat is free again. A challenge has no other purpose, and so it ends."""
    table = change.table
    _stop_waiting(change, invitation)
    invitation.outcome, invitation.changed_at = outcome, change.now
    invitation.due_at = change.now + REMEMBERED_FOR
    INVITATIONS.note(change.session, table.id, table.server_id, invitation.due_at)
    if outcome != Unaccepted.WITHDRAWN:
        is_answer = outcome == Unaccepted.DECLINED
        await tell_host(change, because_of=invitation.guest.user_id if is_answer else None)
    if is_challenge(table):
        await finish(change, CHALLENGE_ENDINGS[outcome])


async def tell_host(change: Change, because_of: int | None) -> None:
    """That not everyone is coming. They may be waiting in their DMs."""
    host, channel_id = facts.host_of(change.table), change.table.board_channel_id
    change.withdraw(Notice.NOT_COMING)
    if because_of and host.member and not await may_notify(change, because_of, host.member.user_id):
        return
    fallback = Fallback(Notice.NOT_COMING, channel_id) if channel_id else None
    if message := change.send(host, Notice.NOT_COMING, fallback=fallback):
        message.subject = host.member_id


async def release_all(change: Change) -> None:
    """As a lobby's game begins, and as a listener for endings."""
    table = change.table
    if table.started_at:
        return
    await invitations.withdraw_all(
        change.session, table.id, change.now, forget_at=change.now + REMEMBERED_FOR
    )
    await traces.lift_all(change.session, traces.Kind.REMOVED_FROM_LOBBY, table.server_id, table.id)
    table.invitations = []
    change.withdraw(Notice.INVITATION, Notice.ROLE_CALL)
    if table.ending not in (Ending.DECLINED, Ending.UNANSWERED):
        change.withdraw(Notice.NOT_COMING)


def _lapses_at(change: Change) -> datetime:
    return change.now + (DAILY_LAPSES_AFTER if change.table.pace == Pace.DAILY else LAPSES_AFTER)


def _stop_waiting(change: Change, invitation: Invitation) -> None:
    table = change.table
    table.invitations = [each for each in table.invitations if each is not invitation]
    for message in change.messages.find(Notice.INVITATION, subject=invitation.guest_id):
        change.messages.withdraw(message)
    change.show()


async def _must_be_able_to_come(change: Change, user_id: int) -> None:
    table, session = change.table, change.session
    if facts.seat_of(table, user_id) or invitation_of(table, user_id):
        raise Refused(Why.ALREADY_INVITED, user=str(user_id))
    must_have_free_seat(table)
    if not await is_free(session, table, user_id):
        alone_in = await lobbies.alone_in(session, user_id, table.server_id)
        if not any(each.channel_id == table.channel_id for each in alone_in):
            raise Refused(Why.GUEST_BUSY, user=str(user_id))
