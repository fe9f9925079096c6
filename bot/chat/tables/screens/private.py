"""The one message of a table whose place is private: the hand, and then the end."""

from datetime import datetime

from discord import ButtonStyle

from bot.chat.tables.screens import hand, news
from bot.chat.tables.screens import table as shared
from bot.chat.ui.screen import Button, Picture, Screen, control
from bot.locales import Words
from bot.tables import facts
from bot.tables.terms import TIMES, UNTIMED, Ending, News
from db.queries.tables import Status
from db.schema import Table


def present(table: Table, user_id: int, say: Words, now: datetime, *, pictures: bool) -> Screen:
    """The hand, or the end. Without `pictures` it suits a channel that takes no files from us."""
    if table.status == Status.PLAYING:
        look = None if pictures else hand.AS_TEXT
        return hand.hand(table, facts.player(table, user_id), say, now, dm=False, look=look)
    return [part for part in _end(table, user_id, say) if pictures or not isinstance(part, Picture)]


def _end(table: Table, user_id: int, say: Words) -> Screen:
    again = Button(
        say("button-play-again"), control("practiceagain", table.id), ButtonStyle.success
    )
    match table.ending:
        case Ending.AGREED | Ending.ABANDONED:
            why = say("practice-ended")
        case Ending.OUT_OF_REACH:
            why = say("practice-lapsed", days=TIMES[UNTIMED].out_of_reach.days)
        case _:
            return [*news.by_dm(table, user_id, News.END, 0, say), [again]]
    return [
        shared.headline(say("heading-end"), table, user_id, say),
        why,
        [again, Button(say("button-replay"), control("replay", table.id))],
    ]
