"""The messages that should stand for an event. Nothing here reads or changes anything else."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from bot.events import facts
from bot.events.terms import Delay, Kind, Notice, Out, Outcome, Stage
from bot.outbox.wanted import Post, Wanted, anew_if
from db.queries.events import Sitting
from db.schema import Entry, Event

# Older ones stay a record of their day: Discord rations edits of old messages.
POSTERS_CORRECTED_FOR = timedelta(days=30)


@dataclass
class Happened:
    """What has happened in one change to an event, that its rows alone don't tell."""

    announced: bool = False
    changed: bool = False  # by an organiser
    moved: bool = False  # to another time
    role_called: bool = False
    gathering: bool = False  # people are asked whether they are here
    warned: Sequence[Entry] = ()  # that the game which they are in will be paused
    dealt: bool = False
    busy: Sequence[Entry] = ()  # so that the game began without them
    break_began: bool = False
    taken_out: list[Entry] = field(default_factory=list)
    ended_for: Sequence[Entry] | None = None  # those who were still coming
    lapsed: list[Entry] = field(default_factory=list)  # and came every time, until now
    followed_podium: bool = False  # the end of the date before has just been shown
    restored: bool = False


def wanted(
    event: Event, sittings: Sequence[Sitting], happened: Happened, now: datetime
) -> Iterator[Wanted]:
    """In the order in which new ones are posted."""
    has_ended = happened.ended_for is not None
    if happened.restored:
        yield Wanted(Kind.RESTORED, channel_id=event.channel_id, post=Post.ONCE)
    if event.outcome != Outcome.PLACE_GONE:
        yield _poster(event, sittings, happened, now)
    if event.stage in (Stage.SIGN_UP, Stage.CHECK_IN) and not happened.restored:
        post = anew_if(happened.role_called and event.server.ping_role_id)
        yield Wanted(Kind.ROLE_CALL, channel_id=event.channel_id, post=post, shows=_state(event))
    has_begun = happened.dealt and event.number == 1
    if happened.announced or happened.changed or has_begun or has_ended or happened.restored:
        yield Wanted(Kind.MIRROR, post=Post.ONCE)
    for entry in event.entries:
        if event.stage != Stage.OVER and entry.member.name is not None:
            for notice, is_new, shows in _notices(event, entry, happened):
                yield from _to(entry, notice, anew_if(is_new), shows).or_in(event.channel_id)
    # Not worth a mention: the poster tells it.
    for entry in dict.fromkeys([*(happened.ended_for or ()), *happened.lapsed]):
        yield _to(entry, Notice.LAPSED if entry in happened.lapsed else Notice.END, Post.ONCE)


def _poster(event: Event, sittings: Sequence[Sitting], happened: Happened, now: datetime) -> Wanted:
    """At the end it is a new message, so that the next date hears when it is shown."""
    post = anew_if(happened.announced or happened.restored or happened.ended_for is not None)
    waits_for_a_table = happened.warned and event.delay == Delay.WARM_UP
    moves_down = happened.gathering or happened.break_began or happened.followed_podium
    if (moves_down or waits_for_a_table) and post == Post.NO:
        post = Post.AT_THE_BOTTOM
    people = [
        [it.member_id, it.member.name, it.member.excluded, it.here, it.out, it.sat_out, it.won]
        for it in event.entries
    ]
    warming_up = [each.member_id for each in facts.warming_up(event) if event.delay]
    set_up = [event.games, event.size, event.pace, event.options, event.repeat]
    set_up += [event.no_talk, event.first_date, event.zone]
    is_old = event.ended_at and now - event.ended_at > POSTERS_CORRECTED_FOR
    shows = None if is_old else [_state(event), set_up, people, warming_up, sittings]
    return Wanted(Kind.POSTER, channel_id=event.channel_id, post=post, shows=shows)


def _state(event: Event) -> object:
    return [event.name, event.stage, event.outcome, event.number, event.starts_at, event.delay]


def _notices(
    event: Event, entry: Entry, happened: Happened
) -> Iterator[tuple[Notice, bool, object]]:
    """Each that holds for them, whether it is new, and what it shows."""
    may_join = facts.has_games_left(event)
    if entry.out:
        if notice := {Out.SILENT: Notice.DROPPED, Out.REMOVED: Notice.REMOVED}.get(Out(entry.out)):
            yield notice, entry in happened.taken_out, may_join
        return
    start = [event.starts_at, event.delay] if facts.is_gathering(event) else None
    if not event.number and event.starts_at == event.date:
        yield Notice.MOVED, happened.moved, [event.name, event.date]
    if event.stage != Stage.SIGN_UP and not entry.here:
        yield Notice.REMINDER, happened.gathering, [event.name, start, may_join]
    if entry.warm_up_id and may_join:
        yield Notice.WARM_UP, entry in happened.warned, [event.name, start]
    if event.number in entry.sat_out:
        yield Notice.SITS_OUT, happened.dealt, None
    if entry in happened.busy or not happened.dealt:
        yield Notice.BUSY, happened.dealt, None


def _to(entry: Entry, notice: Notice, post: Post, shows: object = None) -> Wanted:
    return Wanted(notice, entry.member_id, people=[entry.member.user_id], post=post, shows=shows)
