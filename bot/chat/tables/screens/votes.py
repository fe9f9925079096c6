"""Requests to pause or to end, and the buttons that answer them."""

from bot.chat.games.kit import Cast
from bot.chat.ui.screen import Button, Screen, control
from bot.chat.ui.text import moment
from bot.locales import Words
from bot.tables import facts
from bot.tables.terms import Vote
from bot.tables.turns import ranking
from db.schema import Seat, Table


def request(table: Table, vote: Vote, cast: Cast, reader: Seat | None = None) -> Screen:
    """Empty if nobody asks. Without a reader it has everyone's buttons."""
    say, voters = cast.say, facts.voting(table, vote)
    if not voters:
        return []
    names, needed = cast.list([seat.number for seat in voters]), len(facts.must_agree(table, vote))
    answers = [
        Button(say(f"button-agree-{vote}"), control(vote, table.id)),
        Button(say(f"button-decline-{vote}"), control("decline", table.id, vote)),
    ]
    mine = [withdraw(table, vote, say)]
    is_shared = vote == Vote.END and ranking.agreed_end_counts(table)
    return [
        say(
            "votes-end-shared" if is_shared else f"votes-{vote}",
            names=names,
            agreed=len(voters),
            needed=needed,
        ),
        [*answers, *mine] if reader is None else mine if reader in voters else answers,
    ]


def withdraw(table: Table, vote: Vote, say: Words) -> Button:
    return Button(say(f"button-withdraw-{vote}"), control("withdraw", table.id, vote))


def paused(table: Table, say: Words) -> str:
    if table.paused_for:
        return say("refused-paused-for-event")
    if table.paused_until and facts.is_idle(table):
        return say("paused-idle", until=moment(table.paused_until, "D"))
    return say("paused-stepped-out" if table.stepped_out else "paused")
