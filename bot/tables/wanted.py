"""The messages that should stand for a table. Nothing here reads or changes anything else."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta

from bot.outbox.wanted import Post, Wanted, anew_if, key_of
from bot.tables import facts
from bot.tables.change import Happened
from bot.tables.lobby.wanted import around_the_lobby
from bot.tables.notices.news import erased_at, news, readers
from bot.tables.terms import TIMES, WITHOUT_A_CHANNEL, Ending, Kind, Place, Step
from db.queries.tables import Status
from db.schema import Message, Table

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


def is_wanted(table: Table, message: Message) -> bool:
    """Whether a message that is about to be sent is still wanted."""
    return not message.keep or key_of(message) in {e.key for e in wanted(table, Happened())}


def _private(table: Table, happened: Happened) -> Wanted:
    """The computers' moves are shown together, once it is the player's turn again."""
    seat = facts.on_turn(table)
    shows = "thinking" if seat and seat.level else [facts.turn_number(table), table.status]
    post = Post.IF_MISSING if happened.click else Post.NO
    people = readers(facts.people_at(table))
    return Wanted(Kind.PRIVATE, people=people, post=post, shows=shows, click=happened.click)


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
        card = Wanted(Kind.CARD, channel_id=table.channel_id, shows=shows)
        if happened.dealt:
            yield replace(card, post=Post.IF_MISSING, instead_of=Kind.BOARD)
            yield Wanted(Step.OPEN, channel_id=channel_id, post=Post.ONCE)
        else:
            yield card
    if happened.thread_opened:
        yield Wanted(Step.TIDY, channel_id, table.channel_id, post=Post.ONCE)
    if happened.round_ended and not is_over:  # the ending has the last round's picture
        number = len(facts.state_of(table).rounds)
        result = Wanted(Kind.ROUND, number, channel_id, post=Post.ONCE, in_place=False)
        yield replace(result, instead_of=Kind.BOARD)

    post = Post.NO if is_over and not happened.ended else Post.IF_MISSING
    if happened.ended and table.ending == Ending.PLAYED_OUT:
        post = Post.ANEW  # below the hands and the chatter
    if happened.restored or happened.board_asked_for:
        post = Post.ANEW if happened.restored else Post.AT_THE_BOTTOM
    is_correction = is_over and not (happened.ended or happened.settled)
    yield Wanted(
        Kind.BOARD, channel_id=channel_id, post=post, shows=_on_board(table), in_place=is_correction
    )
    if table.place == Place.THREAD and is_over and (happened.settled or happened.thread_opened):
        yield Wanted(Step.ARCHIVE, channel_id=channel_id, post=Post.ONCE)


def _on_board(table: Table) -> object:
    seats = [
        [it.id, it.level, it.piece, it.forfeit, it.came_back, it.votes, it.place, it.gains]
        for it in table.seats
    ]
    people = [seat.member.person for seat in table.seats if seat.member]
    return [
        [table.status, table.ending, table.unranked, table.voided_at, table.closed],
        [seats, [seat.member.name for seat in table.seats if seat.member]],
        [[each.guest_id for each in table.invitations], facts.may_be_made_daily(table)],
        [facts.turn_number(table), table.paused_until, _time_on_board(table)],
        [person.holiday_until for person in people if person],
    ]


def _time_on_board(table: Table) -> object:
    """The board is sent before the clock starts, so it shows the expected deadline."""
    if facts.on_turn(table) is None:
        return None
    expected = facts.clock_starts(table, table.waiting_since) + TIMES[table.pace].turn
    is_off = table.deadline and abs(table.deadline - expected) > LATE_NOTICE
    return table.deadline if is_off else expected


def _hands(table: Table, channel_id: int | None, happened: Happened) -> Iterator[Wanted]:
    """Everyone gets a hand at the deal. After their first turn, only when they are on turn."""
    if table.status != Status.PLAYING:
        return
    for seat in facts.still_playing(table):
        hand = Wanted(
            Kind.DEAL, seat.number, people=readers([seat]), shows=erased_at(table) or None
        )
        if seat is not facts.on_turn(table):
            yield replace(hand, post=anew_if(happened.dealt or happened.restored))
            continue
        holiday = facts.after_holiday(table, seat, table.waiting_since)
        shows = [hand.shows, holiday] if holiday > table.waiting_since else hand.shows
        turn = replace(hand, kind=Kind.TURN, post=anew_if(happened.turn_began), shows=shows)
        yield from turn.or_in(channel_id, Kind.CALL)
        if table.reminded:
            digest = replace(hand, kind=Kind.DIGEST, post=anew_if(happened.several_turns_wait))
            yield from digest.or_in(channel_id)
