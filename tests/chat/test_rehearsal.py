"""`/admin check` in SimCord, which is also the demo's Discord."""

import pytest

from bot.locales import words


@pytest.mark.parametrize("locale", ["en-US", "de", "sv-SE"])
async def test_all_works_and_no_sample_stays(club, locale):
    mod, say = club.person("Mod", moderator=True), words(locale[:2])
    club.locales |= {mod.id: locale, club.guild.id: locale}
    await mod.slash("admin role", role=club.guild.create_role("Champion"))
    await mod.slash("admin ping-role", role=club.guild.create_role("Players", mentionable=True))
    report = await mod.slash("admin check")
    assert report.ephemeral and say("check-passed", channel=f"<#{club.channel.id}>") in report.text
    assert report.text.count("✅") == 10, report.text
    assert (club.messages(), mod.dms) == ([], [])
    assert await club.sql("SELECT * FROM tables") == []
    assert "/admin check" in (await mod.slash("help")).text


async def test_a_fourth_in_a_minute_is_refused_and_sends_nothing(club):
    mods = [club.person(name, moderator=True) for name in ("Mod", "Other")]
    for _ in range(3):
        assert "Ready to play" in (await mods[0].slash("admin check")).text
    before = len(club.counted_requests())
    assert "3 checks in a minute" in (await mods[1].slash("admin check")).text
    assert len(club.counted_requests()) == before
    await club.wait(seconds=61)
    assert "Ready to play" in (await mods[1].slash("admin check")).text


async def test_deleted_roles_are_named(club):
    mod = club.person("Mod", moderator=True)
    await club.env.bot.services.people.servers.configure(
        club.guild.id, champion_role_id=7, ping_role_id=8
    )
    report = (await mod.slash("admin check")).text
    assert report.count("❌") == report.count("was deleted") == 2
