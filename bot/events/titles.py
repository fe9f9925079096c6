"""Who has won a server's events."""

from bot.events import facts
from bot.events.store import EventStore
from db.queries import events
from db.schema import Member


async def winners(
    store: EventStore, server_id: int, without: int | None = None
) -> dict[int, list[Member]]:
    """By event. `without` is a table, for the winners as they would be if it were void."""
    found = await store.database.query(events.winners, server_id)
    if without and (event_id := await store.database.query(events.of_table, without)):
        event, sittings = await store.read(event_id)
        if facts.has_podium(event):
            left = [
                each._replace(is_void=True) if each.table_id == without else each
                for each in sittings
            ]
            best = {each.id for each in facts.standings(event, left) if each.rank == 1}
            found[event_id] = [each.member for each in event.entries if each.member_id in best]
    return found
