"""An open table after a restore: its players have seen a later game, which no longer counts."""

from datetime import UTC, datetime

from bot.tables import facts, kept_seats, votes
from bot.tables.change import Change
from bot.tables.kept_seats import Notice
from bot.tables.terms import Kind, News
from db.tables import Status

RESTORED = "restored"  # a kind of message, for the channel and for each player
EPOCH = datetime(2025, 1, 1, tzinfo=UTC)


def show_anew(change: Change) -> None:
    table, messages = change.table, change.messages
    # Nobody knows how far the later game got, or one after an earlier restore of the same backup.
    # But no game makes a move a second for long, so this is beyond the number of any button.
    table.turn_offset = max(table.turn_offset, int((change.now - EPOCH).total_seconds()))

    change.withdraw(Kind.BOARD, Kind.DEAL, Notice.ROLE_CALL)
    messages.renew()
    _say_why(change)
    change.add_board()
    if table.status == Status.PLAYING:
        for seat in facts.still_playing(table):
            if seat is not facts.on_turn(table):
                change.send(seat, Kind.DEAL)
    restart_waits(change)


def restart_waits(change: Change) -> None:
    """A turn's clock starts only once its player has been called."""
    table = change.table
    if table.status == Status.LOBBY:
        table.waiting_since = change.now
        kept_seats.invite_again(change)
    elif table.paused_until:
        change.withdraw(News.PAUSED)
        longest = votes.LONGEST_IDLE_PAUSE if facts.is_idle(table) else votes.LONGEST_PAUSE
        votes.pause(change, longest)
    else:
        change.begin_turn()


def _say_why(change: Change) -> None:
    if channel_id := change.table.board_channel_id:
        change.messages.add(RESTORED, channel_id=channel_id)
    for seat in facts.still_playing(change.table):
        if message := change.send(seat, RESTORED):
            message.keep = False
