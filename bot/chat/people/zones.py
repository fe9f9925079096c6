"""The `time-zone` option of a command."""

import asyncio
from itertools import islice
from zoneinfo import ZoneInfo

from babel.dates import format_date
from discord.utils import utcnow

from bot.chat.core import Request
from bot.chat.core.commands import AUTOCOMPLETE_LIMIT
from bot.chat.ui.text import dotted
from bot.people.zones import zone_name, zone_named, zones_like


async def read_zone(typed: str) -> str:
    """In a thread, like the suggestions, since the first search reads many files."""
    return await asyncio.to_thread(zone_named, typed, utcnow())


async def zone_choices(request: Request, typed: str) -> dict[str, str]:
    """Each with the time there now."""
    now, language = utcnow(), request.say.language

    def label(zone: str, found_by: str | None) -> str:
        there = now.astimezone(ZoneInfo(zone))
        day = format_date(there.date(), "EEE", locale=language)
        return dotted(zone_name(zone), found_by, f"{day} {there:%H:%M}")

    def labels() -> dict[str, str]:
        found = islice(zones_like(typed, now).items(), AUTOCOMPLETE_LIMIT)
        return {zone: label(zone, found_by) for zone, found_by in found}

    return await asyncio.to_thread(labels)
