"""Telling people what happened at their table, and taking down what no longer holds."""

from collections.abc import Iterable

from bot.outbox.messages import Fallback
from bot.tables import facts
from bot.tables.change import Change
from bot.tables.notifications import may_notify
from bot.tables.terms import ASKED, News
from db.schema import Message, Seat, Table
from db.tables import Status

# The board tells the rest, so those are not worth a mention to someone who takes no DMs.
MENTIONED = (News.MISSED, News.FORFEIT, *ASKED.values(), News.DECLINED, News.REMOVED)


def tell(change: Change, readers: Iterable[Seat], news: News, subject: int | None = None) -> None:
    table = change.table
    mention = news in MENTIONED or (news == News.PAUSED and facts.is_idle(table))
    channel_id = table.board_channel_id if mention else None
    for seat in readers:
        if message := change.send(
            seat, news, fallback=Fallback(news, channel_id) if channel_id else None
        ):
            message.subject = seat.number if subject is None else subject
            message.in_place, message.keep = True, news != News.ROUND


async def tell_of(
    change: Change, sender: Seat, readers: Iterable[Seat], news: News, subject: int | None = None
) -> None:
    """Of something that a person did. Beyond their bound, only the board shows it."""
    for reader in readers:
        if sender.member and reader.member:
            ids = sender.member.user_id, reader.member.user_id
            if await may_notify(change, *ids):
                tell(change, [reader], news, subject)


def revise(change: Change, *news: News, seat: Seat | None = None) -> None:
    """What these say has changed."""
    for message in change.messages.find(*news, subject=seat.number if seat else None):
        change.messages.update(message)


def take_down_stale(change: Change) -> None:
    """After every change."""
    for message in change.messages.find(*News):
        if not holds(change.table, message):
            change.messages.withdraw(message)


def holds(table: Table, message: Message) -> bool:
    news, by_dm = News(message.kind), message.person_id is not None
    if news in (News.ROUND, News.END):
        return True
    if news == News.REMOVED:
        return by_dm or table.status == Status.LOBBY
    if news == News.TROUBLE:
        return bool(table.trouble) and table.status != Status.OVER
    if not facts.has_game(table):
        return False
    seat, running = table.seats[message.subject or 0], table.status == Status.PLAYING
    plays = running and not seat.forfeit
    match news:
        # By DM these two stay, as the record of how a seat was lost.
        case News.MISSED:
            return seat.misses > 0 and (by_dm or (plays and not facts.is_idle(table)))
        case News.FORFEIT:
            return bool(seat.forfeit) and (by_dm or (running and facts.may_come_back(seat)))
        case News.SEAT_LOST:
            return running and bool(seat.forfeit)
        case News.PAUSED:
            return plays and table.paused_until is not None
        case News.DECLINED:
            return plays
    (vote,) = (vote for vote, asked in ASKED.items() if asked == news)
    voters = facts.voting(table, vote)
    return plays and bool(voters) and (by_dm or seat not in voters)
