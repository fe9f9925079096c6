"""What a player is told, besides that it is their turn: by DM, or else in a mention."""

from bot.chat.games import KITS
from bot.chat.tables.screens import board, ending, votes
from bot.chat.tables.screens import table as shared
from bot.chat.ui.screen import Button, Headline, Screen, control
from bot.chat.ui.text import dotted, lines, small
from bot.locales import Words
from bot.tables import facts
from bot.tables.terms import ASKED, Mover, News
from db.queries.tables import Status
from db.schema import Seat, Table


def by_dm(table: Table, user_id: int, news: News, subject: int, say: Words) -> Screen:
    if news == News.END and facts.has_game(table):
        return ending.end_for(table, table.seats[subject], say)
    secret = _missed_move(table, subject, say) if news == News.MISSED else None
    return [
        shared.headline(_heading(table, news, subject, say), table, user_id, say),
        secret,
        *_body(table, news, subject, say),
        small(dotted(shared.table_name(table, say), shared.channel(table)))
        if news != News.END
        else None,
        shared.links(table, say),
    ]


def mention(table: Table, user_id: int, news: News, subject: int, say: Words) -> Screen:
    """For the channel, so it holds no secret."""
    heading = f"<@{user_id}> {_heading(table, news, subject, say)}"
    return [
        shared.headline(heading, table, user_id, say),
        *_body(table, news, subject, say),
        small(shared.table_name(table, say)),
    ]


def restored(table: Table, say: Words) -> Screen:
    """The same by DM and in the channel."""
    where = small(shared.whereabouts(table, say))
    return [Headline(say("restored-headline")), say("restored-table"), where]


def held(table: Table, say: Words) -> Screen:
    """The same by DM and in the channel."""
    return [
        Headline(say("held-headline")),
        lines(say("held-table"), small(shared.whereabouts(table, say))),
        [Button(say("button-agree-end"), control("end", table.id))],
    ]


def _heading(table: Table, news: News, subject: int, say: Words) -> str:
    if news == News.END and not table.started_at:
        return say("heading-closed")
    return say(f"heading-{news}", round=subject)


def _body(table: Table, news: News, subject: int, say: Words) -> Screen:
    match news:
        case News.END:
            return ending.end(table, say)
        case News.ROUND:
            return board.round_result(table, subject, say)[1:]
        case News.TROUBLE:
            return [shared.trouble(table, say)]
        case News.REMOVED:
            return [say("news-removed")]
        case News.DECLINED:
            return [say("news-declined")]
        case News.PAUSED:
            return [votes.paused(table, say), [shared.resume(table, say)]]
    seat, cast = table.seats[subject], shared.cast_of(table, say)
    match news:
        case News.MISSED:
            return _warning(table, seat, say)
        case News.FORFEIT:
            return _forfeit(table, seat, say)
        case News.SEAT_LOST:
            return [say(f"news-seat-lost-{seat.forfeit}", name=cast.name(seat.number))]
    (vote,) = (vote for vote, asked in ASKED.items() if asked == news)
    return votes.request(table, vote, cast, seat)


def _missed_move(table: Table, seat: int, say: Words) -> str:
    *_, late = (move for move in table.moves if (move.seat, move.made_by) == (seat, Mover.DEADLINE))
    return say("news-missed", move=KITS[table.game].describe(late.notation, say))


def _warning(table: Table, seat: Seat, say: Words) -> Screen:
    if table.status != Status.PLAYING or seat.forfeit:
        return []
    return [say("news-missed-alone" if facts.is_alone(table) else "news-missed-warning")]


def _forfeit(table: Table, seat: Seat, say: Words) -> Screen:
    told = say(f"news-{seat.forfeit}")
    if table.status == Status.PLAYING and facts.may_come_back(seat):
        return [lines(told, say("news-come-back")), [shared.come_back(table, say)]]
    return [told]
