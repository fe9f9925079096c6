"""Reminding someone whose time is running out: once, however many games wait for them.

The first table whose reminder is due sends the digest, as a message of its own. So any shard can
send it, and it is taken down with that table's turn.
"""

from datetime import timedelta

from bot.tables import facts
from bot.tables.change import Change
from bot.tables.terms import Kind, Pace
from db.queries import inbox

COVERS = timedelta(hours=12)  # turns that run out within this time need no other reminder


async def remind(change: Change) -> None:
    """By DM one digest covers all servers. A mention covers its own, and tells of no other."""
    table, session, seat = change.table, change.session, facts.on_turn(change.table)
    table.reminded = True
    person = seat.member.person if seat and seat.member else None
    if not (seat and person and table.deadline):
        return
    was_mentioned = change.messages.find(Kind.CALL)  # as when Discord refuses all our DMs
    by_dm = person.wants_dms and not (person.dms_closed_at or was_mentioned)
    until = change.now + COVERS
    if by_dm and not await inbox.claim_reminder(session, person.id, table.deadline, until):
        return
    called = await inbox.waiting_for(session, person.id)
    others = [each for each in called if each.pace == Pace.DAILY and each.id != table.id]
    here = [each.id for each in others if each.server_id == table.server_id]
    if others if by_dm else here:
        await inbox.mark_reminded(session, here, until)
        change.happened.several_turns_wait = True
    else:
        change.happened.called = True
