"""The messages that should stand for a table. Nothing here reads or changes anything else."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, timedelta

from bot.outbox.wanted import Key, Post, Wanted, anew_if
from bot.tables import facts
from bot.tables.change import Happened
from bot.tables.lobby.wanted import around_the_lobby
from bot.tables.notices.news import erased_at, news, readers
from bot.tables.terms import WITHOUT_A_CHANNEL, Ending, Kind, Place, Step
from bot.tables.turns import timing
from db.queries.tables import Status
from db.schema import Table

BOARD: Key = Kind.BOARD, None, False
LATE_NOTICE = timedelta(seconds=5)  # from here, the time that the board shows is worth an edit


def wanted(table: Table, happened: Happened) -> list[Wanted]:
    """In the order in which new ones are posted."""
    if table.place == Place.PRIVATE:
        return [] if table.held else [_private(table, happened)]
    channel_id = None if table.ending in WITHOUT_A_CHANNEL else table.board_channel_id
    if table.held:
        return list(_to_everyone(table, channel_id, Kind.HELD, Post.ANEW))
    return [
        *(_to_everyone(table, channel_id, Kind.RESTORED, Post.ONCE) if happened.restored else ()),
        *(_board(table, channel_id, happened) if channel_id else ()),
        *around_the_lobby(table, channel_id, happened),
        *news(table, channel_id, happened),
        *_hands(table, channel_id, happened),
    ]


def _private(table: Table, happened: Happened) -> Wanted:
    """The computers' moves are shown together, once it is the player's turn again."""
    seat = facts.on_turn(table)
    step = table.reveal_step if any(each.watching for each in table.seats) else None
    shown = [facts.turn_number(table), table.status, len(table.talk), step]
    shows = "thinking" if seat and seat.level else shown
    click = happened.tapped[1] if happened.tapped else None
    post = Post.IF_MISSING if click else Post.NO
    people = readers(facts.people_at(table))
    return Wanted(Kind.PRIVATE, people=people, post=post, shows=shows, click=click)


def _to_everyone(table: Table, channel_id: int | None, kind: Kind, post: Post) -> Iterator[Wanted]:
    if channel_id:
        yield Wanted(kind, channel_id=channel_id, post=post)
    yield Wanted(kind, people=readers(facts.still_playing(table)), post=post)


def _board(table: Table, channel_id: int, happened: Happened) -> Iterator[Wanted]:
    """At the deal the lobby may become the card. After a round the board becomes its result."""
    is_over = table.status == Status.OVER
    if table.started_at and table.wants_thread and not table.thread_trouble:
        seats = [[seat.forfeit, seat.place] for seat in table.seats]
        shows = [table.ending, table.place, bool(table.paused_until), seats, erased_at(table)]
        shows.append(facts.is_revealing(table))
        card = Wanted(Kind.CARD, channel_id=table.channel_id, shows=shows)
        if happened.dealt:
            yield replace(card, post=Post.IF_MISSING, instead_of=BOARD)
            yield Wanted(Step.OPEN, channel_id=channel_id, post=Post.ONCE)
        else:
            yield card
    if happened.thread_opened:
        yield Wanted(Step.TIDY, channel_id, table.channel_id, post=Post.ONCE)
    if happened.round_ended and not is_over:  # the ending has the last round's picture
        number = len(facts.state_of(table).rounds)
        result = Wanted(Kind.ROUND, number, channel_id, post=Post.ONCE, in_place=False)
        yield replace(result, instead_of=BOARD)

    post = Post.NO if is_over and not happened.ended else Post.IF_MISSING
    if happened.ended and table.ending == Ending.PLAYED_OUT:
        post = Post.ANEW  # below the hands and the chatter
    if happened.restored or happened.board_asked_for:
        post = Post.ANEW if happened.restored else Post.AT_THE_BOTTOM
    is_correction = is_over and not (happened.ended or happened.settled)
    yield Wanted(
        Kind.BOARD, channel_id=channel_id, post=post, shows=_on_board(table), in_place=is_correction
    )
    is_done = is_over and not facts.is_revealing(table)
    if table.place == Place.THREAD and is_done and (happened.settled or happened.thread_opened):
        yield Wanted(Step.ARCHIVE, channel_id=channel_id, post=Post.ONCE)


def _on_board(table: Table) -> object:
    if facts.is_revealing(table):
        return [table.reveal_step, erased_at(table)]
    seats = [
        [it.id, it.level, it.piece, it.forfeit, it.came_back, it.votes, it.place, it.gains]
        for it in table.seats
    ]
    people = [seat.member.person for seat in table.seats if seat.member]
    return [
        [table.status, table.ending, table.unranked, table.voided_at, table.closed],
        [seats, [seat.member.name for seat in table.seats if seat.member]],
        [[each.guest_id for each in table.invitations], facts.may_be_made_daily(table)],
        _turn(table),
        [person.holiday_until for person in people if person],
        len(table.talk),
    ]


def _turn(table: Table) -> object:
    pause = table.paused_until, table.stepped_out, table.paused_for
    return [facts.turn_number(table), pause, _time_on_board(table), table.more_time]


def _time_on_board(table: Table) -> object:
    """The board is sent before the clock starts, so it shows the expected deadline."""
    if facts.on_turn(table) is None:
        return None
    expected = timing.time_runs_out(table, table.waiting_since)
    is_off = table.deadline and abs(table.deadline - expected) > LATE_NOTICE
    return table.deadline if is_off else expected


def _hands(table: Table, channel_id: int | None, happened: Happened) -> Iterator[Wanted]:
    """Each player has one, where they last played. The notice of a turn is a new one by DM."""
    if table.status != Status.PLAYING:
        return
    shows = _on_hand(table)
    for seat in facts.still_playing(table):
        by_dm = Wanted(Kind.HAND, seat.number, people=readers([seat]), shows=shows)
        click = happened.click_of(seat)
        hand = replace(
            by_dm,
            channel_id=channel_id if seat.in_channel else None,
            post=Post.IF_MISSING if click else Post.NO,
            click=click,
        )
        if seat is facts.on_turn(table) and not table.quiet:
            yield from _on_turn(table, channel_id, happened, hand, by_dm)
        elif (happened.dealt or happened.restored) and not seat.in_channel:
            yield replace(hand, post=Post.ANEW)
        else:
            yield hand


def _on_turn(
    table: Table, channel_id: int | None, happened: Happened, hand: Wanted, by_dm: Wanted
) -> Iterator[Wanted]:
    """A hand in the channel stays beside the notice, until its player taps one of the two."""
    notice, *call = replace(by_dm, post=anew_if(happened.called)).or_in(channel_id, Kind.CALL)
    is_tapped = hand.click and not happened.called
    if is_tapped or hand.channel_id:
        yield hand
    if not is_tapped:
        yield notice
    # An edit takes a mention's highlight away, so it gets one only for what is unusual.
    unusual = [_holiday(table), table.more_time, erased_at(table)]
    yield from (replace(each, shows=unusual if any(unusual) else None) for each in call)
    if table.reminded:
        post = anew_if(happened.several_turns_wait)
        digest = replace(by_dm, kind=Kind.DIGEST, post=post, shows=erased_at(table) or None)
        yield from digest.or_in(channel_id)


def _on_hand(table: Table) -> object:
    return [
        _turn(table),
        _holiday(table),
        table.board_channel_id,
        erased_at(table),
        len(table.talk),
    ]


def _holiday(table: Table) -> datetime | None:
    until = timing.after_holiday(table, facts.on_turn(table), table.waiting_since)
    return until if until > table.waiting_since else None
