"""A thread for each table."""

from datetime import timedelta

import discord
import pytest

from bot.computer import Level
from bot.outbox import attempts
from bot.people.people import Actor
from bot.tables.creating import SetUp, Where
from bot.tables.delivery import TableDelivery
from bot.tables.lobby.seating import Player
from bot.tables.terms import Ending, Source
from db.engine import StorageError
from tests.club import Game
from tests.sweeps import sized

OPENING = "/channels/*/messages/*/threads"
TABLES = [("top-banana", 2), ("top-banana", 4), ("top-oder-flop", 2)]


@pytest.fixture
async def mod(club):
    mod = club.person("Mo", moderator=True)
    assert "each game: on" in (await mod.slash("admin threads")).text
    return mod


def thread_of(club):
    (thread,) = club.channel.threads
    return thread


def is_archived(club, thread):
    return club.env.backend.get_channel(thread.id).thread_metadata.archived


def requests_for_a_thread(club):
    return [each.path for each in club.env.http_requests if each.path.endswith("/threads")]


async def assert_plays_in_place(club, game, mod, reason):
    await game.play(1)
    (board,) = club.messages(game.channel)
    assert board.files and "to move" in board.text
    assert reason in (await mod.slash("admin settings")).text
    assert not await game.unsent()


@pytest.mark.slow
async def test_five_tables_leave_five_messages_in_the_channel(club, mod):
    for person in club.people:
        await club.start([person], computers=1)
    cards, threads = club.messages(), club.channel.threads
    assert [card.id for card in cards] == [thread.id for thread in threads] and len(cards) == 5
    for person, card, thread in zip(club.people, cards, threads, strict=True):
        assert person.name in card.text and "Playing" in card.text and not card.files
        (board,) = club.messages(thread)
        assert board.files and person.name in board.text


@pytest.mark.parametrize(("name", "players"), sized(TABLES[:1], TABLES))
@pytest.mark.sweep
@pytest.mark.slow
async def test_a_game_by_dm_leaves_a_card_and_an_archived_thread(club, mod, name, players):
    game = await club.start(players, name)
    set_up = len(club.counted_requests())
    await game.play()
    table, thread, (card,) = await game.stored(), thread_of(club), club.messages()
    assert (len(club.counted_requests()) - set_up) / len(table.moves) <= 2.5

    *rounds, end = club.messages(thread)
    assert len(rounds) == len(await club.sql("SELECT 1 FROM rounds")) - 1
    assert is_archived(club, thread) and not end.buttons
    assert any(part.get("url", "").endswith(f"{club.channel.id}/{card.id}") for part in end.parts)
    winner = next(seat.member.name for seat in table.seats if seat.place == 1)
    assert winner in card.text.partition("🥇")[2].partition("🥈")[0]
    assert list(card.buttons)[:3] == ["Rematch", "Details", "Replay"]
    assert (await game.people[0].click(card, "Replay")).files
    await game.people[0].click(card, "Rematch")
    assert (
        await club.env.bot.services.tables.finder.table(game.id + 1)
    ).channel_id == club.channel.id


@pytest.mark.storage
@pytest.mark.slow
async def test_calls_are_in_the_thread_and_come_home_if_it_is_deleted(club, mod):
    for person in club.people[:2]:
        person.close_dms()
    game = await club.start(2)
    thread, person = thread_of(club), await game.on_turn()
    assert [message.pinged for message in club.messages(thread)] == [[], [person.id]]
    posts = [each for each in club.env.http_requests if each.method == "POST"]
    assert sum(each.path == f"/channels/{club.channel.id}/messages" for each in posts) == 1

    await club.restart()
    await Game(club, game.id, thread, game.people).play(1, dm=False)
    club.env.backend.delete_channel(thread.id)
    await club.env.settle()
    board, call = club.messages()
    assert board.files and call.pinged == [(await game.on_turn()).id]
    assert "thread was deleted" in (await mod.slash("admin settings")).text
    await game.play(1, dm=False)
    assert len((await game.stored()).moves) == 2


async def test_a_deleted_lobby_or_card_is_posted_again(club, mod):
    game = await club.lobby(2)
    lobby = game.board
    click = game.people[0].tap(lobby, "Start")
    club.env.backend.delete_message(club.channel.id, lobby.id)
    await club.env.settle()
    (card,) = club.messages()
    assert click.responded and card.id == thread_of(club).id != lobby.id

    club.env.backend.delete_message(club.channel.id, card.id)
    await game.people[0].slash("board")
    (card,) = club.messages()
    assert any(part.get("url", "").endswith(str(thread_of(club).id)) for part in card.parts)


async def test_a_game_that_ends_before_its_thread_opens_is_archived_too(club, mod, monkeypatch):
    monkeypatch.setattr(attempts, "FIRST_RETRY", timedelta(minutes=1))
    club.env.inject_error("POST", OPENING, status=503)
    game = await club.start(2)
    assert (await game.on_turn()).hand and not club.channel.threads
    await club.backstage.moves.close(game.id, club.guild.id, Ending.MODERATOR)
    await club.restart()
    (card,), (end,) = club.messages(), club.messages(thread_of(club))
    assert "A moderator ended" in card.text and "A moderator ended" in end.text
    assert is_archived(club, thread_of(club))


