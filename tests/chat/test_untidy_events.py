"""What goes wrong on a real evening, and what organisers can do."""

import discord
import pytest
from simcord.backend.models import Overwrite

from bot.tables import facts
from tests.chat.nights import Night


async def test_the_start_is_shown_as_it_was_read_or_refused_with_its_cause(club):
    host, ann = club.person("Host", moderator=True), club.people[0]
    (label,) = offered = await host.suggestions("event top-banana", "start", "fri 20:00")
    assert label == "Friday, January 2, 2026, 20:00 (UTC)"
    assert "already passed" in str(await host.suggestions("event top-banana", "start", "<t:1>"))
    assert "two different" in (await host.slash("event top-banana", start="3/4/2026 20:00")).text
    assert "Manage Events" in (await ann.slash("event top-banana", start="fri 20:00")).text

    rights = discord.Permissions(manage_events=True)
    role = club.guild.create_role("hosts", permissions=rights)
    club.env.backend.add_member_role(club.guild.id, ann.id, role.id)
    await ann.slash("event top-oder-flop", start=offered[label], size=5, name="Films")
    listing = await club.people[1].slash("events")
    assert "Films" in listing.text and "<t:1767384000:F>" in listing.text
    shown = await club.people[1].click(listing, "Show")
    assert "Manage Events" in (await club.people[1].click(shown, "Organise")).text


async def test_a_server_has_at_most_twenty_events(club):
    night = await Night.plan(club)
    columns = "server_id, channel_id, game, options, pace, games, size, first_date, date, seed"
    columns += ", stage, number, starts_at"
    for _ in range(19):
        await club.sql(f"INSERT INTO events ({columns}) SELECT {columns} FROM events WHERE id = 1")
    assert "20 events" in (await night.host.slash("event top-banana", start="fri 20:00")).text
    assert "1 / 4" in (await night.host.slash("events")).buttons


async def test_it_is_mirrored_and_calls_the_ping_role(club):
    role = club.guild.create_role("players", mentionable=True)
    await club.backstage.services.people.servers.configure(club.guild.id, ping_role_id=role.id)
    night = await Night.plan(club, name="Friday")
    mirrors = club.env.backend.get_guild(club.guild.id).scheduled_events
    assert [each.name for each in mirrors.values()] == ["Friday"]
    (call,) = (each for each in club.messages() if f"<@&{role.id}>" in each.notification)
    assert "signed up" in (await club.people[0].click(call, "Sign up")).text
    await night.organise("Cancel the event", "Yes, cancel it")
    assert not mirrors and call.now is None
    assert "cancelled" in club.people[0].dms[-1].text


@pytest.mark.slow
async def test_the_banned_and_the_removed_hold_nobody_up(club):
    night = await Night.plan(club, 5)
    banned, removed, withdrawn, *_ = night.people
    club.guild.remove_member(banned.actor)
    await withdrawn.click(night.poster, "Withdraw")
    panel = await night.organise()
    record = night.host.tap(panel, panel.ids("eventremove:")[0], [str(removed.id)])
    await club.env.settle()
    await night.host.click(club.answer(record), "Yes, remove them")
    assert "removed you" in (await removed.click(night.poster, "Sign up")).text
    await night.start()
    assert list(map(sorted, await night.seated())) == [["P03", "P04"]]


@pytest.mark.slow
async def test_whoever_falls_silent_is_withdrawn_and_can_return(club):
    night = await Night.begin(club, 2)
    (table,) = await night.tables()
    silent, other = map(night.person_at, table.seats)
    await club.wait(minutes=3)
    await other.move(other.hand)
    await club.wait(minutes=3)
    (notice,) = (each for each in silent.dms if "Still there?" in each.notification)
    assert "1 signed up" in (await other.slash("events")).text
    assert "next game" in (await silent.click(notice, "I'm here")).text
    await club.wait(minutes=1)
    assert list(map(sorted, await night.seated())) == [["P00", "P01"]] and notice.now is None


