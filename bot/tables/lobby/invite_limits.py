"""How often one person may invite another. A challenge and a rematch are invitations too."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from sqlalchemy.ext.asyncio import AsyncSession

from bot.refusals import Refused
from bot.tables.refusals import TableRefusal
from db.queries import invitations
from db.schema import Invitation
from db.schema.tables import Unaccepted

WAITS = (timedelta(hours=1), timedelta(days=1), timedelta(weeks=1))  # after 1, 2, and more misses
REMEMBERED_FOR = timedelta(days=30)
UNACCEPTED_AN_HOUR = 10  # to anyone


async def check_limits(
    session: AsyncSession,
    inviter_id: int,
    guest_id: int,
    now: datetime,
    prolonged: Invitation | None = None,
) -> bool:
    """Returns whether the guest may be notified, or raises `Refused`.

    The ids are users', since a limit holds on every server. The last invitation can be `prolonged`
    during the wait that it has caused, but then notifies nobody.
    """
    sent = await invitations.sent_by(session, inviter_id)
    if sum(now - each.changed_at < timedelta(hours=1) for each in sent) >= UNACCEPTED_AN_HOUR:
        raise Refused(TableRefusal.TOO_MANY_INVITATIONS, limit=UNACCEPTED_AN_HOUR)
    to_them = [each for each in sent if each.guest.user_id == guest_id]
    if to_them and (met := await invitations.last_played_together(session, inviter_id, guest_id)):
        # Between people who have played together, silence is not a refusal.
        to_them = [e for e in to_them if e.outcome == Unaccepted.DECLINED and e.changed_at >= met]
    until = _barred_until(to_them)
    if until is None or until <= now:
        return True
    if to_them[-1] is prolonged:
        return False
    raise Refused(
        TableRefusal.INVITED_TOO_SOON, user=str(guest_id), until=str(int(until.timestamp()))
    )


def _barred_until(sent: Sequence[Invitation]) -> datetime | None:
    """One that was withdrawn, or still waits, is no miss: it may have been for the wrong game."""
    forgiven = any(each.outcome in (None, Unaccepted.WITHDRAWN) for each in sent)
    misses = min(len(sent) - forgiven, len(WAITS))
    return max(each.changed_at for each in sent) + WAITS[misses - 1] if misses else None
