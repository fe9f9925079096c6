"""What follows from a table's rows. Nothing here changes one."""

import json
from datetime import datetime
from zlib import crc32

from bot.games import GAMES
from bot.games.game import Options, PublicView, SeatView, State
from bot.games.record import Record, Said
from bot.refusals import Refused, Why
from bot.tables.positions import is_own, position
from bot.tables.refusals import TableRefusal
from bot.tables.terms import (
    EVENT,
    PRACTICE,
    PRESENT_FOR,
    REMATCH,
    Ending,
    Forfeit,
    Pace,
    Showing,
    Unranked,
    Vote,
)
from db.queries.tables import Status
from db.schema import Invitation, Seat, Table

MISSES_TO_FORFEIT = 2
VOTE_LAPS = 2  # a vote lapses once play has gone round the table this often


def options_of(table: Table) -> Options:
    return GAMES[table.game].settle(json.loads(table.options))


def record_of(table: Table) -> Record:
    moves = tuple(move.notation for move in table.moves)
    deck = tuple(json.loads(table.deck))
    talk = tuple(Said(said.after, said.seat, said.says) for said in table.talk) or None
    auto = frozenset(move.number for move in table.moves if not is_own(table, move))
    return Record(table.game, len(table.seats), options_of(table), deck, moves, talk, auto)


def state_of(table: Table, after: int | None = None) -> State:
    """The game as it stands, or as it stood after that many moves."""
    return position(table, after).state


def public_view(table: Table) -> PublicView:
    return position(table).public_view()


def seat_view(table: Table, seat: Seat) -> SeatView:
    return position(table).seat_view(seat.number)


def has_game(table: Table) -> bool:
    """Whether there is a game to show: one was dealt, and its rows can be trusted."""
    return table.started_at is not None and table.ending != Ending.DAMAGED


def has_replay(table: Table) -> bool:
    return has_game(table) and table.move_count > 0


def is_revealing(table: Table) -> bool:
    """Whether it is over, but its channel and those who watch are yet to learn the result."""
    return table.reveal_step is not None


def is_rematch(table: Table) -> bool:
    return table.source == REMATCH


def has_undo(table: Table) -> bool:
    return table.source == PRACTICE


def is_among_friends(table: Table) -> bool:
    """Whether nobody but its own players waits for it."""
    return table.source != EVENT


def has_talk(table: Table) -> bool:
    return GAMES[table.game].talk_notation is not None and not table.no_talk


def computer_asked(table: Table) -> Seat | None:
    """One that has an offer to answer."""
    if not table.talk or table.status != Status.PLAYING or table.held:
        return None
    asked = (table.seats[seat] for seat in state_of(table).offers.values())
    return next((seat for seat in asked if seat.level), None)


def free_seats(table: Table) -> int:
    """Those that are neither taken nor kept."""
    return GAMES[table.game].seats[-1] - len(table.seats) - len(table.invitations)


def not_coming(table: Table) -> list[Invitation]:
    """The last answer of each guest who declined or kept silent, and has not come since."""
    last = {each.guest_id: each for each in table.turned_down}
    back = {seat.member_id for seat in table.seats} | {e.guest_id for e in table.invitations}
    return [each for guest_id, each in last.items() if guest_id not in back]


def may_be_made_daily(table: Table) -> bool:
    """Whether it is a challenge that lapsed within minutes."""
    is_lapsed = table.ending == Ending.UNANSWERED and bool(table.turned_down)
    return is_lapsed and table.pace != Pace.DAILY


def turn_number(table: Table) -> int:
    """What a hand's buttons carry. It only ever rises, even when moves are taken back."""
    return len(table.moves) + table.turn_offset


def is_rated(table: Table) -> bool:
    """Whether it moves ratings, if it is ranked."""
    return table.first_id is None and options_of(table) == GAMES[table.game].settle({})


def has_hints(table: Table) -> bool:
    return table.unranked in (Unranked.FOR_FUN, Unranked.COMPUTER)


def has_clock(table: Table) -> bool:
    return table.pace in tuple(Pace)


def people_at(table: Table) -> list[Seat]:
    return [seat for seat in table.seats if seat.member]


def still_playing(table: Table) -> list[Seat]:
    return [seat for seat in people_at(table) if not seat.forfeit]


def line_up(table: Table) -> str:
    """A short sign that changes when the game starts, or someone comes or goes."""
    seats = sorted(seat.id for seat in table.seats if not seat.forfeit)
    return f"{crc32(f'{table.status}{seats}'.encode()):x}"


def computers_at(table: Table) -> list[Seat]:
    """In the order in which they were added, so that they keep their names after the lobby."""
    return sorted((seat for seat in table.seats if seat.level), key=lambda seat: seat.id)


def host_of(table: Table) -> Seat:
    return people_at(table)[0]


