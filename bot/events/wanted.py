"""The messages that should stand for an event. Nothing here reads or changes anything else."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from bot.events.terms import Kind, Notice, Out, Outcome, Stage
from bot.outbox.wanted import Post, Wanted, anew_if
from db.queries.events import Sitting
from db.schema import Entry, Event

# Older ones stay a record of their day: Discord rations edits of old messages.
POSTERS_CORRECTED_FOR = timedelta(days=30)


@dataclass
class Happened:
    """What has happened in one change to an event, that its rows alone don't tell."""

    announced: bool = False
    role_called: bool = False
    gathering: bool = False  # people are asked whether they are here
    dealt: bool = False
    busy: Sequence[Entry] = ()  # so that the game began without them
    break_began: bool = False
    taken_out: list[Entry] = field(default_factory=list)
    ended_for: Sequence[Entry] | None = None  # those who were still coming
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
        yield Wanted(Kind.ROLE_CALL, channel_id=event.channel_id, post=post)
    has_begun = happened.dealt and event.number == 1
    if happened.announced or has_begun or has_ended or happened.restored:
        yield Wanted(Kind.MIRROR, post=Post.ONCE)
    for entry in event.entries:
        if event.stage != Stage.OVER and entry.member.name is not None:
            for notice, is_new in _notices(event, entry, happened):
                yield from _to(entry, notice, anew_if(is_new)).or_in(event.channel_id)
    for entry in happened.ended_for or ():  # not worth a mention: the poster tells it
        yield _to(entry, Notice.END, Post.ONCE)


def _poster(event: Event, sittings: Sequence[Sitting], happened: Happened, now: datetime) -> Wanted:
    post = anew_if(happened.announced or happened.restored)
    moves_down = happened.gathering or happened.break_began or happened.ended_for is not None
    if moves_down and post == Post.NO:
        post = Post.AT_THE_BOTTOM
    people = [
        [it.member_id, it.member.name, it.member.excluded, it.here, it.out, it.sat_out, it.won]
        for it in event.entries
    ]
    is_old = event.ended_at and now - event.ended_at > POSTERS_CORRECTED_FOR
    shows = None if is_old else [event.stage, event.number, event.starts_at, people, sittings]
    return Wanted(Kind.POSTER, channel_id=event.channel_id, post=post, shows=shows)


def _notices(event: Event, entry: Entry, happened: Happened) -> Iterator[tuple[Notice, bool]]:
    """Each that holds for them, and whether it is new."""
    if entry.out:
        if notice := {Out.SILENT: Notice.DROPPED, Out.REMOVED: Notice.REMOVED}.get(Out(entry.out)):
            yield notice, entry in happened.taken_out
        return
    if event.stage == Stage.CHECK_IN and not entry.here:
        yield Notice.REMINDER, happened.gathering
    if event.number in entry.sat_out:
        yield Notice.SITS_OUT, happened.dealt
    if entry in happened.busy or not happened.dealt:
        yield Notice.BUSY, happened.dealt


def _to(entry: Entry, notice: Notice, post: Post) -> Wanted:
    return Wanted(notice, entry.member_id, people=[entry.member.user_id], post=post)
