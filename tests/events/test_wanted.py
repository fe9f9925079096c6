"""The messages that an event wants. These tests need no database and no Discord."""

from datetime import UTC, datetime, timedelta

from bot.events.wanted import Happened, wanted
from bot.outbox.wanted import Post
from db.schema import Entry, Event, Member, Server

NOW = datetime(2026, 1, 1, tzinfo=UTC)


def event(stage, number=0, **columns):
    """Member 1 is here, and member 2 is not."""
    entries = [
        Entry(member_id=id, member=Member(user_id=id, name=str(id)), here=id == 1, sat_out=[])
        for id in (1, 2)
    ]
    server = Server(ping_role_id=7)
    columns = {"games": 3, **columns}
    return Event(
        stage=stage, number=number, channel_id=100, entries=entries, server=server, **columns
    )


def posted(event, **happened):
    every = wanted(event, [], Happened(**happened), NOW)
    return [(each.kind, each.subject) for each in every if each.post != Post.NO]


def standing(event, now=NOW):
    return {each.key[:2]: each.digest for each in wanted(event, [], Happened(), now)}


def test_an_announcement_is_a_poster_a_call_and_a_scheduled_event():
    assert posted(event("sign-up")) == []
    kinds = [kind for kind, _ in posted(event("sign-up"), announced=True, role_called=True)]
    assert kinds == ["event", "event-role-call", "event-mirror"]


def test_a_reminder_stands_until_its_reader_is_here():
    night = event("check-in")
    assert posted(night, gathering=True) == [("event", None), ("event-reminder", 2)]
    before, night.entries[1].here = standing(night), True
    after = standing(night)
    assert before.keys() - after.keys() == {("event-reminder", 2)}
    assert before["event", None] != after["event", None]
    playing = standing(event("playing", 1))
    assert ("event-reminder", 2) in playing and ("event-role-call", None) not in playing


def test_whoever_is_not_seated_is_told_why_until_the_next_game():
    night = event("playing", number=2)
    night.entries[0].sat_out = [2]
    told = posted(night, dealt=True, busy=[night.entries[1]])
    assert told == [("event-sits-out", 1), ("event-busy", 2)]
    night.number = 3
    night.entries[1].here = True
    assert [each.kind for each in wanted(night, [], Happened(dealt=True), NOW)] == ["event"]


def test_someone_who_is_taken_out_has_only_the_notice_of_that():
    night = event("check-in")
    night.entries[1].out = "removed"
    assert posted(night, taken_out=[night.entries[1]]) == [("event-removed", 2)]
    assert [kind for kind, subject in standing(night) if subject == 2] == ["event-removed"]


def test_after_the_end_only_the_poster_stands_and_is_corrected_for_a_month():
    over = event("over", number=1, ended_at=NOW)
    assert ("event-end", 1) in posted(over, ended_for=over.entries[:1])
    assert list(standing(over)) == [("event", None)] and standing(over)["event", None]
    assert standing(over, NOW + timedelta(days=31)) == {("event", None): None}
    assert standing(event("over", outcome="place-gone")) == {}
