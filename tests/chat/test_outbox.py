"""Making and ending tables, and the outbox that tells Discord."""

from dataclasses import replace

import pytest
from sqlalchemy import Engine, event
from sqlalchemy.exc import OperationalError

from bot.chat.core.controls import on_click
from bot.chat.outbox import kinds
from bot.chat.outbox.kinds import Draft, renders
from bot.computer import Level
from bot.games.record import Record
from bot.outbox.messages import Messages, Owner
from bot.outbox.wanted import Fallback, Post, Wanted
from bot.tables.lobby.seating import Player
from tests.backstage import game_with_places
from tests.club import Game

pytestmark = pytest.mark.storage

ONE_ROUND = Record("top-banana", 2, {"rounds": 1})


async def test_a_move_that_fails_after_its_row_was_added_stores_nothing(club):
    game = await club.start(2)
    person, statements = await game.on_turn(), []

    def fail_after_the_move(connection, cursor, statement, *_):
        if any(each.startswith("INSERT INTO moves") for each in statements):
            statements.clear()
            raise OperationalError(statement, None, OSError("the disk is full"))
        statements.append(statement)

    event.listen(Engine, "before_cursor_execute", fail_after_the_move)
    try:
        answer = await person.move(person.hand)
    finally:
        event.remove(Engine, "before_cursor_execute", fail_after_the_move)
    assert "Your move was not made" in answer.text
    assert await club.sql("SELECT * FROM moves") == []
    assert "Your move is made" in (await person.move(person.hand)).text


@pytest.mark.slow
async def test_a_table_without_a_server_is_played_by_dm_and_counts_for_nothing(club):
    ann = club.people[0]
    for _ in range(2):
        players = [ann, Player(Level.EASY)]
        table = await club.backstage.play(players, ONE_ROUND, server_id=None, channel_id=None)
        await club.restart()
        game = Game(club, table.id, None, [ann])
        await game.play()
        assert (await game.stored()).ending == "played-out"
    assert list(ann.dms[-1].buttons)[:2] == ["Details", "Replay"]
    assert "None" not in ann.dms[-1].text
    assert (await ann.click(ann.dms[-1], "Replay")).files
    assert not any("Table" in each.text for each in club.messages())
    assert await club.sql("SELECT server_id FROM members") == [(None,)]
    assert await club.sql("SELECT * FROM results") == []


async def test_a_board_may_be_elsewhere_than_its_tables_home(club):
    ann, ben = club.people[:2]
    room = club.guild.create_text_channel("room")
    game = await club.set_up([ann, ben], ONE_ROUND, board_channel_id=room.id)
    ben.close_dms()
    await club.restart()
    await game.play(1)
    board, call = club.messages(room)
    assert (club.messages(), "to move" in board.text, call.pinged) == ([], True, [ben.id])
    assert "already sit at a table in this channel" in (await ann.slash("play top-banana")).text


@pytest.mark.slow
async def test_every_kind_of_ending_is_heard_once_inside_its_transaction(club, errors_logged):
    heard = []

    async def listen(change):
        assert change.session.in_transaction()
        heard.append((change.table.source, change.table.ending))

    club.env.bot.services.tables.store.ending_listeners.append(listen)
    ann, ben = club.people[:2]
    played = await club.finish([ann, ben], game_with_places(1, 2))
    await ann.click(played.board, "Rematch")
    await club.wait(minutes=30)
    await (await club.start(2, pace="fast")).miss(3)
    await ann.click((await club.lobby(1)).board, "Cancel table")
    room = club.guild.create_text_channel("room")
    await club.lobby([ann.at(room)])
    club.env.backend.delete_channel(room.id)
    await club.env.settle()
    damaged = await club.set_up([ann, ben], replace(ONE_ROUND, moves=("1u",)))
    await club.sql("UPDATE moves SET notation = 'a,b' WHERE table_id = :id", id=damaged.id)
    for person in damaged.people:
        await person.slash("end")
    errors_logged.clear()
    assert heard == [
        ("play", "played-out"),
        ("rematch", "idle"),
        *(("play", ending) for ending in ("abandoned", "cancelled", "channel-gone", "damaged")),
    ]


@pytest.mark.slow
async def test_a_new_kind_of_message_needs_only_a_renderer(club, monkeypatch):
    monkeypatch.setitem(kinds.RENDERERS, "greeting", None)  # so that it is taken out afterwards
    del kinds.RENDERERS["greeting"]

    @renders("greeting")
    async def greet(services, message):
        return Draft([f"Greeting {message.subject}"])

    ann, ben = club.people[:2]
    await club.set_up([ann, ben], game_with_places(1, 2))
    ben.close_dms()
    async with club.backstage.database.writing(club.guild.id) as session:
        messages = await Messages.load(session, Owner("party", 1, club.guild.id), club.env.now())
        for number, person in enumerate((ann, ben, ann), start=1):
            greeting = Wanted("greeting", number, people=[person.id], post=Post.ONCE)
            await messages.post(replace(greeting, fallback=Fallback("greeting", club.channel.id)))
    await club.restart()
    greetings = [
        [each.text for each in place if "Greeting" in each.text]
        for place in (ann.dms, club.messages())
    ]
    assert greetings == [["Greeting 1", "Greeting 3"], ["Greeting 2"]]
    assert await club.sql("SELECT * FROM messages WHERE owner = 'party'") == []


@pytest.mark.parametrize("decorator", [on_click("move"), renders("board")])
async def test_a_control_or_a_kind_of_message_is_registered_once(env, decorator):
    with pytest.raises(ValueError, match=r"'move' has a handler|'board' is taken"):
        decorator(print)
