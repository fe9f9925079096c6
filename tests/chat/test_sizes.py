"""The fullest tables, with the longest names, stay within Discord's limits in every language."""

from dataclasses import replace
from datetime import UTC, datetime
from io import BytesIO
from typing import NamedTuple
from zipfile import ZipFile

import pytest

from bot.chat.games import KITS
from bot.chat.games.kit import Pick
from bot.chat.seasons import screens as seasons
from bot.chat.seasons.history import history
from bot.chat.tables.screens import board, ending, hand, inbox, lists, news, replay
from bot.chat.ui.screen import GAP, TEXT_LIMIT, Download, Menu, Picture, render
from bot.games import GAMES
from bot.locales import LANGUAGES, words
from bot.seasons.leaderboards import Leaderboard, Title
from bot.tables import facts
from bot.tables.lobby.seating import TABLES_PER_PERSON
from bot.tables.terms import News, Vote
from db.queries.ledger import Payout
from db.queries.standings import Line, Scope
from db.schema import Member, Season
from tests.backstage import Backstage
from tests.games.builders import random_game

NOW = datetime(2026, 3, 1, tzinfo=UTC)
BIG_ID = 2**62
LONGEST = "*" * 32  # each of them is escaped


class Player(NamedTuple):
    id: int
    name: str = LONGEST


@pytest.fixture
def backstage(database):
    return Backstage(database, lambda: NOW)


def assert_within_limits(screen):
    """Without the cutting that `render` falls back on."""
    assert sum(len(e + GAP) for e in screen if isinstance(e, str)) <= TEXT_LIMIT, screen
    components, ids, parts = 1, [], [part for part in screen if part]
    for before, part in zip([None, *parts], parts, strict=False):
        components += not (isinstance(before, str) and isinstance(part, str))  # texts are joined
        if isinstance(part, list):
            components += len(part) + (len(part) - 1) // 5
            assert all(len(button.label) <= 38 for button in part), part
            ids += [button.id for button in part if button.id]
        elif isinstance(part, Menu):
            components += 1
            assert len(part.options) <= 25
            assert len(part.placeholder) <= 150
        elif isinstance(part, Picture):
            assert 0 < len(part.alt) <= 1024
        elif isinstance(part, Download):
            assert len(part.data) < 10 * 2**20
    assert components <= 40
    assert len(set(ids)) == len(ids)
    assert all(len(id) <= 100 - 10 for id in ids)  # with room for a long table number


async def assert_whole_as_a_classic_message(screen):
    message = await render([part for part in screen if not isinstance(part, Picture)])
    assert len(message.content) <= 2000
    texts = [part for part in screen if isinstance(part, str)]
    assert f"{message.content} {message.overflow}".split() == " ".join(texts).split()
    rows = message.view.to_components()
    assert len(rows) <= 5
    buttons = [button.label for part in screen if isinstance(part, list) for button in part]
    assert [button["label"] for row in rows for button in row["components"]] == buttons


