"""Where `/tables` leads, and what leads there: a watched board, and the digest."""

from collections.abc import Sequence
from datetime import datetime

from discord import ButtonStyle

from bot.chat.tables.screens import board, ending, lists
from bot.chat.tables.screens import table as shared
from bot.chat.ui.screen import Button, Headline, Screen, control
from bot.chat.ui.text import lines, small
from bot.locales import Words
from bot.tables import facts
from db.queries.tables import Status
from db.schema import Table

MOST_IN_A_DIGEST = 5


def all_tables(say: Words) -> Button:
    return Button(say("button-all-tables"), control("tables", 1))


def watching(table: Table, say: Words, now: datetime) -> Screen:
    """What the channel sees, without the players' buttons."""
    refresh = Button(say("button-refresh"), control("watch", table.id), ButtonStyle.primary)
    if table.status == Status.PLAYING:
        shown = board.board(table, say, now)
        buttons = [refresh]
    elif facts.is_revealing(table):
        shown = ending.end(table, say)
        buttons = [refresh, ending.skip(table, say)]
    else:
        shown = ending.end(table, say)
        buttons = ending.looking_back(table, say) if facts.has_game(table) else []
    return [
        *(part for part in shown if not isinstance(part, list)),
        [*buttons, *shared.links(table, say), all_tables(say)],
    ]


def digest(waiting: Sequence[Table], user_id: int, say: Words, now: datetime) -> Screen:
    """`waiting` has the most urgent first."""
    listed, more = waiting[:MOST_IN_A_DIGEST], len(waiting) - MOST_IN_A_DIGEST
    told = (
        lines(
            shared.named(table, user_id, say, most=2),
            small(say("hand-until", until=shared.deadline(table, now))),
        )
        for table in listed
    )
    return [
        Headline(f"⏰ {say('inbox-waiting', count=len(waiting))}"),
        lines(*told, say("digest-more", count=more) if more > 0 else None),
        [lists.button(table, "hand", user_id, say) for table in listed],
        [shared.next_game(say), all_tables(say)],
    ]


def mention(waiting: Sequence[Table], user_id: int, say: Words, now: datetime) -> Screen:
    """It names no table, since not everyone here may see the other channels."""
    return [
        Headline(f"⏰ <@{user_id}> {say('inbox-waiting', count=len(waiting))}"),
        small(say("digest-first", until=shared.deadline(waiting[0], now))),
        [shared.next_game(say), all_tables(say)],
    ]
