"""The renderers of a table's messages."""

from collections.abc import Awaitable, Callable

from discord.utils import utcnow

from bot.chat.core import Services
from bot.chat.outbox.kinds import Draft, renders
from bot.chat.tables.screens import board, card, hand, news, practice
from bot.chat.ui.screen import Picture
from bot.chat.ui.text import words_for
from bot.locales import Words
from bot.outbox.wanted import Click
from bot.tables import facts
from bot.tables.terms import Kind, News
from db.schema import Message, Table

TableRenderer = Callable[[Services, Table, Message, Words], Awaitable[Draft]]


def renders_for_table(*kinds: str) -> Callable[[TableRenderer], TableRenderer]:
    """It is given the table and its reader's words, unless the table has moved on meanwhile."""

    def register(renderer: TableRenderer) -> TableRenderer:
        @renders(*kinds)
        async def render(services: Services, message: Message) -> Draft:
            table = await services.tables.finder.table_to_show(message)
            if table is None:
                return Draft()
            return await renderer(
                services, table, message, words_for(message.person or table.server)
            )

        return renderer

    return register


@renders_for_table(Kind.BOARD, Kind.CARD, Kind.ROUND, Kind.RESTORED)
async def render_public(_: Services, table: Table, message: Message, say: Words) -> Draft:
    match message.kind:
        case Kind.BOARD:
            return Draft(board.channel_screen(table, say, utcnow()))
        case Kind.CARD:
            return Draft(card.card(table, say))
        case Kind.ROUND if facts.has_game(table) and message.subject:
            return Draft(board.round_result(table, message.subject, say))
        case Kind.RESTORED:
            return Draft(news.restored(table, say))
    return Draft()


@renders_for_table(Kind.HAND)
async def render_hand(_: Services, table: Table, message: Message, say: Words) -> Draft:
    assert message.person, "a hand goes to nobody else"
    return Draft(hand.hand(table, facts.player(table, message.person.id), say, utcnow()))


@renders_for_table(Kind.PRIVATE)
async def render_private(_: Services, table: Table, message: Message, say: Words) -> Draft:
    assert message.person
    click, seat = Click.of(message), facts.on_turn(table)
    pictures = click is None or click.may_attach
    screen = practice.present(table, message.person.id, say, utcnow(), pictures=pictures)
    if seat and seat.level:  # only the old moves must go, while the computers think
        text = [part for part in screen if not isinstance(part, Picture)]
        return Draft(text, keeps_picture=True)
    return Draft(screen, is_optional=True)


@renders_for_table(Kind.CALL)
async def render_call(_: Services, table: Table, message: Message, say: Words) -> Draft:
    member = table.seats[message.subject or 0].member
    assert member
    return Draft(hand.call(table, member.user_id, say, utcnow()), ping=member.user_id)


@renders(Kind.HELD)
async def render_held(services: Services, message: Message) -> Draft:
    table = await services.tables.finder.table_or_outline(message.owner_id)
    server = await services.people.servers.settings(table.server_id) if table.server_id else None
    return Draft(news.held(table, words_for(message.person or server)) if table.held else ())


@renders_for_table(*News)
async def render_news(services: Services, table: Table, message: Message, say: Words) -> Draft:
    kind, subject = News(message.kind), message.subject or 0
    if kind == News.ROUND and not facts.has_game(table):
        return Draft()
    if message.person:
        return Draft(news.by_dm(table, message.person.id, kind, subject, say))
    if kind == News.REMOVED:
        member = await services.tables.finder.member(subject)
    else:
        member = table.seats[subject].member
    if member is None or member.name is None:  # erased
        return Draft()
    return Draft(news.mention(table, member.user_id, kind, subject, say), ping=member.user_id)
