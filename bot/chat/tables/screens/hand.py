"""What one player is shown of a running game: their hand, made to fit a phone's screen."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from itertools import count
from typing import NamedTuple

from discord import ButtonStyle

from bot.chat.games import KITS
from bot.chat.games.kit import KEEPS_WORD, Cast, Choices, Pick, Play
from bot.chat.tables.screens import table as shared
from bot.chat.tables.screens import talk
from bot.chat.ui.screen import Button, Picture, Screen, control
from bot.chat.ui.text import dotted, lines, small, words_for
from bot.locales import Words
from bot.refusals import Refused
from bot.tables import facts
from bot.tables.practice import last_own_move
from bot.tables.refusals import TableRefusal
from bot.tables.terms import Mover
from bot.tables.turns import timing
from db.schema import Seat, Table

LOOKS = AS_TEXT, AS_PICTURE = "text", "picture"
HINTED = "💡"
LAST_MOVES = 3  # fewer if there is talk, which needs their room
ROOMY_SEATS = 3


class Face(NamedTuple):
    """The parts of a hand that differ on turn and off."""

    picture: Picture
    held: str  # what the picture leaves unsaid
    prompt: str
    rows: list[list[Button]]
    back: Sequence[str] | None = None  # the picks that **Back** leads to, if it is offered


def hand(table: Table, seat: Seat, say: Words, now: datetime, *, pictures: bool = True) -> Screen:
    """On turn and off it has the same parts in the same order, so that its buttons stay put."""
    cast, showing = shared.cast_of(table, say), facts.showing(seat)
    as_text = not pictures or (showing.look or _usual_look(seat)) == AS_TEXT
    if seat is facts.may_move(table):
        face = _on_turn(table, seat, cast, brief=not as_text)
    else:
        face = _waiting(table, seat, cast, now)
    user_id, is_busy = seat.member.user_id if seat.member else 0, face.back is not None
    headline = shared.headline(say(_heading(table, seat)), table, user_id, say)
    where = lines(showing.remark, _where_and_when(table, seat, cast, now))
    # With its cards in words and **Say…**, a waiting hand at a large table has room for one line.
    is_crowded = facts.has_talk(table) and len(table.seats) > ROOMY_SEATS
    is_tight = is_crowded and not (as_text or seat is facts.may_move(table))
    said = talk.on_hand(table, seat, cast, most=0 if is_busy else talk.SHOWN - is_tight)
    tools = _tools(table, seat, say, face.back, as_text=as_text)
    buttons = [*face.rows, talk.hand_buttons(table, seat, say), tools]
    if as_text:
        return [headline, where, *_in_words(table, seat, cast), lines(*said), face.prompt, *buttons]
    moves = 1 - len(said) if is_tight else 1 if said else LAST_MOVES
    news = [] if is_busy else _news(table, seat, cast, most=moves)
    text = lines(where, *map(small, [*news, *said]), face.held, face.prompt)
    return [headline, text, face.picture, *buttons]


def _on_turn(table: Table, seat: Seat, cast: Cast, *, brief: bool) -> Face:
    picture, held = KITS[table.game].glance(facts.seat_view(table, seat), cast)
    showing, say = facts.showing(seat), cast.say
    hinted, advice = showing.hint or (None, "")
    path = _way_to(hinted, table, seat, say) or () if hinted else showing.path
    choices = _choices(table, seat, say, path, brief=brief)
    rows = [[_button(each, table, hinted) for each in row] for row in choices.rows]
    if hinted:  # with the other moves, a phone would push the advice off its screen
        suggested = [each for row in rows for each in row if each.emoji == HINTED]
        return Face(picture, held, advice, [suggested], back=path)
    return Face(picture, held, choices.prompt, rows, back=path[:-1] if path else None)


def _waiting(table: Table, seat: Seat, cast: Cast, now: datetime) -> Face:
    """Its picture is the board's, in the board's language, so that it is drawn once for all."""
    kit, view = KITS[table.game], facts.public_view(table)
    picture = kit.picture(view, cast).or_else(lambda: kit.facts(view, cast))
    if table.board_channel_id:
        on_board = kit.picture(view, shared.cast_of(table, words_for(table.server)))
        picture = picture._replace(drawing=on_board.drawing)
    cards = kit.between_turns(facts.seat_view(table, seat), cast.say)
    return Face(picture, cards.prompt, shared.whose_turn(table, cast, now), _idle(cards, table))


def _in_words(table: Table, seat: Seat, cast: Cast) -> Screen:
    kit, view = KITS[table.game], facts.seat_view(table, seat)
    return [
        shared.recent_moves(table, cast, since=_my_last_move(table, seat)),
        kit.facts(view.public, cast),
        *(part for part in kit.cards(view, cast.say) if isinstance(part, str)),
    ]


def _usual_look(seat: Seat) -> str:
    person = seat.member.person if seat.member else None
    return AS_TEXT if person and person.wants_text else AS_PICTURE


def must_lead_somewhere(table: Table, seat: Seat, path: Sequence[str]) -> None:
    _choices(table, seat, words_for(None), path, brief=True)


def call(table: Table, user_id: int, say: Words, now: datetime) -> Screen:
    """For a player whom we can't reach by DM."""
    heading = say("hand-call-again" if table.reminded else "hand-call", mention=f"<@{user_id}>")
    until = say("hand-until", until=shared.deadline(table, now))
    return [
        shared.headline(heading, table, user_id, say),
        small(dotted(shared.table_name(table, say), until)),
        [shared.my_hand(table, say)],
    ]


