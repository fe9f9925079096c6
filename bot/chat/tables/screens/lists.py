"""Lists of tables: open ones to choose from, and past ones."""

from collections.abc import Sequence
from datetime import datetime

from bot.chat.screen import Button, Screen, control, pager
from bot.chat.tables.screens import table as shared
from bot.chat.text import bold, dotted, escaped, lines, moment, number, place_mark, small
from bot.locales import Words
from bot.tables import facts
from db.schema import Table

MOST_TABLES = 20
MOST_ROUNDS = 10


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