def seat_of(table: Table, user_id: int) -> Seat | None:
    return next((s for s in table.seats if s.member and s.member.user_id == user_id), None)


def plays_at(table: Table, user_id: int) -> bool:
    return seat_of(table, user_id) in still_playing(table)


def is_open_to(table: Table, user_id: int) -> bool:
    """Whether they play there, or can still come back."""
    seat = seat_of(table, user_id)
    return seat is not None and (not seat.forfeit or may_come_back(seat))


def seated(table: Table, user_id: int) -> Seat:
    """Someone's seat in this running game, forfeited or not. Raises `Refused` otherwise."""
    must_be_running(table)
    seat = seat_of(table, user_id)
    if seat is None:
        raise Refused(TableRefusal.NOT_SEATED)
    return seat


def player(table: Table, user_id: int) -> Seat:
    """The seat of someone who still plays in this running game. Raises `Refused` otherwise."""
    seat = seated(table, user_id)
    if seat.forfeit:
        raise Refused(TableRefusal.FORFEITED)
    return seat


def mover(table: Table, user_id: int, number: int) -> Seat:
    """The seat of someone who may make the move of this number. Raises `Refused` otherwise."""
    seat = player(table, user_id)
    if table.paused_for:
        raise Refused(TableRefusal.PAUSED_FOR_EVENT)
    if number != turn_number(table):
        if has_undo(table):
            raise Refused(TableRefusal.MOVED_ON)
        raise Refused(
            TableRefusal.RESTORED if number < table.turn_offset else TableRefusal.OLD_BUTTON
        )
    if seat is not may_move(table):
        raise Refused(TableRefusal.PAUSED if table.paused_until else TableRefusal.NOT_YOUR_TURN)
    return seat


def must_be_open_on(table: Table, server_id: int) -> None:
    if table.server_id != server_id:
        raise Refused(Why.NO_SUCH_TABLE)
    if table.status == Status.OVER:
        raise Refused(TableRefusal.OVER)


def must_be_running(table: Table) -> None:
    if table.ending == Ending.DAMAGED:
        raise Refused(TableRefusal.DAMAGED)
    if table.status != Status.PLAYING:
        raise Refused(
            TableRefusal.NOT_STARTED if table.status == Status.LOBBY else TableRefusal.OVER
        )


def may_move(table: Table) -> Seat | None:
    """The seat on turn, or the one whose move would end the pause."""
    if table.status != Status.PLAYING or table.held:
        return None
    turn = None if table.paused_until and not table.stepped_out else state_of(table).turn
    return None if turn is None else table.seats[turn]


def on_turn(table: Table) -> Seat | None:
    """None unless the game is running, and neither paused nor on hold."""
    return None if table.paused_until else may_move(table)


def is_present(seat: Seat, now: datetime) -> bool:
    """Whether they have just touched this table, and so need no notification from it."""
    return seat.touched_at is not None and abs(now - seat.touched_at) <= PRESENT_FOR


def showing(seat: Seat) -> Showing:
    return Showing(**seat.hand or {})


def waits_for(table: Table, user_id: int) -> bool:
    return plays_at(table, user_id) and on_turn(table) is seat_of(table, user_id)


def computer_plays(seat: Seat) -> bool:
    return bool(seat.level or seat.forfeit)


def was_hinted(table: Table, number: int, move: str) -> bool:
    """Whether a hint suggested this for the move of that number."""
    return f"{number} {move}" in table.seats[table.moves[number].seat].hints.splitlines()


def may_come_back(seat: Seat) -> bool:
    return seat.forfeit == Forfeit.MISSES and not seat.came_back


def has_left(seat: Seat) -> bool:
    """Whether they gave the seat up for good, rather than lost it by missed turns."""
    return seat.forfeit in (Forfeit.LEFT, Forfeit.NO_MEMBER)


def is_alone(table: Table) -> bool:
    """Whether one person is left, among computers."""
    return len(still_playing(table)) == 1


def is_idle(table: Table) -> bool:
    """Whether it is paused because the one person at it stopped moving."""
    missing = any(seat.misses >= MISSES_TO_FORFEIT for seat in still_playing(table))
    return missing and table.paused_until is not None


def is_in(table: Table, channel_id: int | None) -> bool:
    return channel_id is not None and channel_id in (table.channel_id, table.board_channel_id)


def voting(table: Table, vote: Vote) -> list[Seat]:
    oldest = len(table.moves) - VOTE_LAPS * len(table.seats)
    return [seat for seat in still_playing(table) if seat.votes.get(vote, oldest) > oldest]


def must_agree(table: Table, vote: Vote) -> list[Seat]:
    """Friends can pause without the player on turn, who may have stepped out."""
    voters, is_lenient = voting(table, vote), vote == Vote.PAUSE and is_among_friends(table)
    spared = on_turn(table) if is_lenient and voters else None
    return [seat for seat in still_playing(table) if seat is not spared or seat in voters]
