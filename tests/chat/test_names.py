"""Everyone is told apart."""

import re
from random import Random

import pytest

from bot.chat.ui.names import told_apart
from bot.chat.ui.text import bold, escaped
from bot.locales import words
from bot.pictures.lettering import legible
from tests.backstage import Stacked, game_with_places
from tests.chat.moderating import LOCALES, crownings, end_season, speak, won

SARAH, OMAR, YAMADA = "שרה", "عمر", "山田太郎"


@pytest.fixture
def mod(club):
    return club.person("Mod", moderator=True)


def fenced(name):
    return f"\u2068{name}\u2069"


@pytest.mark.storage
@pytest.mark.slow
async def test_two_sams_have_the_same_numbers_on_every_screen(club, mod):
    ann, sams = club.people[0], [club.person("Sam"), club.person("Sam")]
    lobby = await club.lobby([ann, *sams])
    assert {"Sam #2", "Sam #3"} <= set(lobby.board.options)
    await club.backstage.moves.close(lobby.id, club.guild.id, "moderator")
    game = await club.finish(sams, game_with_places(1, 1))
    await end_season(mod)
    for screen in (
        game.board,
        crownings(club)[0],
        await ann.slash("leaderboard", season="all"),
        await ann.slash("history", member=sams[0]),
        await ann.slash("seasons"),
    ):
        assert r"**Sam \#2**" in screen.text and r"**Sam \#3**" in screen.text
        assert "**Sam**" not in screen.text
    assert (await sams[1].slash("profile")).text.startswith(r"## Sam \#3")
    await won(club, ann, sams[1])
    assert "**Ann**, 🥈\xa0**Sam \\#3**" in (await ann.slash("history")).text


@pytest.mark.parametrize("locale", LOCALES)
async def test_nobody_passes_for_the_computer_or_a_former_player(club, mod, locale):
    say = speak(club, locale)
    computer, former = club.person(say("computer")), club.person(say("erased-player"))
    lobby = await club.lobby([computer], computers=1)
    assert bold(f"{computer.name} #1") in lobby.board.text
    assert bold(computer.name) in lobby.board.text
    await won(club, former, club.people[0])
    await club.backstage.services.people.privacy.erase(club.people[0].id)
    board = (await mod.slash("leaderboard")).text
    assert bold(f"{former.name} #2") in board and bold(f"{former.name} #3") in board


async def test_right_to_left_names_are_fenced_in_wherever_they_stand(club, mod):
    sarah, omar = club.person(SARAH), club.person(f"{OMAR}\u2069\u202e")
    lobby = await club.lobby([sarah, omar])
    assert fenced(OMAR) in lobby.board.options
    await club.backstage.moves.close(lobby.id, club.guild.id, "moderator")
    game = await club.finish([sarah, omar], game_with_places(1, 2))
    board, question = await mod.slash("leaderboard"), await mod.slash("admin void", table=game.id)
    assert f"{fenced(SARAH)}, {fenced(OMAR)}" in question.text
    for text in (
        *(game.board.text, board.text, *board.alt_texts, (await sarah.slash("history")).text),
        *await mod.suggestions("replay", "table"),
    ):
        assert fenced(SARAH) in text and fenced(OMAR) in text
        assert not re.search(f"[{SARAH}{OMAR}\u202e]", re.sub("\u2068.*?\u2069", "", text))


@pytest.mark.parametrize("locale", LOCALES)
async def test_the_text_says_who_the_pictures_player_2_is(club, mod, locale):
    say = speak(club, locale)
    ann, yamada, second = club.people[0], club.person(YAMADA), say("picture-player", number=2)
    club.env.bot.services.tables.factory.random = Stacked()
    await won(club, ann, yamada)
    assert f"**{YAMADA} ({second})**" in (await mod.slash("leaderboard")).text
    game = await club.start([ann, yamada, club.person(second)], "top-oder-flop")
    assert f"**{YAMADA} ({second})**" in game.board.text
    assert bold(f"{second} #3") in game.board.text and "**Ann**" in game.board.text
    await club.backstage.moves.close(game.id, club.guild.id, "moderator")
    game = await club.start([yamada, ann])
    assert f"**{YAMADA} ({say('piece-red')})**" in game.board.text


def test_any_names_come_out_different_in_text_and_in_pictures():
    random = Random(1)
    pool = ["Sam", "sam", "Sam #1", "Sam #2 #3", "Sam 🍌", "𝓢𝓪𝓶", "S\u200bam", SARAH, YAMADA, None]
    for _ in range(300):
        members = dict(enumerate(random.choices(pool, k=5), start=1))
        names = told_apart(members, words()).values()
        assert len({escaped(name) for name in names}) == 5
        assert len({legible(name, name).casefold() for name in names}) == 5


async def test_an_invited_namesake_is_told_from_the_host(club):
    host, guest = club.person("Sam"), club.person("Sam")
    lobby = (await club.lobby([host], first=guest)).board
    assert "**Sam \\#2** · host" in lobby.text and "✉️ **Sam \\#1**" in lobby.text
