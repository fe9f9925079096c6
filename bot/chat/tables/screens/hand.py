"""What one player is shown of a running game: their hand."""

from collections.abc import Sequence
from datetime import datetime

from discord import ButtonStyle

from bot.chat.games import KITS
from bot.chat.games.kit import Pick, Play
from bot.chat.screen import Button, Screen, control
from bot.chat.tables.screens import table as shared
from bot.chat.text import lines, small
from bot.games.game import SeatView
from bot.locales import Words
from bot.refusals import Refused, Why
from bot.tables import facts
from db.schema import Seat, Table
from db.tables import Status


def hand(
    table: Table, seat: Seat, say: Words, now: datetime, path: Sequence[str] = (), *, dm: bool
) -> Screen:
    """`path` is what the player has picked so far, on the way to a move."""
    kit, cast = KITS[table.game], shared.cast_of(table, say)
    view = facts.seat_view(table, seat)
    my_turn = seat is facts.on_turn(table)
    if my_turn:
        heading = say("hand-reminder" if table.reminded else "hand-your-turn")
    else:
        heading = say("hand-waiting")
    my_last = max((move.number for move in table.moves if move.seat == seat.number), default=0)
    buttons = shared.links(table, say) if dm else []
    if my_turn and facts.computers_at(table):
        buttons.append(Button(say("button-hint"), control("hint", table.id, len(table.moves))))
    if not my_turn and not dm:
        buttons.append(shared.my_hand(table, say))
    return [
        lines(f"### {heading}", small(shared.whereabouts(table, say)), shared.trouble(table, say)),
        kit.facts(view.public, cast),
        shared.recent_moves(table, cast, since=my_last),
        kit.picture(view.public, cast),  # last, so that a phone shows it with the buttons
        *kit.cards(view, say),
        *(
            _choices(table, view, say, now, path)
            if my_turn
            else [shared.whose_turn(table, cast, now)]
        ),
        *shared.wishes(table, cast),
        buttons,
    ]


def move_made(table: Table, seat: Seat, say: Words, *, dm: bool) -> Screen:
    """What is left of a hand once its move is made."""
    kit = KITS[table.game]
    note = kit.note(facts.seat_view(table, seat), say)
    told = shared.recent_moves(table, shared.cast_of(table, say), since=len(table.moves) - 1)
    more = table.status == Status.PLAYING and not dm
    return [
        lines(say("move-made"), told, note, shared.trouble(table, say)),
        small(shared.whereabouts(table, say)) if dm else None,
        [shared.my_hand(table, say)] if more else None,
    ]


def _choices(
    table: Table, view: SeatView, say: Words, now: datetime, path: Sequence[str]
) -> Screen:
    choices = KITS[table.game].choices(view, path, say)
    if choices is None:
        raise Refused(Why.OLD_BUTTON)
    turn = (table.id, len(table.moves))

    def button(choice: Play | Pick) -> Button:
        if isinstance(choice, Pick):
            return Button(choice.label, control("pick", *turn, *choice.path))
        move = control("move", *turn, choice.move)
        return Button(choice.label, move, ButtonStyle.primary, emoji=choice.emoji)

    return [
        lines(choices.prompt, small(say("hand-until", until=shared.deadline(table, now)))),
        *([button(choice) for choice in row] for row in choices.rows),
        [Button(say("button-back"), control("back", *turn, *path[:-1]))] if path else None,
    ]


def call(table: Table, user_id: int, say: Words, now: datetime) -> Screen:
    """For a player whom we can't reach by DM."""
    key = "call-reminder" if table.reminded else "call"
    until, game = shared.deadline(table, now), shared.game_name(table, say)
    return [say(key, mention=f"<@{user_id}>", game=game, until=until), [shared.my_hand(table, say)]]
