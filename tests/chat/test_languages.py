"""Who reads which language."""

import pytest

from bot.locales import words
from tests.backstage import Stacked, game_with_places

EN, DE, SV = map(words, ("en", "de", "sv"))


@pytest.mark.slow
async def test_the_channel_follows_the_server_and_each_hand_its_player(club):
    ann, ben = club.people[:2]
    club.locales = {club.guild.id: "de", ann.id: "sv-SE", ben.id: "fr"}
    club.env.bot.services.tables.factory.random = Stacked()
    game = await club.start([ann, ben])
    assert DE("button-my-hand") in game.board.buttons
    assert SV("hand-your-turn") in ann.hand.text
    assert EN("hand-waiting") in ben.dms[-1].text
    assert ann.hand.files != game.board.files == ben.dms[-1].files
    assert DE("leaderboard-empty") in (await ann.slash("leaderboard")).text
    assert (await ann.slash("play top-banana")).text == SV("refused-seated-in-channel")


async def test_choices_beat_what_discord_reports(club):
    ann, ben = club.people[:2]
    club.env.bot.services.tables.factory.random = Stacked()
    game = await club.start([ann, ben])
    preferences = await ben.slash("preferences", language="de")
    await club.person("Mod", moderator=True).slash("admin language", language="sv")
    assert SV("button-my-hand") in game.board.buttons
    await game.play(1)
    assert DE("hand-your-turn") in ben.hand.text
    assert EN("preferences") in (await ben.choose(preferences, DE("language-auto"))).text


@pytest.mark.parametrize("locale", ["de", "sv-SE"])
@pytest.mark.slow
async def test_the_screens_after_a_game_in_each_language(club, locale):
    say, mod = words(locale[:2]), club.person("Mod", moderator=True)
    club.locales = {club.guild.id: locale, mod.id: locale}
    await mod.slash("admin language", language=say.language)
    game = await club.finish([mod, club.people[0]], game_with_places(1, 2))
    assert say("counts-for-the-season") in game.board.text
    for command, key in [
        ("profile", "all-time"),
        ("seasons", "hall-of-fame"),
        ("privacy", "privacy"),
        ("admin settings", "admin-settings"),
        ("help", "help"),
    ]:
        assert say(key) in (await mod.slash(command)).text
    standings, _ = (await mod.slash("admin export")).files.values()
    assert standings.decode().splitlines()[1] == "1;1;Mod;3;1;1"
