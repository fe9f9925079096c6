"""Many daily games: sharing a channel, the inbox, Next game, and the digest."""

import pytest

from bot.chat.core.failures import Code
from bot.chat.tables.screens import lists
from bot.locales import words
from bot.tables.finder import urgency
from bot.tables.lobby.seating import DAILY_TABLES_PER_PERSON
from tests.chat.slow import UNPLAYED, daily_games, on_another_server


def hands(*games):
    return [f"hand:{game.id}" for game in games]


def digests(messages):
    return [each for each in messages if "waiting for you" in each.notification]


@pytest.mark.slow
async def test_daily_games_share_a_channel_and_commands_ask_which(club):
    ann, ben = club.people[:2]
    games = [await club.start(2, pace=pace, first=ann) for pace in ("daily", "daily", "normal")]
    assert "Only daily games can share" in (await ann.slash("play top-banana")).text
    for command in ("hand", "board", "pause", "end", "leave"):
        choice = await ben.slash(command)
        assert sorted(choice.buttons.values()) == [f"{command}:{game.id}" for game in games]
    await ben.click(await ben.click(choice, f"leave:{games[1].id}"), "Yes, leave the game")
    assert [(await game.stored()).status for game in games] == ["playing", "over", "playing"]


@pytest.mark.slow
async def test_four_dozen_daily_tables_can_all_be_chosen_and_leave_room_for_a_fast_one(club):
    ann = club.people[0]
    where = {"server_id": club.guild.id, "channel_id": club.channel.id, "pace": "daily"}
    for _ in range(DAILY_TABLES_PER_PERSON):
        await club.backstage.open([ann], UNPLAYED, **where)
    await club.sql("DELETE FROM messages")  # drawing them all would take long
    assert "48 daily tables" in (await ann.slash("play top-banana", pace="daily")).text
    choice = await ann.slash("leave")
    offered = choice.ids("leave:")
    while "▶" in choice.buttons:
        choice = await ann.click(choice, "▶")
        offered += choice.ids("leave:")
    assert len(set(offered)) == DAILY_TABLES_PER_PERSON
    assert "Your table is open" in (await ann.slash("play top-banana")).text


@pytest.mark.storage
@pytest.mark.slow
async def test_the_inbox_has_all_servers_by_urgency_and_next_game_goes_through_it(club):
    ann, ben = club.people[:2]
    away = on_another_server(club, ann, ben)
    his, first, second, third = await daily_games(
        club, [ben, ann], [ann, ben], away, [ann, ben], minutes_apart=10
    )
    fast = await club.start([ann, ben], first=ann)
    await fast.play(2)
    inbox = await ann.slash("tables", dm=True)
    assert inbox.ids("hand:") == hands(fast, first, second, third, his)
    assert "4 games are waiting for you" in inbox.text
    assert (await ann.slash("tables")).ids("hand:") == hands(fast, first, third, his)

    before = len(club.counted_requests())
    note = await ann.move(ann.hand)
    assert len(club.counted_requests()) - before == 1  # the board
    await club.restart()
    for game in (first, second, third):
        offer, hand = note, await ann.click(note, "Next game")
        assert f"Table {game.id}" in hand.text
        note = await ann.move(hand)
    assert "Next game" not in note.buttons
    assert "No game is waiting" in (await ann.click(offer, "Next game")).text


@pytest.mark.slow
async def test_next_game_stays_on_its_server_and_finds_someone_without_dms(club):
    ann, ben = club.people[:2]
    await ann.slash("preferences", dms=False)
    _, first, second = await daily_games(club, on_another_server(club, ann, ben), *[[ann, ben]] * 2)
    note = await ann.move(await first.hand_of(ann, dm=False))
    hand = await ann.click(note, "Next game")
    assert f"Table {second.id}" in hand.text
    assert "Next game" not in (await ann.move(hand)).buttons


async def test_a_game_without_a_clock_comes_last_even_on_ones_turn(club):
    ann, ben = club.people[:2]
    untimed = await club.backstage.play([ann, ben], UNPLAYED, server_id=None, channel_id=None)
    untimed.pace = "untimed"
    lobby = await club.backstage.open([ann], UNPLAYED)
    tables = sorted([untimed, lobby], key=lambda table: urgency(table, ann.id))
    *_, last, _, _ = lists.my_tables(tables, ann.id, words(), club.env.now())
    assert f"Table {untimed.id}" in last and "whenever you like" in last


@pytest.mark.parametrize("minutes_apart", [0, 90])
@pytest.mark.slow
async def test_reminders_from_two_servers_are_one_digest(club, minutes_apart):
    ann, ben = club.people[:2]
    pairs = [ann, ben], on_another_server(club, ann, ben), [ann, ben]
    games = await daily_games(club, *pairs, minutes_apart=minutes_apart)
    before = [each.id for each in ann.dms]
    await club.wait(minutes=20 * 60 - 3 * minutes_apart)
    await club.restart()
    await club.wait(hours=3, minutes=30)
    (digest,) = (each for each in ann.dms if each.id not in before)
    assert digest.notification.startswith("⏰ 3 games are waiting for you.")
    assert digest.ids("hand:") == hands(*games)
    note = await ann.move(await ann.click(digest, "Next game"))
    while "Next game" in note.buttons:
        note = await ann.move(await ann.click(note, "Next game"))
    assert digest.now is None and ann.hand is None


@pytest.mark.slow
async def test_a_turn_with_much_time_left_gets_its_own_reminder_later(club):
    ann, ben = club.people[:2]
    early, late = await daily_games(club, [ann, ben], [ann, ben], minutes_apart=10 * 60)
    (digest,) = digests(ann.dms)
    await ann.move(await ann.click(digest, f"hand:{early.id}"))
    await club.wait(hours=10)
    _, hand = ann.dms
    assert "still your turn" in hand.text and f"Table {late.id}" in hand.text


@pytest.mark.parametrize("dms", ["off", "closed", "quarantined"])
@pytest.mark.slow
async def test_without_dms_the_digest_is_one_mention_on_each_server(club, dms):
    ann, ben = club.people[:2]
    if dms == "off":
        await ann.slash("preferences", dms=False)
    else:
        ann.close_dms(Code.QUARANTINED if dms == "quarantined" else Code.DMS_CLOSED)
    away = on_another_server(club, ann, ben)
    await daily_games(club, *[[ann, ben]] * 3, *[away] * 2, minutes_apart=5)
    channels = {club.channel: 3, away[0].channel: 2}
    before = {each.id for channel in channels for each in club.messages(channel)}
    await club.wait(hours=22)
    for channel, count in channels.items():
        (mention,) = (each for each in club.messages(channel) if each.id not in before)
        assert mention.pinged == [ann.id] and f"{count} games are waiting" in mention.text
    assert (await ann.click(mention, "Next game")).ids("move:")
