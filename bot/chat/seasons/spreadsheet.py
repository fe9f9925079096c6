"""A season as CSV files that a spreadsheet opens as they are."""

import csv
import io
from collections.abc import Iterable, Sequence
from functools import cache

from bot.chat.ui.text import name_or_erased
from bot.locales import Words
from bot.seasons.leaderboards import Leaderboards
from db.engine import Database


async def season_files(database: Database, season_id: int, say: Words) -> dict[str, bytes]:
    """A long job. `player` tells namesakes apart: spreadsheets would round a Discord id."""
    export = await Leaderboards(database).export(season_id)

    @cache
    def title(game: str) -> str:
        return say(f"game-{game}")

    @cache
    def name(stored: str | None) -> str:
        return as_text(name_or_erased(stored, say))

    standings = [
        (line.rank, line.member_id, name(line.name), line.bananas, line.games, line.wins)
        for line in export.lines
    ]
    results = [
        (table, f"{ended_at:%Y-%m-%d %H:%M:%S}", title(game), player, name(stored), place, bananas)
        for table, ended_at, game, player, stored, place, bananas in export.results
    ]
    stem = f"season-{export.season.number}"
    return {
        f"{stem}-standings.csv": _csv(say("csv-standings"), standings, say),
        f"{stem}-results.csv": _csv(say("csv-results"), results, say),
    }


def as_text(cell: str) -> str:
    """Keep a spreadsheet from reading a name as a formula, a number or a date.

    >>> as_text("=1+1"), as_text("007"), as_text("Åsa")
    ("'=1+1", "'007", 'Åsa')
    """
    first = cell.lstrip()[:1]
    return f"'{cell}" if first.isdigit() or first in "=+-@＝＋－＠" else cell


def _csv(header: str, rows: Iterable[Sequence[object]], say: Words) -> bytes:
    text = io.StringIO()
    csv.writer(text, delimiter=say("csv-separator")).writerows([header.split(", "), *rows])
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel misreads åäö
