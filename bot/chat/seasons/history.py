"""The screen of someone's past games."""

from collections.abc import Sequence

from bot.chat.screen import Button, Screen, control, pager
from bot.chat.tables.screens import table as shared
from bot.chat.text import bold, dotted, escaped, lines, moment, number, place_mark, small
from bot.locales import Words
from bot.tables import facts
from db.schema import Table

MOST_ROUNDS = 10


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
