"""Lists of tables: open ones to choose from, and past ones."""

from collections.abc import Sequence
from datetime import datetime

from bot.chat.screen import Button, Screen, control
from bot.chat.tables.screens import table as shared
from bot.chat.text import dotted, lines
from bot.locales import Words
from bot.tables import facts
from db.schema import Table

MOST_TABLES = 20


def which_table(tables: Sequence[Table], action: str, say: Words) -> Screen:
    tables = tables[:MOST_TABLES]
    return [
        lines(say("which-table"), *(shared.whereabouts(table, say) for table in tables)),
        [Button(shared.table_name(table, say), control(action, table.id)) for table in tables],
    ]


def my_tables(tables: Sequence[Table], user_id: int, say: Words, now: datetime) -> Screen:
    told, buttons = [], []
    for table in tables:
        if facts.on_turn(table) is facts.seat_of(table, user_id):
            turn = say("turn-mine", until=shared.deadline(table, now))
            buttons.append(Button(shared.table_name(table, say), control("hand", table.id)))
        else:
            turn = shared.whose_turn(table, shared.cast_of(table, say), now)
        told.append(lines(shared.whereabouts(table, say), turn))
    return [f"### {say('my-tables')}", *told, buttons]


def label(table: Table, say: Words) -> str:
    """For an autocomplete."""
    names = ", ".join(shared.seat_name(table, seat, say) for seat in table.seats)
    day = table.ended_at.date().isoformat() if table.ended_at else None
    return dotted(shared.table_name(table, say), shared.game_name(table, say), day, names)
