"""What a table's seats are called."""

from collections.abc import Collection

from bot.chat.names import can_be_drawn, told_apart, with_stand_in
from bot.locales import Words
from bot.tables import facts
from db.schema import Seat, Table


def seat_names(table: Table, say: Words, taken: Collection[str] = ()) -> list[str]:
    """In the order of the seats, all different, and not escaped."""
    computers = facts.computers_at(table)
    names = {
        seat: say("computer") if len(computers) == 1 else say("computer-number", number=number)
        for number, seat in enumerate(computers, start=1)
    }
    members = {seat.member.id: seat.member.name for seat in table.seats if seat.member}
    people = told_apart(members, say, [*names.values(), *taken])
    return [people[seat.member.id] if seat.member else names[seat] for seat in table.seats]


def names_beside_pictures(table: Table, say: Words) -> list[str]:
    """A name that pictures can't draw is followed by what they show in its place."""
    names = seat_names(table, say)
    if not table.started_at or all(map(can_be_drawn, names)):
        return names
    stand_ins = [_stand_in(seat, say) for seat in table.seats]
    shown = [each for each, name in zip(stand_ins, names, strict=True) if not can_be_drawn(name)]
    return list(map(with_stand_in, seat_names(table, say, shown), stand_ins))


def _stand_in(seat: Seat, say: Words) -> str:
    if seat.piece:
        return say(f"piece-{seat.piece}")
    return say("picture-player", number=seat.number + 1)
