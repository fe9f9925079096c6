"""No game is lost by accident: the bot asks which table is meant, and asks again after a change."""

from dataclasses import replace

import pytest

from bot.tables import facts
from tests.backstage import game_with_places
from tests.chat.moderating import LOCALES, speak, void
from tests.chat.nights import Night

AGAIN = "Something has changed since I asked"


def after(moves, players=2):
    record = game_with_places(*range(1, players + 1))
    return replace(record, moves=record.moves[:moves])


async def leave(person):
    return await person.click(await person.slash("leave"), "Yes, leave the game")


async def results(club):
    return await club.sql(
        "SELECT name, place, bananas, season_id IS NOT NULL"
        " FROM results JOIN members ON members.id = member_id ORDER BY name"
    )


@pytest.mark.parametrize("dm", [False, True])
@pytest.mark.slow
async def test_end_after_a_fast_game_asks_before_it_reaches_the_daily_one(club, dm):
    daily = await club.start(2, pace="daily")
    fast = await club.set_up(daily.people, game_with_places(1, 2), pace="fast")
    for person in daily.people:
        for command in ("end", "pause", "leave"):
            answer = await person.slash(command, dm=dm)
            assert f"This table is over: Top oder Flop · Table {fast.id}" in answer.text
            assert list(answer.buttons.values()) == [f"{command}:{daily.id}"]
    assert await club.sql("SELECT count(*) FROM seats WHERE CAST(votes AS TEXT) != '{}'") == [(0,)]


@pytest.mark.slow
async def test_end_in_a_rematch_needs_no_question(club):
    await club.finish(club.people[:2], game_with_places(1, 2))
    rematch = await club.start(2)
    for person in rematch.people:
        await person.slash("end")
    assert (await rematch.stored()).ending == "agreed"


async def test_a_practice_game_is_one_of_the_tables_that_can_be_meant(club):
    ann = club.people[0]
    await ann.slash("practice", game="top-banana")
    for command in ("leave", "end"):
        assert "Top Banana against Computer · Table 1" in (await ann.slash(command)).text
    lobby = await club.lobby([ann])
    choice = await ann.slash("leave")
    assert sorted(choice.buttons.values()) == ["leave:1", f"leave:{lobby.id}"]
    await ann.click(await ann.click(choice, "leave:1"), "Yes, leave the game")
    assert "This table is over" in (await ann.slash("leave")).text
    assert (await lobby.stored()).status == "lobby"


@pytest.mark.storage
@pytest.mark.parametrize("locale", LOCALES)
async def test_leaving_is_asked_again_once_it_costs_more(club, locale):
    ann, ben = club.people[:2]
    say, record = speak(club, locale, ann), after(6)
    game = await club.set_up([ann, ben], after(5))
    question = await ann.slash("leave")
    assert say("leave-too-short") in question.text
    await club.backstage.move(await game.stored(), record.moves[-1])

    again = await ann.click(question, say("button-give-up"))
    assert say("refused-changed") in again.text and say("leave-loss") in again.text
    assert (await game.stored()).status == "playing"
    await ann.click(again, say("button-give-up"))
    assert await results(club) == [("Ann", 2, 0, True), ("Ben", 1, 1, True)]


async def test_a_question_about_a_lobby_ends_no_game_and_nobody_elses_lobby(club):
    mod, (ann, _, cy) = club.person("Mod", moderator=True), club.people[:3]
    lobby = await club.lobby(2)
    by_host = await ann.click(lobby.board, "Cancel table")
    await cy.click(lobby.board, "Join")
    again = await ann.click(by_host, "Yes, cancel the table")
    assert AGAIN in again.text and "Cy" in again.text

    by_mod = await mod.slash("admin end-table", table=lobby.id)
    await ann.click(lobby.board, "Start")
    again = await mod.click(by_mod, "End the table")
    assert AGAIN in again.text and "The game is under way" in again.text
    assert (await lobby.stored()).status == "playing"
    await mod.click(again, "End the table")
    assert (await lobby.stored()).ending == "moderator"


