"""Who may sit down, and in which order."""

from random import Random
from typing import NamedTuple

from sqlalchemy.ext.asyncio import AsyncSession

from bot.computer import Level
from bot.games import GAMES
from bot.people.people import Actor
from bot.refusals import Refused
from bot.tables.lobby import openings
from bot.tables.refusals import TableRefusal
from bot.tables.terms import EVENT, Pace
from db.queries import inbox, people, traces
from db.schema import Member, Seat, Table

TABLES_PER_PERSON = 20
DAILY_TABLES_PER_PERSON = 48  # besides those


class Player(NamedTuple):
    """Who takes a seat: a person, or a computer of some level."""

    who: Actor | Level
    piece: str | None = None  # if it is free
    rotation: int | None = None  # their seat in a rematch, unless another is owed


async def must_be_free(session: AsyncSession, table: Table, user_id: int) -> None:
    """`daily` tables share channels, and have a limit of their own. An event clears its channel."""
    played = await inbox.played_by(session, user_id)
    if table.pace == Pace.DAILY:
        if sum(each.pace == Pace.DAILY for each in played) >= DAILY_TABLES_PER_PERSON:
            raise Refused(TableRefusal.TOO_MANY_DAILY, limit=DAILY_TABLES_PER_PERSON)
        return
    seated = [each.channel_id for each in played if each.pace != Pace.DAILY]
    if table.channel_id and table.channel_id in seated and table.source != EVENT:
        raise Refused(TableRefusal.SEATED_IN_CHANNEL)
    if len(seated) >= TABLES_PER_PERSON:
        raise Refused(TableRefusal.TOO_MANY_TABLES, limit=TABLES_PER_PERSON)


async def seat(session: AsyncSession, table: Table, player: Player) -> None:
    who, member = player.who, None
    if isinstance(who, Actor):
        await must_be_free(session, table, who.id)
        person = await people.ensure_person(session, who.id)
        person.locale, person.dms_closed_at = who.locale, None  # a new table tries their DMs anew
        member = await people.ensure_member(session, table.server_id, who.id, who.name)
        if await was_removed(session, table, member):
            raise Refused(TableRefusal.REMOVED)
    if is_full(table):
        raise Refused(TableRefusal.TABLE_FULL)
    free = free_pieces(table)
    table.seats.append(
        Seat(
            number=max((each.number for each in table.seats), default=-1) + 1,
            rotation=player.rotation,
            member=member,
            level=None if member else who,
            piece=player.piece if player.piece in free else next(iter(free), None),
        )
    )
    await session.flush()  # computers are named in the order of their seats' ids


async def was_removed(session: AsyncSession, table: Table, member: Member) -> bool:
    """Whether the host removed them from this lobby, even if they have been erased since."""
    return member.id in table.removed or bool(
        await traces.find(
            session, traces.Kind.REMOVED_FROM_LOBBY, member.user_id, table.server_id, table.id
        )
    )


def is_full(table: Table) -> bool:
    return len(table.seats) >= GAMES[table.game].seats[-1]


def free_pieces(table: Table) -> list[str]:
    taken = [seat.piece for seat in table.seats]
    return [piece for piece in GAMES[table.game].pieces if piece not in taken]


def again(before: Table, old: Seat | None, who: Actor | Level) -> Player:
    """In a rematch a player keeps their piece, and among equals the seats rotate by one."""
    return Player(who, old.piece, (old.number - 1) % len(before.seats)) if old else Player(who)


async def draw_lots(session: AsyncSession, table: Table, random: Random) -> None:
    """Number the seats by who is owed the opening. A rematch's rotation, then lots, settle ties.

    The named opener goes before all that, and then anyone who left a seat and has it again.
    """
    histories = await openings.histories(session, table)
    waiting = random.sample(table.seats, len(table.seats))
    waiting.sort(key=lambda seat: (seat.rotation is None, seat.rotation))
    waiting.sort(key=lambda seat: openings.claim(seat, histories))
    named = [(0, seat) for seat in waiting if table.first_id and seat.member_id == table.first_id]
    taken: dict[int, Seat] = {}
    for number, seat in (*named, *((histories[seat].kept_seat, seat) for seat in waiting)):
        if number is not None and number not in taken and seat in waiting:
            taken[number] = seat
            waiting.remove(seat)
    for number in range(len(table.seats)):
        (taken.get(number) or waiting.pop(0)).number = number
    table.seats.sort(key=lambda seat: seat.number)
