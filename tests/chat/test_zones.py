"""Time zones, as people name them."""

from datetime import UTC, datetime

import pytest

from bot.people.zones import zone_named, zones_like
from bot.refusals import Refused

SUMMER = datetime(2027, 7, 1, tzinfo=UTC)
NAMES = {
    "Etc/GMT-1": "gmt+1 | UTC + 1 | utc+01:00 | +1 | UTC+1 · Thu 01:00",
    "Etc/GMT+3": "UTC-3 | UTC−3 | GMT-0300",
    "UTC": "utc | GMT | gmt+0",
    "Asia/Kolkata": "utc+5:30 | India | Kalkutta",
    "America/New_York": "EST | edt | new york | america/new_york",
    "America/Los_Angeles": "PST | Pacific",
    "Europe/Berlin": "CET | MESZ | Deutschland | Tyskland",
    "Europe/Vienna": "Wien | vienna | Österreich | Europe/Vienna · Wien · Do. 02:00",
    "Europe/Copenhagen": "Köpenhamn | kopenhamn | Kopenhagen",
    "US/Eastern": "us/eastern",
}


@pytest.mark.parametrize(
    ("typed", "zone"), [(typed, zone) for zone, all in NAMES.items() for typed in all.split(" | ")]
)
def test_a_name_means_its_zone_and_suggests_it_first(typed, zone):
    assert zone_named(typed, SUMMER) == zone
    assert next(iter(zones_like(typed.partition(" · ")[0], SUMMER))) == zone


@pytest.mark.parametrize("typed", ["Mars", "../etc/passwd", "UTC+15", "USA", "Ber", " "])
def test_what_is_not_one_zone_is_refused(typed):
    with pytest.raises(Refused):
        zone_named(typed, SUMMER)


async def test_each_suggestion_shows_the_time_there_and_an_offset_keeps_its_sign(club):
    mod = club.person("Mod", moderator=True)
    assert await mod.suggestions("admin season", "time-zone", "Wien") == {
        "Europe/Vienna · Wien · Thu 01:00": "Europe/Vienna"
    }
    offered = await mod.suggestions("admin season", "time-zone", "gmt+1")
    assert list(offered)[:2] == ["UTC+1 · Thu 01:00", "Europe/Berlin · Thu 01:00"]
    chosen = await mod.slash("admin season", **{"time-zone": offered["UTC+1 · Thu 01:00"]})
    assert "Time zone: UTC+1" in chosen.text
