"""Gathering for a game: the check-in, and whom the game waits for."""

from datetime import datetime, timedelta

from bot.events import facts
from bot.events.evening import other_tables
from bot.events.store import EventChange
from bot.events.terms import BREAK, CHECK_IN, DELAYS, FEWEST_PEOPLE, Delay, Stage
from db.schema import Event

# A check-in is looked at this often, so that a look that comes late shows that the bot was down.
CHECK_IN_LOOKS, LATE = timedelta(minutes=2), timedelta(minutes=1)
WARM_UP_LOOKS = timedelta(seconds=15)


def check_in_is_due(event: Event, now: datetime) -> bool:
    is_near = event.starts_at - now <= CHECK_IN
    return facts.is_live(event) and event.stage == Stage.SIGN_UP and is_near


def call_if_needed(change: EventChange) -> None:
    """Open the check-in on time, and anew if the bot was down while people gathered."""
    event, now = change.event, change.now
    opens = check_in_is_due(event, now)
    is_gathering = opens or event.stage == Stage.CHECK_IN or event.delay
    was_down = is_gathering and now - (event.due_at or now) > LATE
    if not facts.is_live(event):
        event.delay = None if was_down else event.delay  # so that its wait begins anew
        return
    may_have_left = now - event.starts_at > CHECK_IN
    if may_have_left:
        for entry in event.entries:
            entry.here = False
    if was_down or may_have_left:
        call_again(change)
    elif opens:
        event.stage, change.happened.gathering = Stage.CHECK_IN, True
    change.happened.role_called = opens


def call_again(change: EventChange) -> None:
    """After the bot was away."""
    event = change.event
    event.stage, change.happened.gathering = Stage.CHECK_IN, True
    if event.starts_at < change.now + DELAYS[Delay.OFFLINE]:
        wait(change, Delay.OFFLINE)


def wait(change: EventChange, why: Delay) -> None:
    event = change.event
    event.delay, event.starts_at = why, change.now + DELAYS[why]
    if why == Delay.WARM_UP:
        change.happened.warned = facts.warming_up(event)
    else:
        change.happened.gathering = True
    change.look_at(next_look(event, change.now))


async def stop_waiting_if_done(change: EventChange) -> None:
    """Once there are enough, any others get as long as a break to come too."""
    event, now = change.event, change.now
    if event.delay == Delay.WARM_UP and not facts.warming_up(event):
        event.delay, event.starts_at = None, now
    elif event.delay == Delay.TOO_FEW:
        if len(await other_tables.free(change.session, event)) >= FEWEST_PEOPLE:
            event.delay, event.starts_at = None, min(event.starts_at, now + BREAK)
        elif not is_worth_waiting(event):
            event.starts_at = now


def is_worth_waiting(event: Event) -> bool:
    """Before the first game anyone may still sign up."""
    return not event.number or len(facts.present(event) + facts.awaited(event)) >= FEWEST_PEOPLE


def next_look(event: Event, now: datetime) -> datetime:
    if event.delay == Delay.WARM_UP:
        return min(event.starts_at, now + WARM_UP_LOOKS)
    if event.delay or event.stage == Stage.CHECK_IN:
        return min(event.starts_at, now + CHECK_IN_LOOKS)
    if event.stage == Stage.SIGN_UP and facts.is_live(event):
        return event.starts_at - CHECK_IN
    return event.starts_at
