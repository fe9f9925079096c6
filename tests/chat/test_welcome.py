"""The card that greets a server, and the ways into a game from it."""

import discord
import pytest
from simcord.backend import serializers

from bot.locales import words
from tests.chat.moderating import LOCALES

pytestmark = pytest.mark.storage


async def add_bot(club, guild=None):
    """SimCord itself reports a new server as one that the bot was in already."""
    backend = club.env.backend
    await club.env.settle()
    payload = dict(
        serializers.guild_create_payload(backend, backend.get_guild((guild or club.guild).id))
    )
    del payload["unavailable"]
    backend.emit("GUILD_CREATE", payload)
    await club.env.settle()


async def welcomed(club):
    await add_bot(club)
    (card,) = club.messages()
    return card


@pytest.mark.parametrize("locale", LOCALES)
async def test_a_new_server_gets_one_card_in_its_language_that_pings_nobody(club, locale):
    guild = club.env.create_guild("New", preferred_locale=locale)
    channel = guild.create_text_channel("general")
    for _ in range(2):
        await add_bot(club, guild)
    (card,) = club.messages(channel)
    assert (card.text, list(card.files)) == (words(locale[:2])("welcome"), ["welcome.webp"])
    assert len(card.buttons) == 3 and not card.pinged and not card.stored.mention_everyone


async def test_it_goes_where_everyone_talks_and_the_bot_may_post(club):
    guild = club.env.create_guild("New")
    mute = discord.PermissionOverwrite(send_messages=False)
    only_bot = {guild.default_role: mute, guild.me: discord.PermissionOverwrite(send_messages=True)}
    rules = guild.create_text_channel("rules", overwrites=only_bot)
    barred = guild.create_text_channel("no-bots", overwrites={guild.me: mute})
    other, general = map(guild.create_text_channel, ("other", "general"))
    club.env.backend.edit_guild(guild.id, {"system_channel_id": general.id})
    await add_bot(club, guild)
    assert [len(club.messages(each)) for each in (rules, barred, other, general)] == [0, 0, 0, 1]


@pytest.mark.slow
@pytest.mark.parametrize(("days", "cards"), [(0, 1), (2, 0)])
async def test_a_server_that_added_the_bot_lately_while_it_was_down_is_greeted(club, days, cards):
    await club.restart(days=days)
    await club.restart()
    assert len(club.messages()) == cards


@pytest.mark.parametrize(
    ("taps", "move"),
    [
        (("Play", "practice:top-banana:1:easy"), "move:"),
        (("Learn", "Learn Top Banana"), "answer:"),
        (("Puzzle",), "solve:"),
    ],
)
async def test_the_third_tap_at_the_latest_is_a_move_and_help_has_the_same(club, taps, move):
    card, (ann, ben) = await welcomed(club), club.people[:2]
    for person, screen in ((ann, card), (ben, await ben.slash("help"))):
        assert screen.text.startswith(card.text) and "welcome.webp" in screen.files
        for tap in taps:
            screen = await person.click(screen, tap)
        assert screen.ephemeral
        assert (await person.click(screen, screen.ids(move)[0])).text != screen.text
    assert [each.text for each in club.messages()] == [card.text]


@pytest.mark.parametrize("pace", ["normal", "daily"])
async def test_play_opens_one_lobby_however_often_it_is_tapped(club, pace):
    ann = club.people[0]
    ways = await ann.click(await welcomed(club), "Play")
    for _ in range(2):
        ann.tap(ways, f"opentable:top-oder-flop:{pace}")
    await club.env.settle()
    assert await club.sql("SELECT game, pace FROM tables") == [("top-oder-flop", pace)]
    assert club.messages()[-1].ids("join:") and ways.now is None


async def test_in_a_dm_play_offers_only_the_computer(club):
    ann = club.people[0]
    ways = await ann.click(await ann.slash("help", dm=True), "Play")
    assert ways.ids("") and ways.ids("practice:") == [each for each in ways.ids("") if each]
