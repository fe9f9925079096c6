"""What a player is told by DM, besides that it is their turn."""

from bot.chat.games import KITS
from bot.chat.screen import Screen, fits
from bot.chat.tables.screens import board
from bot.chat.tables.screens import table as shared
from bot.chat.text import lines, small
from bot.locales import Words
from bot.tables import facts
from bot.tables.terms import Ending, Forfeit, Mover, News
from db.schema import Seat, Table
from db.tables import Status


def news(table: Table, seat: Seat, kind: News, say: Words) -> Screen:
    """Empty if there is no longer anything to tell."""
    where, buttons = small(shared.whereabouts(table, say)), shared.links(table, say)
    if kind == News.LAST_ROUND:
        return last_round(table, say)
    if kind == News.END:
        return _ending(table, say)[1]
    if kind == News.TROUBLE:
        return [lines(shared.trouble(table, say), where), buttons] if table.trouble else []
    if not facts.has_game(table):
        return []
    running = table.status == Status.PLAYING
    if kind == News.VOTE:
        cast = shared.cast_of(table, say)
        asked = shared.wishes(table, cast) if running else []
        paused = say("paused") if table.paused_until else None
        return [paused, *asked, where] if any(asked) else []
    if kind == News.MISSED:
        late = [m for m in table.moves if m.seat == seat.number and m.made_by == Mover.DEADLINE]
        move = KITS[table.game].describe(late[-1].notation, say)
        warning = say("news-missed-warning") if running else None
        return [lines(say("news-missed", move=move), warning, where), buttons]
    if not seat.forfeit:
        return []
    told = say("news-left" if seat.forfeit == Forfeit.LEFT else "news-forfeit")
    if running and facts.may_come_back(seat):
        return [lines(told, say("news-come-back"), where), [shared.come_back(table, say), *buttons]]
    return [lines(told, where), buttons]


def last_round(table: Table, say: Words) -> Screen:
    """Empty, unless it is too long to share a message with the news of the end."""
    return _ending(table, say)[0]


def _ending(table: Table, say: Words) -> tuple[Screen, Screen]:
    """A player who follows by DM alone has not seen the last round's result."""
    channel = shared.channel(table)
    end = [*board.end(table, say), small(channel) if channel else None, shared.links(table, say)]
    if table.ending != Ending.PLAYED_OUT:
        return [], end
    result = board.round_result(table, len(facts.state_of(table).rounds), say)
    return ([], [*result, *end]) if fits([*result, *end]) else (result, end)
