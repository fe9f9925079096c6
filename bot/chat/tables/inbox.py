"""`/tables`, **Next game**, and the digest of the games that wait for someone."""

from discord.utils import utcnow

from bot.chat.commands import command
from bot.chat.controls import on_click
from bot.chat.costs import Cost
from bot.chat.outbox.kinds import Draft
from bot.chat.request import Request
from bot.chat.services import Services
from bot.chat.tables.hand import show_hand
from bot.chat.tables.messages import renders_for_table
from bot.chat.tables.others import others_tables
from bot.chat.tables.screens import inbox as screens
from bot.chat.tables.screens import lists
from bot.locales import Words
from bot.refusals import Refused
from bot.tables import facts
from bot.tables.refusals import TableRefusal
from bot.tables.terms import Kind, Pace
from db.schema import Message, Table


@command("tables", in_dms=True, cost=Cost.PAGE)
async def tables_command(request: Request) -> None:
    await show_tables(request, 1)


@on_click("tables", cost=Cost.PAGE)
async def show_tables(request: Request, page: int) -> None:
    me, server_id = request.actor.id, request.interaction.guild_id
    mine = await request.services.tables.finder.inbox(me, server_id)
    others = await others_tables(request, besides=mine) if server_id else []
    if not (mine or others):
        raise Refused(TableRefusal.NO_TABLE_OF_MINE)
    await request.show(lists.my_tables(mine, me, request.say, utcnow(), page, others))


@on_click("nextgame", cost=Cost.TURN)
async def next_game(request: Request) -> None:
    """The one that is most urgent now, which may not be the one that was when it was offered."""
    me, say = request.actor.id, request.say
    for table in await request.services.tables.finder.inbox(me, request.interaction.guild_id):
        if facts.waits_for(table, me):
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
