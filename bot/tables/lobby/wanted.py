"""The messages that should stand for a lobby, besides its board."""

from collections.abc import Iterator
from dataclasses import replace

from bot.outbox.wanted import Post, Wanted, anew_if
from bot.tables import facts
from bot.tables.change import Happened
from bot.tables.notices.news import readers
from bot.tables.terms import Ending, Notice
from db.queries.tables import Status
from db.schema import Table


def around_the_lobby(table: Table, channel_id: int | None, happened: Happened) -> Iterator[Wanted]:
    if table.started_at or not facts.people_at(table):
        return
    yield from _invitations(table, channel_id, happened)
    yield from _to_the_host(table, channel_id, happened)
    is_open = table.status == Status.LOBBY and facts.free_seats(table) and not table.closed
    if is_open and not happened.restored:
        host, role_id = facts.host_of(table).member, table.server and table.server.ping_role_id
        yield Wanted(
            Notice.ROLE_CALL,
            channel_id=channel_id,
            post=anew_if(happened.role_called),
            shows=[host and host.name, table.for_fun, role_id],
        )


def _invitations(table: Table, channel_id: int | None, happened: Happened) -> Iterator[Wanted]:
    """Only a rematch's go by DM, since its guests asked for DMs by playing."""
    for each in table.invitations:
        invitation = Wanted(
            Notice.INVITATION,
            each.guest.id,
            people=[each.guest.user_id],
            shows=[each.inviter.name, each.due_at, table.for_fun],
            quiet=happened.invited_quietly,
        )
        if happened.invited_again:
            invitation = replace(invitation, post=Post.AT_THE_BOTTOM)
        if each.guest not in happened.invited:
            yield from (invitation, replace(invitation, channel_id=channel_id))
            continue
        new = replace(invitation, post=Post.ANEW, caused_by=each.inviter.user_id)
        yield from (
            new.or_in(channel_id) if happened.rematch else [replace(new, channel_id=channel_id)]
        )


def _to_the_host(table: Table, channel_id: int | None, happened: Happened) -> Iterator[Wanted]:
    """The newer of the two takes the other's place. Both say who comes."""
    host, *guests = facts.people_at(table)
    told = Wanted(Notice.JOINED, host.member_id, people=readers([host]), shows=_who_comes(table))
    if guests and table.status == Status.LOBBY and not happened.not_all_come:
        newest = next(iter(readers(guests[-1:])), None)
        joined = replace(told, post=anew_if(happened.host_called), caused_by=newest)
        yield from joined.or_in(channel_id)
    if _someone_is_missing(table) and not happened.host_called:
        post, by = anew_if(happened.not_all_come), happened.answered_by
        yield from replace(told, kind=Notice.NOT_COMING, post=post, caused_by=by).or_in(channel_id)


def _someone_is_missing(table: Table) -> bool:
    """A rematch that waits for no answer, and yet has not begun, lacks someone too."""
    if table.status == Status.LOBBY:
        return bool(facts.not_coming(table)) or (facts.is_rematch(table) and not table.invitations)
    return table.ending in (Ending.DECLINED, Ending.UNANSWERED) and bool(table.turned_down)


def _who_comes(table: Table) -> object:
    return [
        [[it.id, it.level, it.piece, it.member and it.member.name] for it in table.seats],
        [[each.guest.name, each.outcome] for each in (*table.invitations, *table.turned_down)],
    ]
