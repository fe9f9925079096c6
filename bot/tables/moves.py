"""The one move path: for a click, a deadline and a computer alike."""

from bot.games import GAMES
from bot.tables import facts, news, places, votes
from bot.tables.change import Change
from bot.tables.finishing import finish_if_over
from bot.tables.positions import position
from bot.tables.terms import ASKED, Forfeit, Kind, Mover, News, Vote
from db import tables
from db.schema import MoveRow, Round, Seat
from db.tables import Status


async def make_move(
    change: Change, seat: Seat, move: str, made_by: Mover, *, clears_hand: bool = False
) -> None:
    """Raises `IllegalMove`, having changed nothing. For `clears_hand`, see `Play.move`."""
    table = change.table
    before, after = facts.state_of(table), position(table).play(move).state
    if made_by != Mover.COMPUTER:
        seat.misses = seat.misses + 1 if made_by == Mover.DEADLINE else 0
    is_silent = made_by == Mover.DEADLINE and seat.misses >= facts.MISSES_TO_FORFEIT
    if is_silent and facts.is_alone(table):
        votes.pause(change, votes.LONGEST_IDLE_PAUSE)  # nobody is kept waiting
        return

    voters = [facts.voting(table, vote) for vote in Vote]
    notation = GAMES[table.game].notation(move)
    row = MoveRow(len(table.moves), seat.number, notation, made_by)
    await tables.add_move(change.session, table, row)
    if clears_hand:
        for hand in change.messages.find(Kind.TURN, subject=seat.number):
            await change.messages.forget(hand)
    if len(after.rounds) > len(before.rounds):
        _end_round(change, besides=seat if made_by == Mover.PERSON else None)
    if voters != [facts.voting(table, vote) for vote in Vote]:
        news.revise(change, *ASKED.values())  # one has lapsed
    change.withdraw(News.DECLINED)
    change.begin_turn()

    if is_silent:
        await lose_seat(change, seat, Forfeit.MISSES)
        return
    if made_by == Mover.DEADLINE:
        news.tell(change, [seat], News.MISSED)
    await finish_if_over(change)


async def lose_seat(change: Change, seat: Seat, why: Forfeit) -> None:
    table = change.table
    if seat is facts.on_turn(table):
        change.begin_turn()
    places.forfeit(table, seat, why)
    change.withdraw(Kind.DEAL, seat=seat)
    news.revise(change, News.MISSED, seat=seat)
    news.tell(change, [seat], News.FORFEIT)
    await finish_if_over(change)
    if table.status == Status.PLAYING:
        await news.tell_of(change, seat, facts.still_playing(table), News.SEAT_LOST, seat.number)
        await votes.count_votes(change)


def _end_round(change: Change, besides: Seat | None) -> None:
    """Whoever ended it by a click, or plays in the channel, sees the result there."""
    table, state = change.table, facts.state_of(change.table)
    number, ended = len(state.rounds), state.rounds[-1]
    row = Round(table_id=table.id, number=number, details=dict(ended.details))
    row.scores, row.bananas = list(ended.scores), list(ended.bananas)
    change.session.add(row)
    change.show_round(number)
    if state.turn is not None:  # the last round's result comes with the end
        readers = [
            seat
            for seat in facts.still_playing(table)
            if seat is not besides and not seat.in_channel
        ]
        news.tell(change, readers, News.ROUND, number)
