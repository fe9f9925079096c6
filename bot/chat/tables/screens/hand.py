"""What one player is shown of a running game: their hand, made to fit a phone's screen."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from discord import ButtonStyle

from bot.chat.games import KITS
from bot.chat.games.kit import Cast, Choices, Pick, Play
from bot.chat.tables.screens import table as shared
from bot.chat.ui.screen import Button, Headline, Screen, control
from bot.chat.ui.text import dotted, lines, small
from bot.locales import Words
from bot.refusals import Refused
from bot.tables import facts
from bot.tables.practice import last_own_move
from bot.tables.refusals import TableRefusal
from db.queries.tables import Status
from db.schema import Seat, Table

# In a control's id, the look that a player chose for this one hand, against their preference.
LOOKS = AS_TEXT, AS_PICTURE = "text", "picture"


class Hint(NamedTuple):
    """A suggested move, and the words that go with it."""

    move: str
    text: str


def hand(
    table: Table,
    seat: Seat,
    say: Words,
    now: datetime,
    path: Sequence[str] = (),
    *,
    dm: bool,
    look: str | None = None,
    hint: Hint | None = None,
) -> Screen:
    """`path` is what the player has picked so far. A hint opens the step that has its move."""
    kit, cast, view = KITS[table.game], shared.cast_of(table, say), facts.seat_view(table, seat)
    usual = _usual_look(seat)
    as_text = (look or usual) == AS_TEXT
    kept = (look,) if look and look != usual else ()
    my_turn = seat is facts.on_turn(table)
    if hint:
        path = _way_to(hint.move, table, seat, say) or ()

    if my_turn:
        choices = _choices(table, seat, say, path, brief=not as_text)
        heading = "hand-reminder" if table.reminded else "hand-your-turn"
        until = f"⏳ {shared.deadline(table, now)}" if facts.has_clock(table) else ""
        prompt = hint.text if hint else choices.prompt
        rows = [[_button(each, table, kept, hint) for each in row] for row in choices.rows]
    else:
        heading, until, rows, path = "hand-waiting", "", [], ()
        prompt = shared.whose_turn(table, cast, now)

    headline = shared.headline(say(heading), table, seat.member.user_id if seat.member else 0, say)
    where = lines(small(dotted(_whereabouts(table, say), until)), shared.trouble(table, say))
    my_last = max((move.number for move in table.moves if move.seat == seat.number), default=0)
    tools = _tools(table, say, path, kept, as_text=as_text, my_turn=my_turn, dm=dm)
    resume = [shared.resume(table, say)] if table.paused_until else None
    if as_text:
        return [
            headline,
            where,
            shared.recent_moves(table, cast, since=my_last),
            kit.facts(view.public, cast),
            *(part for part in kit.cards(view, say) if isinstance(part, str)),
            prompt,
            *rows,
            resume,
            tools,
        ]
    picture, held = kit.glance(view, cast)
    news = None if path else _news(table, cast, since=my_last)
    text = lines(where, hint.text, held) if hint else lines(where, news, held, prompt)
    return [headline, text, picture, *rows, resume, tools]


def move_made(table: Table, seat: Seat, say: Words, *, dm: bool) -> Screen:
    """What is left of a hand once its move is made."""
    kit = KITS[table.game]
    note = kit.note(facts.seat_view(table, seat), say)
    told = shared.recent_moves(table, shared.cast_of(table, say), since=len(table.moves) - 1)
    where = small(f"{shared.emblem(table)} {shared.whereabouts(table, say)}") if dm else None
    more = table.status == Status.PLAYING and not dm
    return [
        Headline(say("move-made")),
        lines(told, note, shared.trouble(table, say), where),
        [shared.my_hand(table, say)] if more else None,
    ]


def call(table: Table, user_id: int, say: Words, now: datetime) -> Screen:
    """For a player whom we can't reach by DM."""
    heading = say("hand-call-again" if table.reminded else "hand-call", mention=f"<@{user_id}>")
    until = say("hand-until", until=shared.deadline(table, now))
    return [
        shared.headline(heading, table, user_id, say),
        small(dotted(shared.table_name(table, say), until)),
        [shared.my_hand(table, say)],
    ]


def _whereabouts(table: Table, say: Words) -> str:
    """The headline has named the game."""
    place = say(f"place-{table.place}", channel=shared.channel(table))
    return dotted(shared.table_name(table, say), place)


def _usual_look(seat: Seat) -> str:
    person = seat.member.person if seat.member else None
    return AS_TEXT if person and person.wants_text else AS_PICTURE


def _news(table: Table, cast: Cast, since: int) -> str:
    """The last move, and any round's result. The picture shows where the other moves have led."""
    if not table.board_channel_id:  # there is no board to read them on
        return shared.recent_moves(table, cast, since)
    kit, view = KITS[table.game], facts.public_view(table)
    rounds = facts.state_of(table).rounds
    told = [
        kit.round_line(view, number, cast)
        for number, ended in enumerate(rounds, start=1)
        if ended.last_move > since
    ]
    if len(table.moves) > (rounds[-1].last_move if rounds else 0):
        told.append(kit.log_line(view, len(table.moves) - 1, cast))
    return lines(*map(small, told))


def _choices(table: Table, seat: Seat, say: Words, path: Sequence[str], *, brief: bool) -> Choices:
    choices = KITS[table.game].choices(facts.seat_view(table, seat), path, say, brief=brief)
    if choices is None:
        raise Refused(TableRefusal.OLD_BUTTON)
    return choices


def _way_to(
    move: str, table: Table, seat: Seat, say: Words, path: tuple[str, ...] = ()
) -> tuple[str, ...] | None:
    """The picks after which this move is offered."""
    for row in _choices(table, seat, say, path, brief=True).rows:
        for choice in row:
            if isinstance(choice, Play):
                if choice.move == move:
                    return path
            elif found := _way_to(move, table, seat, say, choice.path):
                return found
    return None


def _button(choice: Play | Pick, table: Table, kept: Sequence[str], hint: Hint | None) -> Button:
    turn = (table.id, facts.turn_number(table))
    if isinstance(choice, Pick):
        return Button(
            choice.label, control("pick", *turn, *kept, *choice.path), ButtonStyle.primary
        )
    move = control("move", *turn, choice.move)
    if hint and hint.move == choice.move:
        return Button(choice.label, move, ButtonStyle.success, emoji="💡")
    style = ButtonStyle.danger if choice.ends_game else ButtonStyle.primary
    return Button(choice.label, move, style, emoji=choice.emoji)


def _tools(
    table: Table,
    say: Words,
    path: Sequence[str],
    kept: Sequence[str],
    *,
    as_text: bool,
    my_turn: bool,
    dm: bool,
) -> list[Button]:
    """Three, which fill a phone's line, and in practice **Undo**."""
    turn, other = (table.id, facts.turn_number(table)), AS_PICTURE if as_text else AS_TEXT
    first: Button | None
    if path:
        first = Button(say("button-back"), control("back", *turn, *kept, *path[:-1]))
    elif my_turn and facts.has_hints(table):
        first = Button(say("button-hint"), control("hint", *turn, *kept))
    elif dm and (links := shared.links(table, say)):
        (first,) = links
    else:
        first = None if my_turn else shared.my_hand(table, say)
    look = Button(say(f"button-as-{other}"), control("look", *turn, other, *path))
    rules = Button(say("button-rules"), control("rules", table.game, 1))
    may_undo = facts.has_undo(table) and my_turn and last_own_move(table) is not None
    undo = Button(say("button-undo"), control("undo", *turn)) if may_undo and not path else None
    return [button for button in (first, undo, look, rules) if button]
