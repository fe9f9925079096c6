"""Messages that the outbox delivers by the token of a click."""

import pytest

pytestmark = pytest.mark.storage


async def tokens(club):
    return await club.sql("SELECT CAST(click AS TEXT) FROM messages WHERE click IS NOT NULL")


async def test_a_token_reaches_no_download_or_log_and_is_dropped_when_it_expires(club, caplog):
    ann = club.people[0]
    caplog.set_level("DEBUG", logger="bot")
    hand = await ann.slash("practice", game="top-banana")
    club.env.inject_error("PATCH", "/webhooks/*", status=503, times=2)
    click = ann.tap(hand, hand.ids("move:")[0])
    await club.env.settle()
    await club.wait(seconds=30)
    assert hand.now.ids("move:1:3:")
    assert click.token in str(await tokens(club))

    file = (await ann.click(await ann.slash("privacy"), "Download my data")).files["my-data.json"]
    assert click.token not in file.decode() + caplog.text
    await club.wait(minutes=15)
    assert await tokens(club) == []


async def test_a_dead_token_is_given_up_and_the_next_tap_shows_the_game(club):
    ann = club.people[0]
    hand = await ann.slash("practice", game="top-banana")
    club.env.inject_error("PATCH", "/webhooks/*", status=401, code=50027, times=1)
    await ann.move(hand)
    assert hand.now.text == hand.text and await tokens(club) == []
    assert (await ann.move(hand)).ids("move:1:3:")
