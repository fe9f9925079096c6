"""The names, lines and buttons that a table's screens have in common."""

from collections.abc import Collection
from datetime import datetime

from discord import ButtonStyle

from bot.chat.core.failures import permission_names
from bot.chat.games import KITS
from bot.chat.games.kit import Cast
from bot.chat.tables.screens import holidays
from bot.chat.ui.names import can_be_drawn, told_apart, with_stand_in
from bot.chat.ui.screen import Button, Headline, control
from bot.chat.ui.text import bold, dotted, escaped, lines, moment, small
from bot.events.terms import EVENT
from bot.games import GAMES
from bot.games.game import State
from bot.locales import Words
from bot.tables import facts
from bot.tables.terms import Ending, Mover, Unranked
from bot.tables.turns import timing
from db.queries.tables import Status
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


# One for each table, to tell its hands from another's. None of them means anything in a game.
EMBLEMS = "🦊🍉🚀🐢🎈🌻🐙🎸🍇🐼⛵🍄🦋⚽🌵🍒🦜🧩🌈🐝🍍🐳🔔"
MOST_NAMED = 3  # rivals in a headline


def seat_name(table: Table, seat: Seat, say: Words) -> str:
    """Not escaped."""
    return seat_names(table, say)[table.seats.index(seat)]


def cast_of(table: Table, say: Words) -> Cast:
    return Cast(
        names=tuple(names_beside_pictures(table, say)),
        pieces=tuple(seat.piece for seat in table.seats if seat.piece),
        say=say,
        icons=KITS[table.game].ICONS,
    )


def view_of(table: Table, state: State) -> object:
    """The public view. At the end it has the table's places, in which a forfeit is last."""
    if state.turn is not None:
        return state.public_view()
    places = tuple(seat.place or len(table.seats) for seat in table.seats)
    return KITS[table.game].with_places(state.public_view(), places)


def game_name(table: Table, say: Words) -> str:
    return say(f"game-{table.game}") if table.game in GAMES else "?"


def table_name(table: Table, say: Words) -> str:
    return say("table-number", number=str(table.id))


def channel(table: Table) -> str:
    """A link to where its board is, if it has one."""
    return f"<#{table.board_channel_id}>" if table.board_channel_id else ""


def whereabouts(table: Table, say: Words) -> str:
    return dotted(game_name(table, say), table_name(table, say), channel(table))


def match(table: Table, user_id: int, say: Words, *, most: int = MOST_NAMED) -> str:
    """The game, and this person's opponents. Not escaped."""
    mine = facts.seat_of(table, user_id)
    seats = zip(table.seats, seat_names(table, say), strict=True)
    rivals = [name for seat, name in seats if seat is not mine]
    if not rivals:
        return game_name(table, say)
    if len(rivals) > most:
        named = max(most - 1, 1)
        rivals[named:] = [say("hand-more-rivals", count=len(rivals) - named)]
    *first, last = rivals
    names = say("hand-rivals", first=", ".join(first), last=last) if first else last
    return say("hand-against" if mine else "table-with", game=game_name(table, say), rivals=names)


def named(table: Table, user_id: int, say: Words, *, most: int = MOST_NAMED) -> str:
    """By its game, this person's opponents, its number and its channel."""
    game = escaped(match(table, user_id, say, most=most))
    return dotted(game, table_name(table, say), channel(table))


def about(text: str, table: Table, user_id: int, say: Words) -> str:
    """An answer, with the table that it is about."""
    return lines(text, small(named(table, user_id, say)))


def emblem(table: Table) -> str:
    return EMBLEMS[table.id % len(EMBLEMS)]


def headline(heading: str, table: Table, user_id: int, say: Words) -> Headline:
    """Without markup, for a lock screen."""
    return Headline(f"{heading} {emblem(table)} {escaped(match(table, user_id, say))}")


def links(table: Table, say: Words) -> list[Button]:
    """The button that leads to its board, if it has one."""
    url = f"https://discord.com/channels/{table.server_id}/{table.board_channel_id}"
    return [Button(say("button-to-table"), url=url)] if table.board_channel_id else []


def my_hand(table: Table, say: Words) -> Button:
    return Button(say("button-my-hand"), control("hand", table.id), ButtonStyle.primary)


def next_game(say: Words) -> Button:
    return Button(say("button-next-game"), control("nextgame"), ButtonStyle.success)


