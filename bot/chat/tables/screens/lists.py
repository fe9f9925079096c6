"""Lists of tables: open ones to choose from, and past ones."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from itertools import groupby
from typing import NamedTuple

from discord import ButtonStyle

from bot.chat.tables.screens import invitations
from bot.chat.tables.screens import table as shared
from bot.chat.tables.screens.lobby import on_offer
from bot.chat.ui.screen import PHONE_LABEL_LIMIT, Button, Part, Screen, control, page_of, pager
from bot.chat.ui.text import bold, dotted, lines, shortened, small
from bot.locales import Words
from bot.tables import facts
from db.queries.tables import Status
from db.schema import Table

MOST_TABLES = 20
TABLES_A_PAGE = 6


class _Entry(NamedTuple):
    """One table in a list."""

    text: str
    button: Button | None


def which_table(
    tables: Sequence[Table],
    action: str,
    user_id: int,
    say: Words,
    *,
    just_ended: Table | None = None,
    page: int = 1,
) -> Screen:
    tables, turning = _page(tables, page, MOST_TABLES, "which", action)
    ended = say("table-is-over", table=shared.whereabouts(just_ended, say)) if just_ended else None
    question = lines(ended, say(f"which-table-{action}"))
    return [
        lines(question, *(shared.named(table, user_id, say, most=2) for table in tables)),
        [button(table, action, user_id, say) for table in tables],
        turning,
    ]


def my_tables(
    mine: Sequence[Table],
    user_id: int,
    say: Words,
    now: datetime,
    page: int = 1,
    others: Sequence[Table] = (),
    invited: Sequence[Table] = (),
) -> Screen:
    """`others` are other people's lobbies and then their games, which need have no moves."""

    def heading(table: Table) -> str:
        if table in invited:
            return say("inbox-invitations")
        if table in mine:
            count = sum(facts.waits_for(each, user_id) for each in mine)
            return lines(say("my-tables"), small(say("inbox-waiting", count=count)))
        return say("inbox-lobbies" if table.status == Status.LOBBY else "inbox-games")

    shown, turning = _page([*invited, *mine, *others], page, TABLES_A_PAGE, "tables")
    screen: list[Part] = []
    for title, tables in groupby(shown, heading):
        screen.append(f"### {title}")
        buttons = []
        for table in tables:
            if table in invited:
                screen += invitations.listed(table, user_id, say)
                continue
            entry = _own(table, user_id, say, now) if table in mine else _on_offer(table, say)
            screen.append(entry.text)
            buttons += [entry.button] if entry.button else []
        screen.append(buttons)
    return [*screen, turning]


def button(table: Table, action: str, user_id: int, say: Words) -> Button:
    label = dotted(shared.table_name(table, say), shared.match(table, user_id, say, most=2))
    return Button(shortened(label, PHONE_LABEL_LIMIT), control(action, table.id))


def _page(
    tables: Sequence[Table], page: int, size: int, *turns: str
) -> tuple[Sequence[Table], list[Button]]:
    """With the buttons that turn it, whose ids begin with `turns`."""
    shown, page, pages = page_of(tables, page, size)
    return shown, pager(*turns, page=page, pages=pages)


def _own(table: Table, user_id: int, say: Words, now: datetime) -> _Entry:
    name, hand = shared.named(table, user_id, say), button(table, "hand", user_id, say)
    if table.held:
        return _Entry(lines(name, say("held-headline")), None)
    if not facts.plays_at(table, user_id):
        return _Entry(lines(name, say("turn-come-back")), button(table, "comeback", user_id, say))
    if not facts.waits_for(table, user_id):
        turn = shared.whose_turn(table, shared.cast_of(table, say), now)
        return _Entry(lines(name, turn), hand if facts.has_game(table) else None)
    if facts.has_clock(table):
        turn = say("turn-mine", until=shared.deadline(table, now))
    else:
        turn = say("inbox-your-turn")
    return _Entry(lines(name, turn), replace(hand, style=ButtonStyle.primary))


def _on_offer(table: Table, say: Words) -> _Entry:
    players = ", ".join(bold(shared.seat_name(table, seat, say)) for seat in table.seats)
    text = lines(shared.whereabouts(table, say), players, small(on_offer(table, say)))
    action = "join" if table.status == Status.LOBBY else "watch"
    label = say(f"button-{action}-table", number=str(table.id))
    return _Entry(text, Button(label, control(action, table.id)))


def label(table: Table, say: Words) -> str:
    """For an autocomplete."""
    names = ", ".join(shared.seat_name(table, seat, say) for seat in table.seats)
    day = table.ended_at.date().isoformat() if table.ended_at else None
    return dotted(shared.table_name(table, say), shared.game_name(table, say), day, names)
