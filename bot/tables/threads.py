"""A thread for a table: its card stays in the channel, and all else moves.

At the deal the lobby becomes the card, and the request for a thread is queued behind it. The board
and any calls wait behind that in the channel's queue, until it is known where they belong.
"""

from enum import StrEnum

from bot.tables import facts
from bot.tables.change import Change
from bot.tables.terms import Kind
from db.schema import Table
from db.tables import Status


class Step(StrEnum):
    """What is asked of Discord for a thread, besides messages. Each is a kind in the outbox."""

    OPEN = "open-thread"
    TIDY = "tidy-thread-notice"
    ARCHIVE = "archive-thread"


class NoThread(StrEnum):
    """Why a table that wanted a thread plays in its channel."""

    PERMISSIONS = "permissions"
    PLACE = "place"  # a thread, a forum post, a voice channel's chat
    LIMIT = "limit"
    FAILED = "failed"
    DELETED = "deleted"


def has_thread(table: Table) -> bool:
    return table.wants_thread and table.board_channel_id != table.channel_id


def ask_for_thread(change: Change) -> None:
    """At the deal, if the table or its server wants one."""
    table = change.table
    wanted = table.wants_thread or bool(table.server and table.server.wants_threads)
    boards = change.messages.find(Kind.BOARD)
    table.wants_thread = wanted and bool(boards) and table.board_channel_id == table.channel_id
    if table.wants_thread:
        (card,) = boards
        card.kind, card.in_place = Kind.CARD, True  # the thread hangs on it
        change.messages.update(card)
        change.messages.add(Step.OPEN, channel_id=table.channel_id)
        change.add_board()


async def move_in(change: Change, thread_id: int) -> None:
    if await _stop_asking(change):
        _move_board(change, thread_id)
        change.messages.add(Step.TIDY, subject=thread_id, channel_id=change.table.channel_id)
        if change.table.status == Status.OVER:
            archive(change)


async def stay_in_place(change: Change, why: NoThread) -> None:
    if await _stop_asking(change):
        _do_without(change, why)


def move_home(change: Change) -> None:
    """The board's place was deleted, with all that stood or waited there."""
    assert change.table.channel_id
    _move_board(change, change.table.channel_id)
    _do_without(change, NoThread.DELETED)
    change.add_board()
    has_hand = any(hand.shown_revision for hand in change.messages.find(Kind.TURN))
    if facts.on_turn(change.table) and not has_hand:
        change.begin_turn()  # their call went with the thread


def archive(change: Change) -> None:
    """In the thread's own queue, so that the last board does not wake it again."""
    if has_thread(change.table):
        change.messages.add(Step.ARCHIVE, channel_id=change.table.board_channel_id)


async def _stop_asking(change: Change) -> bool:
    """False if the answer is no longer awaited."""
    requests = change.messages.find(Step.OPEN)
    for request in requests:
        await change.messages.forget(request)
    return bool(requests)


def _move_board(change: Change, channel_id: int) -> None:
    assert change.table.board_channel_id
    change.messages.redirect(change.table.board_channel_id, channel_id)
    change.table.board_channel_id = channel_id


def _do_without(change: Change, why: NoThread) -> None:
    change.table.thread_trouble = why
    change.withdraw(Kind.CARD)
