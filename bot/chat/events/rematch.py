"""No rematch in the middle of a game night: its players would miss their next game."""

from bot.chat.core.request import Request
from bot.events import facts
from bot.events.refusals import EventRefusal
from bot.events.terms import EVENT
from bot.refusals import Refused


async def must_not_be_awaited(request: Request, table_id: int) -> None:
    table = await request.services.tables.finder.table(table_id)
    if table.source == EVENT and table.source_id:
        event, _ = await request.services.events.store.read(table.source_id)
        if facts.is_live(event) and facts.has_games_left(event):
            raise Refused(EventRefusal.EVENT_GOES_ON)
