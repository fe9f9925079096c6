"""Time zones as people name them: by a city or a country, an abbreviation or an offset.

A zone is stored by its name in the tz database, where UTC+1 is `Etc/GMT-1`.
"""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from datetime import datetime, timedelta, timezone, tzinfo
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale
from babel.core import get_global

from bot.locales import LANGUAGES
from bot.refusals import Refused, Why

# People write EST all year round, so each of these means a place, with its summer time.
_ABBREVIATED = {
    "UTC": "utc gmt",
    "Europe/Berlin": "cet cest mez mesz",
    "Europe/London": "bst uk",
    "Europe/Helsinki": "eet eest",
    "America/New_York": "est edt et eastern",
    "America/Chicago": "cst cdt ct central",
    "America/Denver": "mst mdt mt mountain",
    "America/Los_Angeles": "pst pdt pt pacific",
    "America/Anchorage": "akst akdt",
    "Pacific/Honolulu": "hst",
    "Asia/Tokyo": "jst",
    "Australia/Sydney": "aest aedt aet",
    "Pacific/Auckland": "nzst nzdt",
}
_ABBREVIATIONS = {short: zone for zone, all in _ABBREVIATED.items() for short in all.split()}
_OFFSET = re.compile(r"(?:utc|gmt)? ?([-+−]) ?(\d\d?)(?:[:.]?([03]0|45))?", re.ASCII)
_FIXED = re.compile(r"Etc/GMT([-+]\d+)")
_HOUR, _HALF_A_YEAR = timedelta(hours=1), timedelta(days=182)


def unaccented(text: str) -> str:
    letters = unicodedata.normalize("NFD", text)
    return "".join(each for each in letters if not unicodedata.combining(each))


def zone_name(zone: str) -> str:
    """
    >>> zone_name("Etc/GMT-1"), zone_name("Europe/Berlin")
    ('UTC+1', 'Europe/Berlin')
    """
    fixed = _FIXED.fullmatch(zone)
    return offset_name(-int(fixed[1]) * _HOUR) if fixed else zone


def offset_name(offset: timedelta) -> str:
    hours, minutes = divmod(abs(offset) // timedelta(minutes=1), 60)
    return f"UTC{'−' if offset.days < 0 else '+'}{hours}" + (f":{minutes:02}" if minutes else "")


def zone_named(typed: str, now: datetime) -> str:
    """Raises `Refused`, unless that names one zone."""
    key = _key(typed.partition(" · ")[0])  # some clients send a suggestion's whole label
    if (offset := _offset(key)) is not None:
        zone = _always_at(offset, now)
    else:
        zone = _ABBREVIATIONS.get(key) or _by_id().get(key) or _only_place_called(key)
    if zone is None:
        raise Refused(Why.NO_SUCH_TIME_ZONE)
    return zone


def zone_in_a_time(typed: str) -> tzinfo | None:
    """Not by a city, or "Christmas 20:00" would be a time on Christmas Island."""
    key = _key(typed)
    if (offset := _offset(key)) is not None:
        return timezone(offset)
    zone = _ABBREVIATIONS.get(key) or (_by_id().get(key) if "/" in key else None)
    return ZoneInfo(zone) if zone else None


def zones_like(typed: str, now: datetime) -> dict[str, str | None]:
    """The likeliest first, each with the name by which it was found, unless its own says that."""
    key = _key(typed)
    if (offset := _offset(key)) is not None:
        return dict.fromkeys(filter(None, [_always_at(offset, now), *_now_at(offset, now)]))
    if not key:
        return dict.fromkeys(_ABBREVIATED)
    matches = [
        ((not name.startswith(key), name != key), zone, None if name in _key(zone) else written)
        for zone, names in _places().items()
        for name, written in names.items()
        if re.search(rf"\b{re.escape(key)}", name)
    ]
    exact = _ABBREVIATIONS.get(key) or _by_id().get(key)
    found: dict[str, str | None] = {exact: None} if exact else {}
    for _, zone, written in sorted(matches, key=lambda match: match[0]):
        found.setdefault(zone, written)
    return found


def _key(name: str) -> str:
    return " ".join(unaccented(name.casefold()).replace("_", " ").split())


def _offset(key: str) -> timedelta | None:
    if not (found := _OFFSET.fullmatch(key)):
        return None
    size = timedelta(hours=int(found[2]), minutes=int(found[3] or 0))
    offset = size if found[1] == "+" else -size
    return offset if -12 * _HOUR <= offset <= 14 * _HOUR else None


def _now_at(offset: timedelta, now: datetime) -> Iterator[str]:
    return (zone for zone in _places() if now.astimezone(ZoneInfo(zone)).utcoffset() == offset)


def _always_at(offset: timedelta, now: datetime) -> str | None:
    """The tz database has zones of their own only for whole hours."""
    if not offset % _HOUR:
        return f"Etc/GMT{-offset // _HOUR:+}" if offset else "UTC"
    later = set(_now_at(offset, now + _HALF_A_YEAR))
    return next((zone for zone in _now_at(offset, now) if zone in later), None)


def _only_place_called(key: str) -> str | None:
    zones = [zone for zone, names in _places().items() if key in names]
    return zones[0] if len(zones) == 1 else None


@cache
def _by_id() -> Mapping[str, str]:
    return {_key(zone): zone for zone in available_timezones() - {"localtime", "Factory"}}


@cache
def _places() -> Mapping[str, Mapping[str, str]]:
    """By zone, the best known first: its names and its country's in each language, by their key."""
    rows = files("tzdata").joinpath("zoneinfo/zone.tab").read_text(encoding="utf-8").splitlines()
    countries = {row.split()[2]: row.split()[0] for row in rows if not row.startswith("#")}
    del countries["Europe/Busingen"]  # a village, which would give Germany a second zone
    locales, older_ids = [Locale(each) for each in LANGUAGES], get_global("zone_aliases")
    places = {}
    inhabited_first = sorted(countries, key=lambda zone: zone.startswith("Antarctica/"))
    for zone in dict.fromkeys([*_ABBREVIATED, *inhabited_first]):
        names = [zone, zone.rpartition("/")[2]]
        for locale in locales:
            names.append(locale.time_zones.get(older_ids.get(zone, zone), {}).get("city", ""))
            names.append(locale.territories.get(countries.get(zone), ""))
        places[zone] = {_key(name): name for name in names if name}
    return places
