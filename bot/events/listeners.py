"""What events hear from other features, each time inside that feature's transaction."""

from sqlalchemy.ext.asyncio import AsyncSession

from bot.events import dates, facts, terms
from bot.events.store import EventStore, changing_in
from bot.events.terms import EVENT, Kind, Out, Outcome, Stage
from bot.outbox import recording
from bot.outbox.messages import Messages
from bot.tables.change import Change
from bot.tables.terms import Ending, Forfeit
from db.queries import events
from db.schema import Message, Seat, Table


async def table_ended(ended: Change) -> None:
    table = ended.table
    if table.source != EVENT or table.source_id is None:
        return
    async with changing_in(ended.session, table.source_id, ended.now) as change:
        event = change.event
        if facts.has_games_left(event):
            coming = {entry.member_id: entry for entry in facts.coming(event)}
            for seat in table.seats:
                if seat.member_id in coming and (why := _why_out(table, seat)):
                    change.take_out(coming[seat.member_id], why)
            event.starts_at = ended.now + terms.BREAK
            change.happened.break_began = not facts.playing(await change.sittings())
        await dates.crown(change)  # if the event was cut short, and this table is paid only now
        change.wake()


async def message_fared(messages: Messages, message: Message, how: recording.Event) -> None:
    session, now = messages.session, messages.now
    if how == recording.Event.GONE and message.channel_id:
        async with changing_in(session, message.owner_id, now) as change:
            if change.event.stage != Stage.OVER:
                change.event.outcome = Outcome.PLACE_GONE
                change.wake()
    is_new_poster = how == recording.Event.SHOWN and message.kind == Kind.POSTER
    if is_new_poster and (next_id := await events.next_to_come(session, message.owner_id)):
        async with changing_in(session, next_id, now) as change:
            change.happened.followed_podium = True
            for held in change.messages.find(Kind.ROLE_CALL):
                change.messages.update(held)


async def table_corrected(store: EventStore, session: AsyncSession, table_id: int) -> None:
    """A void may change who has won."""
    if event_id := await events.of_table(session, table_id):
        async with changing_in(session, event_id, store.clock()) as change:
            await dates.crown(change)


async def member_excluded(
    store: EventStore, session: AsyncSession, member_id: int, done: int
) -> int | None:
    """Correct their next event after the one with this id, and return its id."""
    played = await events.played_by(session, member_id)
    if event_id := min((each for each in played if each > done), default=None):
        async with changing_in(session, event_id, store.clock()) as change:
            await dates.crown(change)
    return event_id


def _why_out(table: Table, seat: Seat) -> Out | None:
    if seat.forfeit == Forfeit.NO_MEMBER:
        return Out.NO_MEMBER
    # At an abandoned table the last one had fallen silent too.
    if seat.forfeit == Forfeit.MISSES or (table.ending == Ending.ABANDONED and seat.misses):
        return Out.SILENT
    return None
