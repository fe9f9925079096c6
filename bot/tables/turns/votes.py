"""Requests to pause or to end, which take effect once the players agree; and pauses."""

from datetime import timedelta

from bot.outbox.notifications import may_notify
from bot.refusals import Refused
from bot.tables import facts
from bot.tables.change import Change
from bot.tables.refusals import TableRefusal
from bot.tables.terms import Ending, Vote
from bot.tables.turns import ranking
from bot.tables.turns.finishing import finish
from db.queries.tables import Status
from db.schema import Seat

LONGEST_PAUSE = timedelta(hours=1)
LONGEST_EVENT_PAUSE = timedelta(hours=12)  # in case the event never ends it
LONGEST_IDLE_PAUSE = timedelta(days=30)


async def agree(change: Change, seat: Seat, vote: Vote) -> None:
    """The first to agree makes the request."""
    table = change.table
    if vote == Vote.PAUSE and table.paused_until:
        table.stepped_out &= seat is not facts.may_move(table)  # now it is everyone's pause
        return
    if not facts.voting(table, vote):
        change.happened.asked = seat, vote
    seat.votes = {**seat.votes, vote: len(table.moves)}
    await count_votes(change)
    if vote == Vote.PAUSE and table.stepped_out and not await _may_call_again(change, seat):
        raise Refused(TableRefusal.PAUSED_TOO_OFTEN)


async def _may_call_again(change: Change, by: Seat) -> bool:
    """The end of a pause notifies the player on turn, who has not asked for this one."""
    gone = facts.may_move(change.table)
    assert gone and gone.member and by.member
    return await may_notify(change.session, by.member.user_id, gone.member.user_id, change.now)


def decline(change: Change, seat: Seat, vote: Vote) -> None:
    voters = facts.voting(change.table, vote)
    if not voters:
        raise Refused(TableRefusal.NO_REQUEST)
    for voter in voters:
        _take_back(voter, vote)
    change.happened.declined = seat, voters


def withdraw(change: Change, seat: Seat, vote: Vote) -> None:
    voters = facts.voting(change.table, vote)
    if seat not in voters:
        raise Refused(TableRefusal.NOT_YOUR_REQUEST if voters else TableRefusal.NO_REQUEST)
    _take_back(seat, vote)


async def count_votes(change: Change) -> None:
    """After a vote, or when someone goes: they may be the only one who had not agreed."""
    table = change.table
    if table.status != Status.PLAYING:
        return
    if facts.voting(table, Vote.END) == facts.must_agree(table, Vote.END):
        await finish(change, Ending.SHARED if change.end_counted else Ending.AGREED)
    elif (voters := facts.voting(table, Vote.PAUSE)) == facts.must_agree(table, Vote.PAUSE):
        table.stepped_out = voters != facts.still_playing(table)
        pause(change, LONGEST_PAUSE)


def drop_outdated(change: Change) -> None:
    """After every change: whoever agreed to one kind of end has not agreed to the other."""
    table = change.table
    if table.status == Status.PLAYING and ranking.agreed_end_counts(table) != change.end_counted:
        for seat in table.seats:
            _take_back(seat, Vote.END)


def pause(change: Change, longest: timedelta) -> None:
    table = change.table
    for seat in table.seats:
        _take_back(seat, Vote.PAUSE)
    table.paused_until = change.now + longest
    change.happened.paused = True
    change.begin_turn()


def pause_for(change: Change, event_id: int) -> None:
    """No player can end this pause. A game that was idle stays so."""
    change.table.paused_for, change.table.stepped_out = event_id, False
    if not facts.is_idle(change.table):
        pause(change, LONGEST_EVENT_PAUSE)


def release(change: Change) -> None:
    """The event no longer needs its players."""
    change.table.paused_for = None
    if not facts.is_idle(change.table):
        resume(change)


def resume(change: Change) -> None:
    change.table.paused_for = None
    if facts.is_idle(change.table):
        facts.still_playing(change.table)[0].misses = 0
    change.table.paused_until, change.table.stepped_out = None, False
    change.begin_turn()


async def end_pause(change: Change) -> None:
    """The pause has run out."""
    if facts.is_idle(change.table):
        await finish(change, Ending.ABANDONED)
    else:
        resume(change)


def _take_back(seat: Seat, vote: Vote) -> None:
    seat.votes = {each: at for each, at in seat.votes.items() if each != vote}
