"""What one player is shown of a running game: their hand, and news by DM."""

from collections.abc import Sequence
from datetime import datetime

from discord import ButtonStyle

from bot.chat.games import KITS
from bot.chat.games.kit import Pick, Play
from bot.chat.screen import Button, Screen, control, fits
from bot.chat.screens import board
from bot.chat.screens import table as shared
from bot.chat.text import lines, small
from bot.games.game import SeatView
from bot.locales import Words
from bot.refusals import Refused, Why
from bot.tables import facts
from bot.tables.terms import Ending, Forfeit, Mover, News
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
    buttons = [shared.link(table, say)] if dm else []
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


def news(table: Table, seat: Seat, kind: News, say: Words) -> Screen:
    """Any but the deal, which is a hand. Empty if there is no longer anything to tell."""
    where, buttons = small(shared.whereabouts(table, say)), [shared.link(table, say)]
    if kind == News.END:
        return _ending(table, say)[1]
    if kind == News.TROUBLE:
        return [lines(shared.trouble(table, say), where), buttons] if table.trouble else []
    if not facts.has_game(table):
        return []
    running = table.status == Status.PLAYING
    if kind == News.WISH:
        cast = shared.cast_of(table, say)
        asked = shared.wishes(table, cast) if running else []
        paused = say("paused") if table.paused_until else None
        return [paused, *asked, where] if any(asked) else []
    if kind == News.MISSED:
        late = [m for m in table.moves if m.seat == seat.number and m.made_by == Mover.DEADLINE]
        move = KITS[table.game].describe(late[-1].notation, say)
        warning = say("news-missed-warning") if running else None
        return [lines(say("news-missed", move=move), warning, where), buttons]
    if not seat.forfeit:
        return []
    told = say("news-left" if seat.forfeit == Forfeit.LEFT else "news-forfeit")
    if running and facts.may_come_back(seat):
        return [lines(told, say("news-come-back"), where), [shared.come_back(table, say), *buttons]]
    return [lines(told, where), buttons]


def last_round(table: Table, say: Words) -> Screen:
    """Empty, unless it is too long to share a message with the news of the end."""
    return _ending(table, say)[0]


def _ending(table: Table, say: Words) -> tuple[Screen, Screen]:
    """A player who follows by DM alone has not seen the last round's result."""
    end = [*board.end(table, say), small(f"<#{table.channel_id}>"), [shared.link(table, say)]]
    if table.ending != Ending.PLAYED_OUT:
        return [], end
    result = board.round_result(table, len(facts.state_of(table).rounds), say)
    return ([], [*result, *end]) if fits([*result, *end]) else (result, end)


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
