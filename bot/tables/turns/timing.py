"""When a turn's clock starts and runs out, and when a table is next due."""

from datetime import datetime

from bot.tables import facts
from bot.tables.terms import MOST_MORE_TIME, PRESENT_FOR, REVEAL_STEP, TIMES, Pace
from db.queries.tables import Status
from db.schema import Seat, Table


def may_give_time(table: Table, seat: Seat) -> bool:
    mover = facts.on_turn(table)
    return bool(
        mover
        and mover is not seat
        and not facts.computer_plays(mover)
        and facts.is_among_friends(table)
        and table.pace != Pace.DAILY
        and len(table.more_time) < MOST_MORE_TIME
    )


def after_holiday(table: Table, seat: Seat | None, when: datetime) -> datetime:
    """That time, or the end of the holiday for which this seat's clock then stands."""
    person = seat.member.person if seat and seat.member else None
    until = person.holiday_until if person and table.pace == Pace.DAILY else None
    return max(when, until or when)


def clock_starts(table: Table, told_at: datetime) -> datetime:
    """A quiet turn's wait begins only with its notice."""
    return after_holiday(table, facts.on_turn(table), max(told_at, table.waiting_since))


def time_runs_out(table: Table, told_at: datetime) -> datetime:
    """For the player on turn, if they are told then."""
    return clock_starts(table, told_at) + TIMES[table.pace].turn * (1 + len(table.more_time))


def due_time(table: Table) -> datetime | None:
    """When the referee must next look at it."""
    if facts.is_revealing(table):
        return table.waiting_since + REVEAL_STEP
    times = TIMES.get(table.pace)
    if table.status == Status.OVER or times is None:
        return None
    if table.status == Status.LOBBY:
        return table.waiting_since + (PRESENT_FOR if table.quiet else times.lobby)
    seat = facts.on_turn(table)
    if seat is None:
        return table.paused_until
    if facts.computer_plays(seat) or table.quiet:
        return table.waiting_since
    deadline = table.deadline
    if deadline is None:
        return clock_starts(table, table.waiting_since) + times.out_of_reach
    if times.reminder and not table.reminded:
        return min(after_holiday(table, seat, deadline - times.reminder), deadline)
    return deadline
