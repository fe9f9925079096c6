"""Where each player's hand is, and whether an edit of it will do to tell them something.

A turn begins quietly for someone who is looking. An edit is no proof that they were told, so its
clock starts only with the notice that follows, or once they have tapped their hand.
"""

from typing import Any

from bot.outbox.wanted import Click
from bot.tables import facts
from bot.tables.change import Change
from bot.tables.terms import QUIET_FOR, Kind, News, Pace, Showing
from bot.tables.turns import timing
from db.schema import Message, Seat


def tap(change: Change, seat: Seat, click: Click | None, **shows: Any) -> None:
    """Their hand goes to where they have clicked. `shows` are fields of `Showing`."""
    table, before = change.table, facts.showing(seat)
    show(seat, Showing(before.look, before.next_game, tapped=True)._replace(**shows))
    seat.touched_at = change.now
    if click:
        seat.in_channel = click.ephemeral and table.board_channel_id is not None
        change.happened.tapped = seat, click
    is_untold = seat is facts.on_turn(table) and not (table.deadline or table.quiet)
    if is_untold and facts.has_clock(table):  # this hand replaces the notice that was on its way
        _keep_quiet(change)


def show(seat: Seat, showing: Showing) -> None:
    usual = Showing()._asdict()
    seat.hand = {name: value for name, value in showing._asdict().items() if value != usual[name]}


def announce(change: Change) -> None:
    """After every change: who is looking, and how a new turn reaches its player."""
    table, happened = change.table, change.happened
    if not (happened.dealt or happened.restored):
        happened.looking = [seat for seat in facts.still_playing(table) if looks(change, seat)]
    mover = facts.on_turn(table)
    table.on_turn = mover.number if mover else None
    if not happened.turn_began:
        return
    for seat in table.seats:
        before = facts.showing(seat)
        show(seat, Showing(before.look, before.next_game and facts.is_present(seat, change.now)))
    if mover is None or not facts.has_clock(table):
        return
    if mover in happened.looking and table.pace != Pace.DAILY:
        _keep_quiet(change)
    else:
        happened.called = True


def end_quiet(change: Change) -> None:
    """They get the notice after all, unless they have tapped their hand and it has answered."""
    table, seat = change.table, facts.on_turn(change.table)
    assert seat
    table.quiet = False
    hand = _hand_of(change, seat)
    if facts.showing(seat).tapped and hand and hand.shown_revision and not hand.failures:
        start_clock(change)
    else:
        change.happened.called = True


def start_clock(change: Change) -> None:
    """The player on turn has been told. A reminder finds the clock running."""
    table = change.table
    table.deadline = table.deadline or timing.time_runs_out(table, change.now)


def _keep_quiet(change: Change) -> None:
    change.table.quiet, change.table.waiting_since = True, change.now + QUIET_FOR


def looks(change: Change, seat: Seat) -> bool:
    """Whether they are present, and an edit reaches their hand."""
    if change.happened.click_of(seat):
        return True
    return facts.is_present(seat, change.now) and _hand_of(change, seat) is not None


def _hand_of(change: Change, seat: Seat) -> Message | None:
    """If an edit can reach it. After the game's last move it shows the end."""
    person = seat.member.person if seat.member else None
    wants_dms = bool(person and person.wants_dms)
    for message in change.messages.find(Kind.HAND, News.END, subject=seat.number):
        is_where_they_are = (message.channel_id is not None) == seat.in_channel
        if is_where_they_are and (message.click or (message.discord_id and wants_dms)):
            return message
    return None
