"""Lists of tables: open ones to choose from, and past ones."""

from collections.abc import Sequence
from datetime import datetime
from math import ceil

from bot.chat.screen import PHONE_LABEL_LIMIT, Button, Screen, control, pager
from bot.chat.tables.screens import table as shared
from bot.chat.text import dotted, lines, shortened
from bot.locales import Words
from bot.tables import facts
from db.schema import Table

MOST_TABLES = 20
TABLES_A_PAGE = 7


def which_table(
    tables: Sequence[Table], action: str, user_id: int, say: Words, *, none_here: bool = False
) -> Screen:
    tables = tables[:MOST_TABLES]
    question = lines(say("no-table-here") if none_here else None, say(f"which-table-{action}"))
    return [
        lines(question, *(shared.named(table, user_id, say, most=2) for table in tables)),
        [_button(table, action, user_id, say) for table in tables],
    ]


def my_tables(
    tables: Sequence[Table], user_id: int, say: Words, now: datetime, page: int = 1
) -> Screen:
    told, buttons, pages = [], [], max(1, ceil(len(tables) / TABLES_A_PAGE))
    page = min(max(page, 1), pages)
    for table in tables[(page - 1) * TABLES_A_PAGE :][:TABLES_A_PAGE]:
        if not facts.plays_at(table, user_id):
            turn = say("turn-come-back")
            buttons.append(_button(table, "comeback", user_id, say))
        elif facts.on_turn(table) is facts.seat_of(table, user_id):
            turn = say("turn-mine", until=shared.deadline(table, now))
            buttons.append(_button(table, "hand", user_id, say))
        else:
            turn = shared.whose_turn(table, shared.cast_of(table, say), now)
        told.append(lines(shared.named(table, user_id, say), turn))
    return [f"### {say('my-tables')}", *told, buttons, pager("tables", page=page, pages=pages)]


def _button(table: Table, action: str, user_id: int, say: Words) -> Button:
    label = dotted(shared.table_name(table, say), shared.match(table, user_id, say, most=2))
    return Button(shortened(label, PHONE_LABEL_LIMIT), control(action, table.id))


def label(table: Table, say: Words) -> str:
    """For an autocomplete."""
    names = ", ".join(shared.seat_name(table, seat, say) for seat in table.seats)
    day = table.ended_at.date().isoformat() if table.ended_at else None
    return dotted(shared.table_name(table, say), shared.game_name(table, say), day, names)
