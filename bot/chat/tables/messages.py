"""The renderers of a table's messages."""

from discord.utils import utcnow

from bot.chat.outbox.kinds import Draft, renders
from bot.chat.services import Services
from bot.chat.tables.screens import board, card, hand, news
from bot.chat.text import words_for
from bot.tables import facts
from bot.tables.news import holds
from bot.tables.restoring import RESTORED
from bot.tables.terms import Kind, News
from db.schema import Message, Seat, Table
from db.tables import Status


@renders(Kind.BOARD)
async def render_board(services: Services, message: Message) -> Draft:
    table = await services.finder.table(message.owner_id)
    return Draft(board.channel_screen(table, words_for(table.server), utcnow()))


@renders(Kind.CARD)
async def render_card(services: Services, message: Message) -> Draft:
    table = await services.finder.table(message.owner_id)
    return Draft(card.card(table, words_for(table.server)))


@renders(Kind.ROUND)
async def render_round(services: Services, message: Message) -> Draft:
    table = await services.finder.table(message.owner_id)
    if not (facts.has_game(table) and message.subject):
        return Draft()
    return Draft(board.round_result(table, message.subject, words_for(table.server)))


@renders(Kind.DEAL, Kind.TURN)
async def render_hand(services: Services, message: Message) -> Draft:
    assert message.person, "a hand goes to nobody else"
    table, seat = await _table_and_seat(services, message)
    is_wanted = (seat is facts.on_turn(table)) == (message.kind == Kind.TURN)
    if not is_wanted or table.status != Status.PLAYING or seat.forfeit:
        return Draft()
    return Draft(hand.hand(table, seat, words_for(message.person), utcnow(), dm=True))


@renders(Kind.CALL)
async def render_call(services: Services, message: Message) -> Draft:
    table, seat = await _table_and_seat(services, message)
    if not seat.member or seat is not facts.on_turn(table):
        return Draft()
    user_id = seat.member.user_id
    return Draft(hand.call(table, user_id, words_for(table.server), utcnow()), ping=user_id)


@renders(Kind.HELD)
async def render_held(services: Services, message: Message) -> Draft:
    table = await services.finder.table_or_outline(message.owner_id)
    server = await services.servers.settings(table.server_id) if table.server_id else None
    return Draft(news.held(table, words_for(message.person or server)) if table.held else ())


@renders(RESTORED)
async def render_restored(services: Services, message: Message) -> Draft:
    table = await services.finder.table(message.owner_id)
    return Draft(news.restored(table, words_for(message.person or table.server)))


@renders(*News)
async def render_news(services: Services, message: Message) -> Draft:
    table, kind = await services.finder.table(message.owner_id), News(message.kind)
    subject = message.subject or 0
    if not holds(table, message) or (kind == News.ROUND and not facts.has_game(table)):
        return Draft()
    if person := message.person:
        return Draft(news.by_dm(table, person.id, kind, subject, words_for(person)))
    if kind == News.REMOVED:
        member = await services.finder.member(subject)
    else:
        member = table.seats[subject].member
    if member is None or member.name is None:  # erased
        return Draft()
    screen = news.mention(table, member.user_id, kind, subject, words_for(table.server))
    return Draft(screen, ping=member.user_id)


async def _table_and_seat(services: Services, message: Message) -> tuple[Table, Seat]:
    table = await services.finder.table(message.owner_id)
    return table, next(seat for seat in table.seats if seat.number == message.subject)
