"""Evenings at which people do things at random. Who is there follows from what they were told."""

import re
from collections import Counter, defaultdict
from datetime import timedelta
from fractions import Fraction
from random import Random

import pytest

from tests.chat.nights import Night
from tests.sweeps import sized

STEPS = 24
# A break or a minute for latecomers, five for a warm-up, and ten to gather after an outage.
LONGEST_WAIT = timedelta(minutes=16)
RUNNING = "tables.status = 'playing' AND tables.paused_until IS NULL"
SEATS = "seats JOIN tables ON tables.id = table_id JOIN members ON members.id = member_id"


def names(text, label):
    """Those on a poster's line such as "Here (2): Ann, Ben", whose count must be right."""
    found = re.search(rf"^{label} \((\d+)\): (.*)", text, re.MULTILINE)
    listed = set(found[2].split(", ")) if found else set()
    assert len(listed) == (int(found[1]) if found else 0)
    return listed


class Evening:
    def __init__(self, night, random):
        self.night, self.club, self.random = night, night.club, random
        self.members = list(night.people)
        self.there, self.banned = set(), set()  # by name
        self.number, self.ready_since = 0, None

    async def run(self):
        steps = {
            self.arrive: 6,
            self.wait: 6,
            self.end_a_table: 4,
            self.warm_up: 3,
            self.leave: 1,
            self.withdraw: 1,
            self.ban: 0.7,
            self.edit: 1,
            self.restart: 0.7,
            self.organise: 0.6,
        }
        for step in self.random.choices(list(steps), list(steps.values()), k=STEPS):
            if await self.check_after(step):
                break
        for _ in range(60):
            if await self.check_after(self.carry_on):
                break
        await self.check_the_end()

    # What happens

    def anyone(self):
        return self.random.choice(self.members)

    async def arrive(self):
        person = self.random.choice(
            [p for p in self.members if p.name not in self.there] or self.members
        )
        asked = [each for each in person.dms if "I'm here" in each.buttons]
        message, label = (asked[-1], "I'm here") if asked else (self.night.poster, "Sign up")
        if label in message.buttons and "You are in" in (await person.click(message, label)).text:
            self.there.add(person.name)

    async def wait(self):
        await self.club.wait(seconds=self.random.choice((20, 60, 170, 280)))

    async def carry_on(self):
        if await self.night.tables():
            await self.night.play()
        else:
            await self.club.wait(minutes=4)

    async def end_a_table(self):
        if ids := await self.club.sql(f"SELECT id FROM tables WHERE {RUNNING} ORDER BY id"):
            (id,) = self.random.choice(ids)
            await self.night.end(await self.club.backstage.finder.table(id))

    async def warm_up(self):
        busy = "forfeit IS NULL AND status != 'over'"
        taken = {name for (name,) in await self.club.sql(f"SELECT name FROM {SEATS} WHERE {busy}")}
        free = [each for each in self.members if each.name not in taken]
        # In a wait each click moves the clock, and the lobby could give way between two.
        event, _ = await self.night.stored()
        is_about_to_start = event.delay and event.starts_at - self.club.env.now() < timedelta(
            minutes=3
        )
        if len(free) >= 2 and not is_about_to_start:
            sit_down = self.random.choice((self.club.start, self.club.start, self.club.lobby))
            await sit_down(self.random.sample(free, 2), pace="relaxed", rounds=1)

    async def leave(self):
        person = self.anyone()
        asked = await person.slash("leave")
        ways = asked.ids("giveup:", "giveupall:", "eventleave:")
        if ways and "withdrawn" in (await person.click(asked, self.random.choice(ways))).text:
            self.there.discard(person.name)

    async def withdraw(self):
        if "Withdraw" in self.night.poster.buttons:
            await (person := self.anyone()).click(self.night.poster, "Withdraw")
            self.there.discard(person.name)

    async def ban(self):
        if len(self.members) > 3:
            self.members.remove(person := self.anyone())
            self.banned.add(person.name)
            self.there.discard(person.name)
            self.club.guild.remove_member(person.actor)

    async def edit(self):
        panel = await self.night.organise()
        if not (scopes := panel.ids("eventchange:")):
            return
        panel = await self.night.host.click(panel, self.random.choice(scopes))
        if self.random.random() < 0.5:
            await self.night.set(
                panel, self.random.choice(("games", "size")), self.random.choice("23")
            )
            return
        minutes = self.random.choice((1, 9, 18))
        offered = await self.night.fill_in(panel, "Time…", f"in {minutes} minutes")
        for reading in offered.ids("eventmove:")[-1:]:
            offered = await self.night.host.click(offered, reading)
        if "already begun" in offered.text:  # the clock moves through the bot's short waits
            return
        assert offered.ids("eventset:")
        self.ready_since = None
        if minutes > 15:
            self.there.clear()  # they check in anew

    async def restart(self):
        minutes = self.random.choice((0, 3, 25))
        await self.club.restart(**{"minutes": minutes} if minutes else {})
        self.ready_since = None
        if minutes > 15:
            self.there -= self.asked("Are you here?")

    async def organise(self):
        panel = await self.night.organise()
        if "Start now" in panel.buttons:
            coming = names(self.night.poster.text, "Coming")
            if "At least" not in (await self.night.start()).text:
                self.there |= coming - self.banned
        elif "End tonight" in panel.buttons:
            asked = await self.night.host.click(panel, "End tonight")
            await self.night.host.click(asked, self.random.choice(asked.ids("eventendnow:")))

    # What must hold

    def asked(self, words):
        return {p.name for p in self.members for dm in p.dms if words in dm.notification}

    async def check_after(self, step):
        """Returns whether the date is over."""
        await step()
        event, _ = await self.night.stored()
        silent = self.asked("Still there?")
        await self.check_seats(event, self.there - silent)
        self.there -= silent
        if not event.ended_at:
            await self.check_screens(event)
        return bool(event.ended_at)

    async def check_seats(self, event, there):
        now = self.club.env.now()
        if event.number > self.number:
            seated = await self.played(event.number)
            assert seated <= self.there | self.banned
            assert len(there - seated) <= (event.size == 2) and len(seated) >= 2
            self.number = event.number
        assert len(there) < 2 or event.outcome != "too-few"
        if len(there) < 2 or now < event.date or event.ended_at or await self.night.tables():
            self.ready_since = None
        else:
            self.ready_since = self.ready_since or now
            assert now - self.ready_since <= LONGEST_WAIT
        live = f"forfeit IS NULL AND ({RUNNING} OR status = 'lobby')"
        seats = Counter(await self.club.sql(f"SELECT name FROM {SEATS} WHERE {live}"))
        assert set(seats.values()) <= {1}

    async def check_screens(self, event):
        poster, tables = self.night.poster.text, await self.night.seated()
        listing = (await self.night.host.slash("events")).text
        assert ("under way" in poster) == ("under way" in listing) == bool(tables)
        for words in (f"Game {event.number + 1} of", "Too few", "wait for another game"):
            assert (words in poster) == (words in listing)
        assert len([m for m in self.club.messages() if m.ids(f"organise:{event.id}")]) == 1

        shown = names(poster, "Here") | names(poster, "In the next game")
        awaited = names(poster, "Not here yet") | names(poster, "Waiting for")
        reminded = self.asked("Are you here?")
        assert tables or shown - self.banned == self.there
        assert not reminded & self.there
        assert awaited - self.banned <= reminded | self.asked("Still there?")
        assert "Too few" not in poster or len(shown) < 2
        assert ("wait for another game" in poster) == bool(names(poster, "Still in another game"))
        if tables and event.number < event.games and not event.outcome:
            assert all(name in poster for name in self.there - await self.played(event.number))

    async def played(self, number):
        game = f"SELECT table_id FROM event_tables WHERE number = {number}"
        rows = await self.club.sql(f"SELECT name FROM {SEATS} WHERE table_id IN ({game})")
        return {name for (name,) in rows}

    async def check_the_end(self):
        event, _ = await self.night.stored()
        *_, podium, following = (m for m in self.club.messages() if "games each" in m.text)
        assert event.ended_at and following.ids("signup:") == [f"signup:{event.id + 1}"]
        assert ("Called off" in podium.text) == (event.number == 0)
        assert await self.club.sql("SELECT id FROM tables WHERE paused_for IS NOT NULL") == []

        points = await self.points(event)
        rows = re.findall(r"\*\*(P\d\d)\*\* · (\d+) point", podium.text)
        assert {name: int(shown) for name, shown in rows} == {
            name: int(exact + Fraction(1, 2)) for name, exact in points.items()
        }
        crowned = re.findall(r"P\d\d", "".join(re.findall("👑.*", podium.text)))
        assert bool(crowned) == bool(points)
        assert all(points[name] == max(points.values()) for name in crowned)

    async def points(self, event):
        """By the manual, from the seats' places."""
        tables, games = defaultdict(dict), defaultdict(list)
        counted = "source = 'event' AND seats.place IS NOT NULL"
        query = f"SELECT table_id, name, seats.place FROM {SEATS} WHERE {counted}"
        for table_id, name, place in await self.club.sql(query):
            tables[table_id][name] = place
        for places in tables.values():
            for name, mine in places.items():
                beaten = sum(2 * (mine < other) + (mine == other) for other in places.values()) - 1
                games[name].append(Fraction(12 * beaten, len(places) - 1))
        rests = {each.member.name: len(each.sat_out) for each in event.entries}
        return {
            name: sum(scored) * (1 + Fraction(rests[name], len(scored)))
            for name, scored in games.items()
            if name not in self.banned
        }


@pytest.mark.slow
@pytest.mark.sweep
@pytest.mark.sqlite
@pytest.mark.parametrize("seed", range(1, 1 + sized(2, 40)))
async def test_whoever_is_there_plays_and_the_screens_and_standings_agree(club, seed):
    random = Random(seed)
    options = {"games": random.choice((2, 3)), "size": random.choice((2, 3, 4))}
    night = await Night.plan(
        club, start="in 16 minutes", pace="relaxed", repeat="weekly", **options
    )
    night.people = [club.person(f"P{number:02}") for number in range(6)]
    await night.press(night.people[: random.randint(1, 6)], "Sign up")
    await club.wait(minutes=random.choice((1, 12, 12)))
    await Evening(night, random).run()
