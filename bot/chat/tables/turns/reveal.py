"""**Skip**, and keeping the result from those who watch a reveal."""

from bot.chat.core import Cost, Request, on_click
from bot.chat.core.visibility import must_see
from bot.chat.tables.screens import ending
from bot.refusals import Refused
from bot.tables import facts
from bot.tables.refusals import TableRefusal
from bot.tables.turns import reveal


@on_click("skip", cost=Cost.PAGE)
async def skip(request: Request, table_id: int) -> None:
    """On the board, where it goes on for the others."""
    tables, me, here = request.services.tables, request.actor.id, request.interaction
    table = await tables.finder.past_game(table_id, me, here.guild_id)
    await must_see(here, table)
    if (seat := facts.seat_of(table, me)) and seat.watching:
        await reveal.skip(tables.store, table_id, me)
    await request.show(ending.result(table, request.say))


@on_click("skipmine", cost=Cost.PAGE)
async def skip_mine(request: Request, table_id: int) -> None:
    """On a player's own message, which the outbox then turns into the ending."""
    tables, me = request.services.tables, request.actor.id
    table = await tables.finder.past_game(table_id, me, request.interaction.guild_id)
    if (seat := facts.seat_of(table, me)) and seat.watching:
        await reveal.skip(tables.store, table_id, me)
    else:  # its last edit has not arrived
        await skip(request, table_id)


async def must_not_spoil(request: Request, *, in_public: bool = False) -> None:
    """Before showing results: refuse while they watch a reveal, or this channel shows one.

    A player who has had their ending may look in private.
    """
    here = request.interaction
    if here.guild_id is None:
        return
    for table in await request.services.tables.finder.revealing_on(here.guild_id):
        seat, is_here = facts.seat_of(table, request.actor.id), facts.is_in(table, here.channel_id)
        if (seat and seat.watching) or (is_here and (in_public or not seat)):
            raise Refused(TableRefusal.REVEALING, number=str(table.id))
