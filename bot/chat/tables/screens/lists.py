"""Lists of tables: open ones to choose from, and past ones."""

from collections.abc import Sequence
from datetime import datetime
from math import ceil

from bot.chat.screen import PHONE_LABEL_LIMIT, Button, Screen, control, pager
from bot.chat.tables.screens import table as shared
from bot.chat.text import bold, dotted, escaped, lines, moment, number, place_mark, shortened, small
from bot.locales import Words
from bot.tables import facts
from db.schema import Table

MOST_TABLES = 20
TABLES_A_PAGE = 7
MOST_ROUNDS = 10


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


def history(
    tables: Sequence[Table], user_id: int, name: str, page: int, pages: int, say: Words
) -> Screen:
    return [
        f"### {say('history', name=escaped(name))}",
        *([_past_game(table, say) for table in tables] or [say("history-empty")]),
        [
            Button(say("button-replay-table", number=str(table.id)), control("replay", table.id))
            for table in tables
            if facts.has_game(table)
        ],
        pager("history", user_id, page=page, pages=pages),
    ]


def label(table: Table, say: Words) -> str:
    """For an autocomplete."""
    names = ", ".join(shared.seat_name(table, seat, say) for seat in table.seats)
    day = table.ended_at.date().isoformat() if table.ended_at else None
    return dotted(shared.table_name(table, say), shared.game_name(table, say), day, names)


def _past_game(table: Table, say: Words) -> str:
    day = moment(table.ended_at, "d") if table.ended_at else None
    heading = dotted(f"**{shared.game_name(table, say)}**", shared.table_name(table, say), day)
    seats = sorted(table.seats, key=lambda seat: seat.place or 0)
    players = (
        (f"{place_mark(seat.place)}\N{NO-BREAK SPACE}" if seat.place else "")
        + bold(shared.seat_name(table, seat, say))
        for seat in seats
    )
    # Each round's scores, in the order of the names above them.
    rounds = ", ".join(
        "/".join(number(each.scores[seat.number]) for seat in seats)
        for each in table.rounds[-MOST_ROUNDS:]
    )
    uncounted = table.unranked or table.voided_at
    return lines(
        heading,
        ", ".join(players),
        rounds and small(say(f"{table.game}-history-rounds", rounds=rounds)),
        small(shared.counts_for(table, say)) if uncounted else None,
    )
