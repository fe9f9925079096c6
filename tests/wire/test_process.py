"""`topbanana run`, from its login to its exit."""

import asyncio

from tests.wire.players import Table


async def test_both_games_are_played_to_the_end(standin, process, guild, channel, people):
    banana = await Table.start(channel, people, "top-banana", rounds=1)
    flop = await Table.start(guild.create_channel(), people, "top-oder-flop")
    await asyncio.gather(banana.play(dm=False), flop.play())
    assert banana.shows("The game is over.")
    assert flop.shows("The big reveal") or flop.shows("The game is over.")
    for table in (banana, flop):
        assert list(table.made) == list(range(len(table.made)))
    assert standin.missed == []
    assert await process.stop() == 0
    assert not any(
        secret in "".join(process.log) for secret in (standin.token, *standin.interactions)
    )
