"""What the channel keeps of a table that plays in a thread."""

from bot.chat.tables.screens import ending
from bot.chat.tables.screens import table as shared
from bot.chat.ui.screen import Screen
from bot.chat.ui.text import bold, dotted, lines, place_mark, small
from bot.locales import Words
from bot.tables import facts
from bot.tables.terms import Place
from db.queries.tables import Status
from db.schema import Table


def thread_name(table: Table, say: Words) -> str:
    """Without the players' names, which would outlast an erasure and could trip AutoMod."""
    name = dotted(shared.game_name(table, say), shared.table_name(table, say))
    return f"{shared.emblem(table)} {name}"


def card(table: Table, say: Words) -> Screen:
    """It says nothing that a move changes, since each edit is a request."""
    if not facts.has_game(table):
        return ending.end(table, say)
    if facts.is_revealing(table):
        told = small(say(f"{table.game}-result"))
        return [lines(bold(thread_name(table, say)), told), shared.links(table, say)]
    is_over = table.status == Status.OVER
    *rows, last = ending.buttons(table, say) if is_over else [[shared.my_hand(table, say)]]
    return [
        lines(
            bold(thread_name(table, say)),
            _players(table, say),
            small(_state(table, say)),
        ),
        *rows,
        # At first there is no thread to link to. Discord shows it below the card.
        [*last, *(shared.links(table, say) if table.place == Place.THREAD else [])],
    ]


def _players(table: Table, say: Words) -> str:
    names = []
    for seat in sorted(table.seats, key=lambda seat: seat.place or 0):
        name = bold(shared.seat_name(table, seat, say))
        name = say("card-forfeited", name=name) if seat.forfeit else name
        names.append(f"{place_mark(seat.place)} {name}" if seat.place else name)
    return lines(*names) if any(seat.place for seat in table.seats) else dotted(*names)


def _state(table: Table, say: Words) -> str:
    if table.status == Status.OVER:
        return say(f"ending-{table.ending}")
    state = say("card-paused" if table.paused_until else "card-playing")
    return dotted(state, shared.set_up(table, say))
