"""What is shown of a holiday: to the others at a table, and in one's own preferences."""

from datetime import datetime

from bot.chat.games.kit import Cast
from bot.chat.ui.screen import Button, Menu, Screen, control
from bot.chat.ui.text import lines, moment, small
from bot.locales import Words
from bot.tables import facts
from bot.tables.notices.holidays import away_until, days_left
from bot.tables.turns import timing
from db.schema import Person, Seat, Table


def of_mover(table: Table, cast: Cast, now: datetime) -> str:
    seat = facts.on_turn(table)
    return _away(table, seat, cast, now) if seat else ""


def of_the_others(table: Table, cast: Cast, now: datetime) -> str:
    others = (seat for seat in facts.still_playing(table) if seat is not facts.on_turn(table))
    return lines(*(_away(table, seat, cast, now) for seat in others))


def _away(table: Table, seat: Seat, cast: Cast, now: datetime) -> str:
    until = timing.after_holiday(table, seat, now)
    if until == now:
        return ""
    return cast.say("holiday-of", name=cast.name(seat.number), until=moment(until, "f"))


def preference(person: Person | None, say: Words, now: datetime) -> Screen:
    left = days_left(person, now)
    if until := away_until(person, now):
        return [
            lines(say("holiday-mine", until=moment(until, "f")), small(say("holiday-early"))),
            [Button(say("button-end-holiday"), control("endholiday"))],
        ]
    lengths = {str(days): say("holiday-days", days=days) for days in range(1, left + 1)}
    return [
        lines(say("holiday-left", left=left), small(say("holiday-about"))),
        Menu(control("holiday"), say("menu-holiday"), lengths) if lengths else None,
    ]
