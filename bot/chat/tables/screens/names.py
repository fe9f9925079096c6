"""What a table's seats are called."""

from collections.abc import Collection

from bot.chat.ui.names import can_be_drawn, told_apart, with_stand_in
from bot.locales import Words
from bot.tables import facts
from db.schema import Seat, Table


def seat_names(table: Table, say: Words, taken: Collection[str] = ()) -> list[str]:
    """In the order of the seats, all different, and not escaped."""
    computers, people = _computers(table, say), member_names(table, say, taken)
    return [people[seat.member.id] if seat.member else computers[seat] for seat in table.seats]


def member_names(table: Table, say: Words, taken: Collection[str] = ()) -> dict[int, str]:
    """Those who are seated or invited, by member."""
    members = [*(seat.member for seat in table.seats), *(each.guest for each in table.invitations)]
    names = {member.id: member.name for member in members if member}
    return told_apart(names, say, [*_computers(table, say).values(), *taken])


def names_beside_pictures(table: Table, say: Words) -> list[str]:
    """A name that pictures can't draw is followed by what they show in its place."""
    names = seat_names(table, say)
    if not table.started_at or all(map(can_be_drawn, names)):
        return names
    stand_ins = [_stand_in(seat, say) for seat in table.seats]
    shown = [each for each, name in zip(stand_ins, names, strict=True) if not can_be_drawn(name)]
    return list(map(with_stand_in, seat_names(table, say, shown), stand_ins))


def _computers(table: Table, say: Words) -> dict[Seat, str]:
    computers = facts.computers_at(table)
    return {
        seat: say("computer") if len(computers) == 1 else say("computer-number", number=number)
        for number, seat in enumerate(computers, start=1)
    }


def _stand_in(seat: Seat, say: Words) -> str:
    if seat.piece:
        return say(f"piece-{seat.piece}")
    return say("picture-player", number=seat.number + 1)