def come_back(table: Table, say: Words) -> Button:
    return Button(say("button-come-back"), control("comeback", table.id), ButtonStyle.success)


def resume(table: Table, say: Words) -> Button:
    id, must_wait = control("resume", table.id), bool(table.paused_for)
    return Button(say("button-resume"), id, ButtonStyle.success, disabled=must_wait)


def counts_for(table: Table, say: Words) -> str:
    if table.voided_at:
        return say("counts-void")
    if table.source == EVENT and table.unranked not in (None, Unranked.NO_RESULT):
        return say("counts-event-only")
    has_computers = bool(facts.computers_at(table))
    if table.unranked == Unranked.TOO_SHORT and has_computers:
        return say("counts-left-early")
    if table.unranked:
        return say(f"counts-{table.unranked}", people=len(facts.people_at(table)))
    if table.ending == Ending.SHARED:
        return say("counts-shared")
    if has_computers:
        return _counts_among_people(table, say)
    return say("counts-fully" if facts.is_rated(table) else "counts-bananas")


def _counts_among_people(table: Table, say: Words) -> str:
    """Once it is paid it names who won for the season, which the board's places may not show."""
    won = [bold(seat_name(table, e, say)) for e in table.seats if e.gains.get("place") == 1]
    if won:
        return say("counts-people-won", names=", ".join(won), count=len(won))
    return say("counts-people-fully" if facts.is_rated(table) else "counts-people-bananas")


def set_up(table: Table, say: Words) -> str:
    """The pace, and the options that are not the usual ones."""
    chosen = facts.options_of(table)
    unusual = [
        say(f"set-up-{option.name}", value=chosen[option.name])
        for option in GAMES[table.game].options
        if chosen[option.name] != option.default
    ]
    return dotted(
        say(f"pace-{table.pace}"), *unusual, say("set-up-no-talk") if table.no_talk else None
    )


def footer(table: Table, say: Words) -> str:
    return lines(
        small(dotted(table_name(table, say), set_up(table, say))), small(counts_for(table, say))
    )


def recent_moves(table: Table, cast: Cast, since: int) -> str:
    return lines(*(f"> {line}" for line in moves_told(table, cast, since)))


def moves_told(table: Table, cast: Cast, since: int) -> list[str]:
    """With the result of each round that one of them ended."""
    kit, state, view = KITS[table.game], facts.state_of(table), facts.public_view(table)
    round_ends = {ended.last_move: number for number, ended in enumerate(state.rounds, start=1)}
    told = []
    for move in table.moves[max(since, 0) :]:
        late = f" {cast.say('log-out-of-time')}" if move.made_by == Mover.DEADLINE else ""
        told.append(kit.log_line(view, move.number, cast) + late)
        if number := round_ends.get(move.number + 1):
            told.append(kit.round_line(view, number, cast))
    return told


def deadline(table: Table, now: datetime) -> str:
    """Until the clock has started, the time that it will have once this message is out."""
    return moment(table.deadline or timing.time_runs_out(table, now))


def whose_turn(table: Table, cast: Cast, now: datetime) -> str:
    say, seat = cast.say, facts.on_turn(table)
    if table.paused_for:
        return say("refused-paused-for-event")
    if table.paused_until and (gone := facts.may_move(table)):
        return say(
            "turn-stepped-out", name=cast.name(gone.number), until=moment(table.paused_until)
        )
    if table.paused_until:
        return say(
            "turn-idle" if facts.is_idle(table) else "turn-paused", until=moment(table.paused_until)
        )
    if seat is None:
        return say("turn-lobby" if table.status == Status.LOBBY else "turn-over")
    if facts.computer_plays(seat):
        return say("turn-computer", name=cast.name(seat.number))
    turn = say("turn-person", name=cast.name(seat.number), until=deadline(table, now))
    return lines(turn, more_time(table, cast), holidays.of_mover(table, cast, now))


def more_time(table: Table, cast: Cast) -> str | None:
    givers = list(dict.fromkeys(table.more_time))
    return small(cast.say("more-time-from", names=cast.list(givers))) if givers else None


def trouble(table: Table, say: Words) -> str:
    """Why the channel takes no messages from us, as the outbox found it."""
    if not table.trouble:
        return ""
    kind, *missing = table.trouble.split()
    return say(
        f"trouble-{kind}", channel=channel(table), permissions=permission_names(missing, say)
    )