def _heading(table: Table, seat: Seat) -> str:
    if seat is facts.may_move(table):
        return "hand-reminder" if table.reminded else "hand-your-turn"
    has_moved = any(e.seat == seat.number and e.made_by == Mover.PERSON for e in table.moves[-1:])
    return "move-made" if has_moved else "hand-waiting"


def _where_and_when(table: Table, seat: Seat, cast: Cast, now: datetime) -> str:
    """The headline has named the game."""
    say, is_timed = cast.say, seat is facts.on_turn(table) and facts.has_clock(table)
    place = say(f"place-{table.place}", channel=shared.channel(table))
    until = f"⏳ {shared.deadline(table, now)}" if is_timed else None
    waits_for_me = table.paused_until and seat is facts.may_move(table)
    return lines(
        small(dotted(shared.table_name(table, say), place, until)),
        shared.more_time(table, cast) if is_timed else None,
        say("hand-paused-for-you") if waits_for_me else None,
        shared.trouble(table, say),
    )


def _my_last_move(table: Table, seat: Seat) -> int:
    return max((move.number for move in table.moves if move.seat == seat.number), default=0)


def _news(table: Table, seat: Seat, cast: Cast, most: int) -> list[str]:
    """A move for each of the others, and any round's end since their own last move."""
    mine = _my_last_move(table, seat)
    if not table.board_channel_id:  # there is no board to read them on
        return shared.moves_told(table, cast, since=mine)
    ends = [each.last_move - 1 for each in facts.state_of(table).rounds if each.last_move > mine]
    lap = len(table.moves) - min(len(table.seats) - 1, most)
    return shared.moves_told(table, cast, since=min([lap, *ends]))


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


def _button(choice: Play | Pick, table: Table, hinted: str | None) -> Button:
    turn = (table.id, facts.turn_number(table))
    style = ButtonStyle.success if choice.keeps_word else ButtonStyle.primary
    if isinstance(choice, Pick):  # with an emoji, three cards would not fit a phone's line
        return Button(choice.label, control("pick", *turn, *choice.path), style)
    move = control("move", *turn, choice.move)
    if choice.move == hinted:
        return Button(choice.label, move, ButtonStyle.success, emoji=HINTED)
    emoji = KEEPS_WORD if choice.keeps_word else choice.emoji
    return Button(
        choice.label, move, ButtonStyle.danger if choice.ends_game else style, emoji=emoji
    )


def _idle(choices: Choices, table: Table) -> list[list[Button]]:
    """They hold the place of the moves."""
    ids = (control("idle", table.id, number) for number in count())
    return [
        [
            replace(
                _button(each, table, None), id=next(ids), style=ButtonStyle.secondary, disabled=True
            )
            for each in row
        ]
        for row in choices.rows
    ]


def _tools(
    table: Table, seat: Seat, say: Words, back: Sequence[str] | None, *, as_text: bool
) -> list[Button]:
    """Those that come and go stand last, and where no move ever does."""
    turn, other = (table.id, facts.turn_number(table)), AS_PICTURE if as_text else AS_TEXT
    my_turn = seat is facts.may_move(table)
    passing = _on_turn_tools(table, say, back) if my_turn else _waiting_tools(table, seat, say)
    # Also on turn, since that can come straight back: after a round, or against computers.
    onward = [shared.next_game(say)] * (facts.showing(seat).next_game and back is None)
    links = [] if seat.in_channel else shared.links(table, say)
    return [
        Button(say(f"button-as-{other}"), control("look", *turn, other)),
        Button(say("button-rules"), control("rules", table.game, 1)),
        *([*passing, *onward] or links or [shared.my_hand(table, say)]),
    ]


def _on_turn_tools(table: Table, say: Words, back: Sequence[str] | None) -> Iterator[Button]:
    """`back` is the picks that **Back** returns to, if there is a way back."""
    turn = table.id, facts.turn_number(table)
    if back is not None:
        yield Button(say("button-back"), control("back", *turn, *back))
        return
    if facts.has_hints(table):
        yield Button(say("button-hint"), control("hint", *turn))
    if facts.has_undo(table) and last_own_move(table) is not None:
        yield Button(say("button-undo"), control("undo", *turn))


def _waiting_tools(table: Table, seat: Seat, say: Words) -> Iterator[Button]:
    if table.paused_until:
        yield shared.resume(table, say)
    if timing.may_give_time(table, seat):
        turn, given = (table.id, facts.turn_number(table)), table.more_time.count(seat.number)
        yield Button(say("button-more-time"), control("moretime", *turn, given))
