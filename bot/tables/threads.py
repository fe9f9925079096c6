"""A thread for a table: its card stays in the channel, and all else moves.

At the deal the lobby becomes the card, and the request for a thread is queued behind it. The board
and any calls wait behind that in the channel's queue, until it is known where they belong.
"""

from enum import StrEnum

from bot.tables import facts
from bot.tables.change import Change
from bot.tables.terms import Kind, Place, Step


class NoThread(StrEnum):
    """Why a table that wanted a thread plays in its channel."""

    PERMISSIONS = "permissions"
    PLACE = "place"  # a thread, a forum post, a voice channel's chat
    LIMIT = "limit"
    FAILED = "failed"
    DELETED = "deleted"


async def move_in(change: Change, thread_id: int) -> None:
    if await _stop_asking(change):
        _move_board(change, Place.THREAD, thread_id)
        change.happened.thread_opened = True


async def stay_in_place(change: Change, why: NoThread) -> None:
    if await _stop_asking(change):
        change.table.thread_trouble = why


def move_home(change: Change) -> None:
    """The board's place was deleted, with all that stood or waited there."""
    assert change.table.channel_id
    _move_board(change, Place.CHANNEL, change.table.channel_id)
    change.table.thread_trouble = NoThread.DELETED
    hands = change.messages.find(Kind.HAND, subject=change.table.on_turn)
    if facts.on_turn(change.table) and not any(hand.discord_id for hand in hands):
        change.begin_turn()  # their call went with the thread


async def _stop_asking(change: Change) -> bool:
    """Drop the request for a thread. False if there was none."""
    requests = change.messages.find(Step.OPEN)
    await change.messages.forget(*requests)
    return bool(requests)


def _move_board(change: Change, place: Place, channel_id: int) -> None:
    assert change.table.board_channel_id
    change.messages.redirect(change.table.board_channel_id, channel_id)
    change.table.place, change.table.board_channel_id = place, channel_id