async def test_a_deleted_channel_still_closes_the_table(club, mod):
    game = await club.start(2)
    for channel in (thread_of(club), club.channel):
        club.env.backend.delete_channel(channel.id)
    await club.env.settle()
    assert (await game.stored()).ending == "channel-gone" and not await game.unsent()


@pytest.mark.slow
async def test_the_card_follows_the_table_and_stays_in_its_place(club, mod):
    game = await club.start(3, pace="daily")
    (card,), thread = club.messages(), thread_of(club)
    await club.wait(hours=2)
    assert f"<#{thread.id}>" in (await game.people[0].slash("board")).text
    for person in game.people:
        await person.at(thread).slash("pause")
    assert "Paused" in card.now.text
    await mod.click(await mod.slash("admin end-table", table=game.id), "End the table")
    assert "A moderator ended" in card.now.text and is_archived(club, thread)
    assert len(club.messages()) == 1


@pytest.mark.slow
async def test_an_erased_name_leaves_the_card_though_the_seat_was_lost_before(club, mod):
    game = await club.start(3)
    ann, services = game.people[0], club.backstage.services
    await services.tables.play.give_up(game.id, ann.id)
    await club.restart()
    (card,) = club.messages()
    assert "**Ann** (out)" in card.text
    await ann.click(
        await ann.click(await ann.slash("privacy"), "Erase my data"), "Yes, erase everything"
    )
    assert "Ann" not in card.now.text


async def test_a_crash_after_the_thread_is_made_makes_no_second(club, mod, monkeypatch):
    async def crash(*_, **__):
        raise StorageError("the power is cut")

    game = await club.lobby(2)
    with monkeypatch.context() as patch:
        patch.setattr(TableDelivery, "thread_opened", crash)
        patch.setattr("bot.jobs.runner.SECONDS_AFTER_STORAGE_ERROR", 3600)
        await game.people[0].click(game.board, "Start")
        await club.env.bot.close()
    club.env.inject_error("POST", OPENING, status=400, code=160004)  # as Discord answers
    await club.restart()
    first, second = requests_for_a_thread(club)
    assert first == second and len(club.messages()) == 1
    (board,) = club.messages(thread_of(club))
    assert board.files


@pytest.mark.parametrize("permission", ["create_public_threads", "send_messages_in_threads"])
async def test_without_a_permission_it_plays_in_place(club, mod, permission):
    denied = {club.guild.default_role: discord.PermissionOverwrite(**{permission: False})}
    channel = club.guild.create_text_channel("strict", overwrites=denied)
    await club.env.settle()
    assert "here get no thread" in (await mod.at(channel).slash("admin settings")).text
    game = await club.start([person.at(channel) for person in club.people[:2]])
    await assert_plays_in_place(club, game, mod, f"<#{channel.id}>. I need the permissions")
    assert not requests_for_a_thread(club)


async def test_in_a_thread_it_plays_in_place(club, mod):
    club.env.backend.create_thread(club.channel.id, "chat", mod.id)
    await club.env.settle()
    game = await club.start([person.at(thread_of(club)) for person in club.people[:2]])
    await assert_plays_in_place(club, game, mod, "inside a thread, a forum post")


async def test_at_the_limit_it_plays_in_place_and_the_next_game_tries_again(club, mod):
    club.env.inject_error("POST", OPENING, status=400, code=160006)
    await assert_plays_in_place(club, await club.start(2), mod, "Discord's limit")
    await club.start(club.people[2:4])
    assert club.messages(thread_of(club))
    assert "⚠️" not in (await mod.slash("admin settings")).text


@pytest.mark.slow
async def test_the_board_does_not_wait_long_for_a_thread(club, mod):
    club.env.inject_error("POST", OPENING, status=503, times=None)
    game = await club.start(2)
    await assert_plays_in_place(club, game, mod, "did not open it")
    assert len(requests_for_a_thread(club)) == 3


@pytest.mark.storage
async def test_a_set_up_gets_a_thread_though_the_server_has_turned_them_off(club, mod):
    ann, ben, cy, *_ = club.people
    assert "each game: off" in (await mod.slash("admin threads", enabled=False)).text
    await club.start([ann, ben])
    assert club.channel.threads == []

    set_up = SetUp("top-banana", Where.channel(club.guild.id, club.channel.id), thread=True)
    players = [Player(Actor(cy.id, cy.name, "en-US")), Player(Level.EASY)]
    async with club.env.bot.database.writing(club.guild.id) as session:
        await club.backstage.services.tables.factory.create(
            session, set_up, players, Source("night"), lobby=False
        )
    await club.restart()
    _, card = club.messages()
    assert "Cy" in card.text and club.messages(thread_of(club))[0].files
