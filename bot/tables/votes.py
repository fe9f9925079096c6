"""Pausing and ending, once everyone agrees."""

from datetime import timedelta

from bot.tables import facts
from bot.tables.change import Change
from bot.tables.finishing import finish
from bot.tables.terms import Ending, Vote
from db.tables import Status

LONGEST_PAUSE = timedelta(hours=1)


async def count_votes(change: Change) -> None:
    """After a vote, or a forfeit: whoever had not agreed may be gone."""
    table = change.table
    everyone = facts.still_playing(table)
    if table.status != Status.PLAYING:
        return
    if facts.voting(table, Vote.END) == everyone:
        await finish(change, Ending.AGREED)
    elif facts.voting(table, Vote.PAUSE) == everyone:
        for seat in table.seats:
            seat.votes = {vote: at for vote, at in seat.votes.items() if vote != Vote.PAUSE}
        table.paused_until = change.now + LONGEST_PAUSE
        change.begin_turn()


def resume(change: Change) -> None:
    change.table.paused_until = None
    change.begin_turn()
