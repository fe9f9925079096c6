"""People shut the bot out, or walk away."""

from bot.tables import facts
from tests.wire.players import Table, answer


def calls(club):
    return [message.pinged for message in club.messages() if message.pinged]


async def test_dms_close_and_open_again(club):
    game = await club.start(2, rounds=1, pace="relaxed")
    first = await game.on_turn()
    (second,) = set(game.people) - {first}
    second.close_dms()
    await game.play(1)
    await club.wait(seconds=20)
    assert calls(club) == [[second.id]]
    assert (await game.stored()).deadline

    club.env.backend.faults.clear()
    await club.wait(minutes=5)
    await game.play(2, dm=False)
    await club.wait(seconds=20)
    assert second.dms[-1].ids("move:")
    assert calls(club) == []
    await game.play()
    assert (await game.stored()).ending == "played-out"


async def test_someone_who_leaves_the_server_holds_nobody_up(club):
    game = await club.start(3, rounds=1, pace="fast")
    leaver = game.people[1]
    path = f"/channels/{leaver.actor.user.dm_channel.id}/*"
    club.env.inject_error("*", path, status=403, code=50278, times=None)
    club.guild.remove_member(leaver.actor)
    while person := await game.on_turn():
        await (club.wait(seconds=45) if person is leaver else person.move(person.hand))
    table = await game.stored()
    assert (table.ending, facts.seat_of(table, leaver.id).place) == ("played-out", 3)


async def test_the_next_player_starts_when_the_host_leaves_the_lobby(host, guild, channel, people):
    leaver = guild.create_member("Cy")
    table = await Table.open(channel, [leaver, *people], rounds=1)
    await answer(await table.press(leaver, "leave"))
    await table.press(people[0], "start")
    stored = await host.finish(table)
    assert {seat.member.name for seat in stored.seats} == {"Ann", "Ben"}
