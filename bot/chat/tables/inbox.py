"""`/tables`, watching, **Next game**, and the digest of the games that wait for someone."""

from collections.abc import Sequence

from discord.utils import utcnow

from bot.chat.core import Cost, Request, Services, command, on_click
from bot.chat.core.visibility import must_see, visible
from bot.chat.outbox.kinds import Draft
from bot.chat.tables.messages import renders_for_table
from bot.chat.tables.screens import inbox as screens
from bot.chat.tables.screens import lists
from bot.chat.tables.turns.hand import is_on_hand, show_hand
from bot.locales import Words
from bot.refusals import Refused, Why
from bot.tables import facts
from bot.tables.facts import free_seats
from bot.tables.refusals import TableRefusal
from bot.tables.terms import Kind, Pace
from db.queries.tables import Status
from db.schema import Message, Table


@command("tables", in_dms=True, cost=Cost.PAGE)
async def tables_command(request: Request) -> None:
    await show_tables(request, 1)


@on_click("tables", cost=Cost.PAGE)
async def show_tables(request: Request, page: int) -> None:
    me, server_id = request.actor.id, request.interaction.guild_id
    mine = await request.services.tables.finder.inbox(me, server_id)
    invited = await request.services.tables.finder.invited_to(me, server_id)
    others = await others_tables(request, besides=[*mine, *invited]) if server_id else []
    if not (mine or invited or others):
        raise Refused(TableRefusal.NO_TABLE_OF_MINE)
    await request.show(lists.my_tables(mine, me, request.say, utcnow(), page, others, invited))


@on_click("nextgame", cost=Cost.TURN)
async def next_game(request: Request) -> None:
    """The one that is most urgent now, which may not be the one that was when it was offered."""
    me, say = request.actor.id, request.say
    for table in await request.services.tables.finder.inbox(me, request.interaction.guild_id):
        if facts.waits_for(table, me) and not is_on_hand(request, table.id):
            await show_hand(request, table.id)
            return
    await request.show([say("inbox-waiting", count=0), [screens.all_tables(say)]])


@renders_for_table(Kind.DIGEST)
async def render_digest(services: Services, table: Table, message: Message, say: Words) -> Draft:
    member = table.seats[message.subject or 0].member
    assert member
    user_id = member.user_id
    theirs = await services.tables.finder.inbox(
        user_id, None if message.person else table.server_id
    )
    waiting = [
        each for each in theirs if each.pace == Pace.DAILY and facts.waits_for(each, user_id)
    ]
    if not waiting:
        return Draft()
    if message.person:
        return Draft(screens.digest(waiting, user_id, say, utcnow()))
    return Draft(screens.mention(waiting, user_id, say, utcnow()), ping=user_id)


async def others_tables(request: Request, besides: Sequence[Table]) -> list[Table]:
    """Lobbies, then games, each newest first. They come without their moves."""
    known = {table.id for table in besides}
    on_server = await request.services.tables.finder.open_on(request.server_id)
    offered = [table for table in on_server if table.id not in known and _is_on_offer(table)]
    offered.sort(key=lambda table: (table.status != Status.LOBBY, -table.id))
    return await visible(request.interaction, offered)


def _is_on_offer(table: Table) -> bool:
    if table.status == Status.LOBBY:
        return not table.closed and free_seats(table) > 0
    return True


@on_click("watch", cost=Cost.PAGE)
async def watch(request: Request, table_id: int) -> None:
    """Also **Refresh**, so someone who is shut out of the channel sees no further move."""
    table = await request.services.tables.finder.table(table_id)
    if table.server_id != request.server_id:
        raise Refused(Why.NO_SUCH_TABLE)
    await must_see(request.interaction, table)
    if table.status == Status.LOBBY:
        raise Refused(TableRefusal.NOT_STARTED)
    await request.show(screens.watching(table, request.say, utcnow()))