def paths(table, seat, say, path=()):
    yield path
    view = facts.state_of(table).seat_view(seat.number)
    for row in KITS[table.game].choices(view, path, say).rows:
        for choice in row:
            if isinstance(choice, Pick):
                yield from paths(table, seat, say, choice.path)


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.slow
async def test_every_screen_of_the_fullest_table(backstage, name):
    game, languages = GAMES[name], [words(language) for language in LANGUAGES]
    options = {option.name: option.values[1] for option in game.options}
    record = random_game(name, game.seats[-1], seed=2, **options)
    people = [Player(BIG_ID + seat) for seat in range(record.players)]
    where = {"server_id": BIG_ID, "channel_id": BIG_ID}
    lobby = await backstage.open([Player(each.id + 9) for each in people], record, **where)
    table = await backstage.play(people, replace(record, moves=()), **where)

    for number, move in enumerate(record.moves):
        seat = facts.on_turn(table)
        table.trouble = "permissions view_channel send_messages_in_threads attach_files"
        for other in table.seats[1:]:
            other.votes = dict.fromkeys(Vote, number)
        say = languages[number % len(languages)]
        assert_within_limits(board.board(table, say, NOW))
        for path in paths(table, seat, say):
            refusal = say("refused-old-button")
            for look in hand.LOOKS:
                seat.hand = {"path": path, "look": look, "remark": refusal}
                screen = hand.hand(table, seat, say, NOW)
                assert_within_limits(screen)
                await assert_whole_as_a_classic_message(screen)
        waiting = table.seats[seat.number - 1]
        waiting.hand = {"look": hand.LOOKS[number % 2], "next_game": True}
        assert_within_limits(hand.hand(table, waiting, say, NOW))
        await assert_whole_as_a_classic_message(hand.hand(table, waiting, say, NOW))
        table = await backstage.move(table, move)

    (last,) = await backstage.finder.past_games(BIG_ID, 0, None, limit=1)
    (listed,) = await backstage.finder.listed([last.id])
    payouts = {(listed.id, seat.member_id): Payout(99, 1999, 999, 1) for seat in listed.seats}
    for say in languages:
        past = history([listed] * 5, BIG_ID, LONGEST, 2, 3, say, payouts=payouts)
        for screen in (
            board.channel_screen(lobby, say, NOW),
            board.round_result(table, 1, say),
            ending.end(table, say),
            ending.details(table, None, say),
            replay.replay(table, len(record.moves) - 1, say),
            replay.replay(table, len(record.moves), say),
            [*past[:-2], past[-1]],  # five real games would have five ids
        ):
            assert_within_limits(screen)
        await assert_whole_as_a_classic_message(news.by_dm(table, BIG_ID, News.END, 0, say))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.slow
async def test_a_persons_most_tables(backstage, language):
    record, say = random_game("top-oder-flop", 5, moves=0), words(language)
    tables = [
        await backstage.play(
            [Player(id) for id in range(1, 6)], record, channel_id=BIG_ID + channel
        )
        for channel in range(TABLES_PER_PERSON)
    ]
    for table in tables:
        table.id += 1_000_000
    assert_within_limits(lists.which_table(tables, "leave", 1, say, just_ended=tables[0]))
    for user_id in (1, 2):
        assert_within_limits(lists.my_tables(tables, user_id, say, NOW))
    for table in tables:
        table.pace = "daily"
        for seat in table.seats:
            seat.member.person.holiday_until = NOW.replace(day=9)
    assert_within_limits(lists.which_table(tables * 2, "leave", 1, say))
    assert_within_limits(inbox.watching(tables[0], say, NOW))
    await assert_whole_as_a_classic_message(inbox.digest(tables, 1, say, NOW))
    for mine in (1, lists.TABLES_A_PAGE):
        assert_within_limits(lists.my_tables(tables[:mine], 2, say, NOW, others=tables[mine:]))


@pytest.mark.parametrize("language", LANGUAGES)
def test_seasons_rules_and_help(language):
    say = words(language)
    season = Season(number=999, name="*" * 40, began_at=NOW, ended_at=NOW)
    lines = [Line(9999, at, at, LONGEST, 99999, 99999, 99999, 1999, 3) for at in range(11)]
    scope = Scope(1, 999, "top-oder-flop", by_rating=True)
    title = Title(season, [Member(name=LONGEST)] * 50, 99999)
    for screen in (
        seasons.leaderboard(
            Leaderboard(scope, season, 1, 999, lines[:3], lines[:10], lines[10]), say
        ),
        seasons.hall_of_fame(season, [title] * 99, 1, say),
        seasons.crowning(title, lines[:3], "role-too-high", say),
        *([say(f"{game}-rules-{page}"), say("rules-key")] for game in GAMES for page in (1, 2)),
        [say("help")],
        [say("privacy")],
    ):
        assert_within_limits(screen)


async def test_a_file_too_large_for_discord_is_zipped():
    rows = b"1,Ann,3\r\n" * 1_200_000
    ((name, data),) = (await render([Download("results.csv", rows)])).uploads.items()
    assert (name, len(data) < 10 * 2**20 < len(rows)) == ("results.csv.zip", True)
    assert ZipFile(BytesIO(data)).read("results.csv") == rows
