"""Who may sit down, and in which order."""

from random import Random

from sqlalchemy.ext.asyncio import AsyncSession

from bot.games import GAMES
from bot.refusals import Refused, Why
from bot.tables import facts
from bot.tables.terms import Actor
from db import people, tables
from db.schema import Member, Seat, Table

TABLES_PER_PERSON = 20  # as many as one message can list


async def must_be_free(session: AsyncSession, table: Table, user_id: int) -> None:
    seated = await tables.played_by(session, user_id)
    if any(channel_id == table.channel_id for _, _, channel_id in seated):
        raise Refused(Why.SEATED_IN_CHANNEL)
    if len(seated) >= TABLES_PER_PERSON:
        raise Refused(Why.TOO_MANY_TABLES, limit=TABLES_PER_PERSON)


async def seat_person(session: AsyncSession, table: Table, actor: Actor) -> None:
    await must_be_free(session, table, actor.id)
    person = await people.ensure_person(session, actor.id)
    person.locale, person.dms_closed_at = actor.locale, None  # a new table tries their DMs anew
    member = await people.ensure_member(session, table.server_id, actor.id, actor.name)
    before = await tables.load(session, table.rematch_of) if table.rematch_of else None
    if before and (old := facts.seat_of(before, actor.id)):
        add_seat(table, member, rotation=rotated(before, old), piece=old.piece)
    else:
        add_seat(table, member)


def add_seat(
    table: Table,
    member: Member | None = None,
    *,
    level: str | None = None,
    rotation: int | None = None,
    piece: str | None = None,
) -> None:
    if is_full(table):
        raise Refused(Why.TABLE_FULL)
    free = free_pieces(table)
    table.seats.append(
        Seat(
            number=max((seat.number for seat in table.seats), default=-1) + 1,
            rotation=rotation,
            member=member,
            level=level,
            piece=piece if piece in free else next(iter(free), None),
        )
    )


def is_full(table: Table) -> bool:
    return len(table.seats) >= GAMES[table.game].seats[-1]


def free_pieces(table: Table) -> list[str]:
    taken = [seat.piece for seat in table.seats]
    return [piece for piece in GAMES[table.game].pieces if piece not in taken]


def rotated(before: Table, seat: Seat) -> int:
    return (seat.number - 1) % len(before.seats)


def draw_lots(table: Table, random: Random) -> None:
    """Number the seats: the named opener, then a rematch's rotation, then by lot."""
    seats = random.sample(table.seats, len(table.seats))
    seats.sort(key=lambda seat: (seat.rotation is None, seat.rotation))
    seats.sort(key=lambda seat: not table.first_id or seat.member_id != table.first_id)
    for number, seat in enumerate(seats):
        seat.number = number
    table.seats.sort(key=lambda seat: seat.number)
