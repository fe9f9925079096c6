"""The news that should stand for a table's players: all but that it is their turn.

Someone who takes no DMs is mentioned instead, but only for what the board doesn't tell them.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from bot.outbox.wanted import Post, Wanted, anew_if
from bot.tables import facts
from bot.tables.change import Happened
from bot.tables.terms import ASKED, WITHOUT_A_CHANNEL, Ending, Kind, News
from db.queries.tables import Status
from db.schema import Seat, Table


def readers(seats: Iterable[Seat]) -> list[int]:
    """Their users, without computers and those who are being erased."""
    members = (seat.member for seat in seats)
    return [each.user_id for each in members if each and each.name is not None]


def erased_at(table: Table) -> list[int]:
    """The seats whose names must leave every message."""
    return [seat.id for seat in table.seats if seat.member and seat.member.name is None]


def news(table: Table, channel_id: int | None, happened: Happened) -> Iterator[Wanted]:
    yield from _removals(table, channel_id if table.status == Status.LOBBY else None, happened)
    if table.status == Status.PLAYING and happened.round_ended:  # the last comes with the end
        yield _round_result(table, happened)
    for seat in facts.people_at(table) if facts.has_game(table) else ():
        yield from _absence(table, seat, channel_id, happened)
    for seat in facts.people_at(table):
        if table.status == Status.PLAYING and not seat.forfeit:
            yield from _requests(table, seat, channel_id, happened)
        if table.trouble and table.status != Status.OVER:
            yield _to(table, seat, News.TROUBLE, happened.channel_refused and not seat.forfeit)
        # A lobby says in the channel why it closed, as long as there is a channel.
        if table.ending and (table.started_at or table.ending in WITHOUT_A_CHANNEL):
            yield from _end(table, seat, channel_id, happened)


def _to(
    table: Table,
    seat: Seat,
    kind: News,
    is_new: object,
    shows: object = None,
    by: Seat | None = None,
) -> Wanted:
    return Wanted(
        kind,
        seat.number,
        people=readers([seat]),
        post=anew_if(is_new),
        shows=[shows, erased_at(table)],
        caused_by=by.member.user_id if by and by.member else None,
    )


def _removals(table: Table, channel_id: int | None, happened: Happened) -> Iterator[Wanted]:
    for member_id in table.removed:
        told = Wanted(News.REMOVED, member_id)
        if happened.removed and happened.removed.id == member_id:
            host = next(iter(readers(facts.people_at(table))), None)
            told = replace(told, people=[happened.removed.user_id], post=Post.ANEW, caused_by=host)
        yield from told.or_in(channel_id)


def _round_result(table: Table, happened: Happened) -> Wanted:
    """The others see it on their hands, or in the channel."""
    playing = facts.still_playing(table)
    away = (seat for seat in playing if seat not in happened.looking and not seat.in_channel)
    number = len(facts.state_of(table).rounds)
    return Wanted(News.ROUND, number, people=readers(away), post=Post.ONCE)


def _end(table: Table, seat: Seat, channel_id: int | None, happened: Happened) -> Iterator[Wanted]:
    """For someone who watches a game to its last move, their hand becomes its end.

    One in the channel won't last, so its player also gets the DM, without a notification.
    """
    has_watched = seat in happened.revealed_to
    watches = has_watched or (table.ending == Ending.PLAYED_OUT and seat in happened.looking)
    is_told = has_watched or (happened.paid and not seat.watching)
    is_new = is_told and (seat.in_channel or not watches)
    result = [table.voided_at, [each.gains for each in table.seats]]
    shows = table.reveal_step if seat.watching else result
    by_dm = replace(_to(table, seat, News.END, is_new, shows), quiet=watches)
    on_hand = replace(by_dm, channel_id=channel_id if seat.in_channel else None, post=Post.NO)
    if watches and happened.ended:
        click, hand = happened.click_of(seat), replace(on_hand, kind=Kind.HAND)
        post = Post.IF_MISSING if click else Post.NO
        yield replace(on_hand, instead_of=hand.key, post=post, click=click)
    elif on_hand.channel_id:
        yield on_hand
    if on_hand.channel_id or not (watches and happened.ended):
        yield by_dm


def _absence(
    table: Table, seat: Seat, channel_id: int | None, happened: Happened
) -> Iterator[Wanted]:
    """By DM the first two stay, as the record of how a seat was lost."""
    is_running, is_new = table.status == Status.PLAYING, seat in happened.seats_lost
    if seat.misses:
        missed = _to(table, seat, News.MISSED, seat is happened.missed, [is_running, seat.forfeit])
        plays = is_running and not (seat.forfeit or facts.is_idle(table))
        yield from missed.or_in(channel_id if plays else None)
    if seat.forfeit:
        out = _to(table, seat, News.FORFEIT, is_new, is_running)
        yield from out.or_in(channel_id if is_running and facts.may_come_back(seat) else None)
    if seat.forfeit and is_running:
        lost = _to(table, seat, News.SEAT_LOST, is_new, by=seat)
        yield replace(lost, people=readers(facts.still_playing(table)))


def _requests(
    table: Table, seat: Seat, channel_id: int | None, happened: Happened
) -> Iterator[Wanted]:
    asker, asked_for = happened.asked or (None, None)
    for vote, kind in ASKED.items():
        if voters := facts.voting(table, vote):
            is_new = vote == asked_for and seat is not asker
            count = [each.id for each in voters], len(facts.must_agree(table, vote))
            request = _to(table, seat, kind, is_new, count, by=asker)
            yield from request.or_in(None if seat in voters else channel_id)
    decliner, askers = happened.declined or (None, [])
    if seat in askers or not (happened.moved or asker or decliner):
        is_new = seat in askers and seat is not decliner
        yield from _to(table, seat, News.DECLINED, is_new, by=decliner).or_in(channel_id)
    if table.paused_until:
        paused = _to(table, seat, News.PAUSED, happened.paused, table.paused_for)
        paused = replace(paused, quiet=not facts.is_idle(table))  # no other pause is a surprise
        yield from paused.or_in(channel_id if facts.is_idle(table) else None)
