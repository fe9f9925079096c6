"""The screen of someone's past games."""

from collections.abc import Collection, Mapping, Sequence

from bot.chat.seasons.screens import rating_change
from bot.chat.tables.screens import table as shared
from bot.chat.tables.screens.table import seat_names
from bot.chat.ui.screen import Button, Screen, control, pager
from bot.chat.ui.text import bold, dotted, escaped, lines, moment, number, place_mark, small
from bot.locales import Words
from bot.seasons.ledger import gains_of
from bot.tables import facts
from db.queries.ledger import Payout
from db.schema import Table

MOST_ROUNDS = 10


def history(
    tables: Sequence[Table],
    user_id: int,
    name: str,
    page: int,
    pages: int,
    say: Words,
    *,
    payouts: Mapping[tuple[int, int], Payout],
    shared_names: Collection[str] = (),
) -> Screen:
    """`payouts` are by table and member."""
    games = []
    for table in tables:
        seat = facts.seat_of(table, user_id)
        payout = payouts.get((table.id, seat.member.id)) if seat and seat.member else None
        games.append(lines(_past_game(table, shared_names, say), payout and _paid(payout, say)))
    return [
        f"### {say('history', name=escaped(name))}",
        *(games or [say("history-empty")]),
        [
            Button(say("button-replay-table", number=str(table.id)), control("replay", table.id))
            for table in tables
            if facts.has_replay(table)
        ],
        pager("history", user_id, page=page, pages=pages),
    ]


def _paid(payout: Payout, say: Words) -> str:
    bananas = say("history-bananas", bananas=payout.bananas)
    return small(dotted(bananas, rating_change(gains_of(payout), say)))


def _past_game(table: Table, shared_names: Collection[str], say: Words) -> str:
    day = moment(table.ended_at, "d") if table.ended_at else None
    heading = dotted(f"**{shared.game_name(table, say)}**", shared.table_name(table, say), day)
    seats = sorted(table.seats, key=lambda seat: seat.place or 0)
    names = dict(zip(table.seats, seat_names(table, say, shared_names), strict=True))
    players = (
        (f"{place_mark(seat.place)}\N{NO-BREAK SPACE}" if seat.place else "") + bold(names[seat])
        for seat in seats
    )
    # Each round's scores, in the order of the names above them.
    rounds = ", ".join(
        "/".join(number(each.scores[seat.number]) for seat in seats)
        for each in table.rounds[-MOST_ROUNDS:]
    )
    is_unusual = table.unranked or table.voided_at or facts.computers_at(table)
    return lines(
        heading,
        ", ".join(players),
        rounds and small(say(f"{table.game}-history-rounds", rounds=rounds)),
        small(shared.counts_for(table, say)) if is_unusual else None,
    )