async def test_cancelling_an_event_is_asked_again_once_it_has_begun(club):
    night = await Night.plan(club, 2)
    question = await night.organise("Cancel the event")
    await night.start()
    again = await night.host.click(question, question.ids("eventcancelnow:")[0])
    assert AGAIN in again.text and "Game 1 of 3" in again.text
    assert await club.sql("SELECT outcome FROM events") == [(None,)]


@pytest.mark.storage
async def test_whoever_left_is_last_when_the_others_agree_to_end(club):
    ann, ben, cy = people = club.people[:3]
    game = await club.set_up(people, after(9, players=3))
    await leave(cy)
    question = await ann.slash("end")
    assert "placed last" in question.text and "no bananas" in question.text
    await ann.click(question, "Yes, end the game")
    assert "first place shared" in game.board.text and "first place shared" in ben.dms[-1].text
    await ben.click(await ben.click(game.board, "Agree to end"), "Yes, end the game")

    assert await results(club) == [("Ann", 1, 0, True), ("Ben", 1, 0, True), ("Cy", 3, 0, True)]
    first, second, last = await club.sql("SELECT points FROM ratings ORDER BY member_id")
    assert first == second > (1000,) > last
    assert "share first place" in game.board.text and "pays no bananas" in game.board.text


async def test_an_agreed_end_of_a_game_that_would_not_count_has_no_result(club):
    ann, ben, cy = people = club.people[:3]
    game = await club.set_up(people, after(3, players=3))
    await leave(cy)
    await ann.slash("end")
    await ben.slash("end")
    assert ((await game.stored()).ending, await results(club)) == ("agreed", [])


async def test_a_request_to_end_with_no_result_lapses_when_it_would_give_one(club):
    ann, ben, cy = people = club.people[:3]
    game = await club.set_up(people, after(9, players=3))
    await ann.slash("end")
    elsewhere = await ben.at(club.guild.create_text_channel("room")).slash("end")
    await leave(cy)
    assert "For ending" not in game.board.text
    again = await ben.click(elsewhere, "Yes, end the game")
    assert AGAIN in again.text and "share first place" in again.text
    await ben.click(again, "Yes, end the game")
    assert (await game.stored()).status == "playing"


async def ask_to_call_time(night):
    panel = await night.organise()
    return await night.host.choose(panel, *panel.options)


@pytest.mark.slow
async def test_time_called_too_early_gives_no_points_and_no_title(club):
    night = await Night.begin(club, 4, games=1)
    question = await ask_to_call_time(night)
    assert "gives no points" in question.text
    answer = await night.host.click(question, "Yes, call time")
    (end,) = (each for each in night.people[0].dms if "Game over" in each.text)
    for screen in (answer, end):
        assert "no result and gives no points" in screen.text
    (poster,) = club.messages(last=1)
    assert "All games are played" in poster.text and "Winner" not in poster.text
    assert "🏆" not in (await night.people[0].slash("profile")).text
    assert "Doesn't count" in (await night.people[0].slash("history")).text
    assert await club.sql("SELECT place FROM seats") == [(None,)] * 4


async def test_calling_time_is_asked_again_once_the_game_would_be_scored(club):
    night = await Night.begin(club, 2, games=1)
    question, (table,) = await ask_to_call_time(night), await night.tables()
    for _ in range(6):
        table = await club.backstage.move(table, str(facts.state_of(table).legal_moves()[0]))
    again = await night.host.click(question, "Yes, call time")
    assert AGAIN in again.text and "scored as it stands" in again.text


@pytest.mark.storage
@pytest.mark.slow
async def test_a_game_that_gave_only_event_points_says_so_and_can_be_voided(club):
    night = await Night.begin(club, 2, games=1)
    (table,), (leaver, winner) = await night.tables(), night.people
    question = await leaver.slash("leave")
    assert "counts for the event's points" in question.text
    await leaver.click(question, "Yes, leave the game")
    assert f"Winner: {winner.name}" in night.poster.text
    assert "Counts for the event's points" in (await winner.slash("history")).text

    assert list((await night.host.suggestions("admin void", "table")).values()) == [table.id]
    await void(night.host, table)
    assert await club.sql("SELECT count(*) FROM event_entries WHERE won") == [(0,)]