@pytest.mark.parametrize("game", ["top-banana", "top-oder-flop"])
@pytest.mark.slow
async def test_calling_time_scores_a_table_as_it_stands(club, game):
    night = await Night.begin(club, 2, game=game, games=1)
    (table,) = await night.tables()
    while len(table.moves) < 6 or facts.state_of(table).places_so_far == (1, 1):
        move = club.random.choice(facts.state_of(table).legal_moves())
        table = await club.backstage.move(table, str(move))
    stood = facts.state_of(table).places_so_far
    panel = await night.organise()
    asked = await night.host.choose(panel, *panel.options)
    assert "scored as it stood" in (await night.host.click(asked, "Yes, call time")).text
    assert await club.sql("SELECT place FROM seats ORDER BY number") == [(p,) for p in stood]
    assert await club.sql("SELECT count(season_id) FROM results") == [(2,)]
    assert f"Winner: {table.seats[stood.index(1)].member.name}" in night.poster.text


@pytest.mark.slow
async def test_a_table_does_not_wait_for_someone_out_of_reach(club):
    night = await Night.begin(club, 3, pace="relaxed")
    (table,) = await night.tables()
    first, second, third = map(night.person_at, table.seats)
    second.close_dms()
    deny = discord.Permissions(send_messages_in_threads=True).value
    barred = Overwrite(target_id=club.env.bot.user.id, type=1, deny=deny)
    club.env.backend.set_overwrite(club.channel.id, barred)
    await first.move(first.hand)
    for minutes in (5, 5, 1):
        await club.wait(minutes=minutes)
    assert list(map(sorted, await night.seated())) == [sorted([first.name, third.name])]


@pytest.mark.slow
async def test_a_bot_that_was_down_gives_time_to_gather_again(club):
    night = await Night.plan(club, 3, start="in 10 minutes")
    await club.restart(minutes=40)
    assert "time to gather" in night.poster.text and await night.seated() == []
    for person in night.people[:2]:
        await person.click(person.dms[-1], "I'm here")
    await club.wait(minutes=10)
    assert list(map(sorted, await night.seated())) == [["P00", "P01"]]


async def test_a_bot_that_is_hours_late_calls_the_date_off(club):
    night = await Night.plan(club, 2, repeat="monthly")
    await club.restart(hours=4)
    assert "offline for hours" in night.people[0].dms[-1].text
    assert await club.sql("SELECT outcome FROM events ORDER BY id") == [("too-late",), (None,)]


@pytest.mark.slow
async def test_after_an_outage_between_games_people_gather_again(club):
    night = await Night.begin(club, 3)
    await night.play()
    await club.restart(minutes=40)
    assert "time to gather" in night.poster.text and await night.seated() == []
    await night.press(night.people[1:], "I'm here")
    await club.wait(minutes=10)
    assert list(map(sorted, await night.seated())) == [["P01", "P02"]]
    assert "Game 2 of 3" in night.poster.text


@pytest.mark.slow
async def test_a_server_without_room_for_all_its_tables_opens_none(club):
    club.settings.tables_per_server = 1
    await club.restart()
    await Night.begin(club, 4, size=2)
    assert "too many open tables" in club.messages()[-1].text
    assert await club.sql("SELECT id FROM tables") == []


async def test_an_event_ends_when_the_bot_is_removed(club):
    night = await Night.plan(club, 1, repeat="weekly")
    club.env.backend.emit("GUILD_DELETE", {"id": str(club.guild.id)})
    await club.env.settle()
    assert await club.sql("SELECT outcome FROM events") == [("place-gone",)]
    assert "removed from the server" in night.people[0].dms[-1].text


async def test_an_event_ends_with_its_channel_and_does_not_repeat(club):
    await Night.plan(club, 1, repeat="weekly")
    club.env.backend.delete_channel(club.channel.id)
    await club.wait(minutes=45)
    assert await club.sql("SELECT outcome FROM events") == [("place-gone",)]


@pytest.mark.parametrize(("locale", "label"), [("de", "Anmelden"), ("sv-SE", "Anmäl mig")])
async def test_the_poster_speaks_the_servers_language(club, locale, label):
    club.locales[club.guild.id] = locale
    night = await Night.plan(club)
    assert label in night.poster.buttons
