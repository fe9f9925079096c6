"""An event in a club, and its people."""

from dataclasses import dataclass

from bot.events import facts
from bot.tables import facts as table_facts
from bot.tables.terms import Mover
from bot.tables.turns.moves import make_move
from tests.club import Club, Person

LINK = ("signup:", "organise:", "eventranks:")


@dataclass
class Night:
    club: Club
    id: int
    host: Person
    people: list

    @classmethod
    async def plan(cls, club, people=0, game="top-banana", start="in 60 minutes", **options):
        """With this many people signed up."""
        host = club.person("Host", moderator=True)
        if game == "top-banana":
            options.setdefault("rounds", 1)
        answer = await host.slash(f"event {game}", start=start, **options)
        assert "It's on" in answer.text
        ((id,),) = await club.sql("SELECT max(id) FROM events")
        night = cls(club, id, host, [club.person(f"P{number:02}") for number in range(people)])
        await night.press(night.people, "Sign up")
        return night

    @classmethod
    async def begin(cls, club, people, **options):
        night = await cls.plan(club, people, **options)
        await night.start()
        return night

    @property
    def poster(self):
        mine = (m for m in self.club.newest_first(self.club.channel) if not m.notification)
        return next(m for m in mine if any(id.split(":")[1] == str(self.id) for id in m.ids(*LINK)))

    async def press(self, people, label):
        """All at once."""
        poster = self.poster
        for person in people:
            person.tap(poster, label)
        await self.club.env.settle()

    async def organise(self, *labels):
        screen = await self.host.click(self.poster, "Organise")
        for label in labels:
            screen = await self.host.click(screen, label)
        return screen

    async def start(self):
        """By **Start now**, however early it is."""
        screen = await self.organise("Start now")
        sure = screen.ids("eventstartnow:")
        return await self.host.click(screen, sure[0]) if sure else screen

    async def fill_in(self, screen, label, text):
        """Open that button's form as the organiser, and send it with this text."""
        actor = self.host.actor
        (message,) = (m for m in self.club.channel.history(viewer=actor) if m.id == screen.id)
        await actor.submit_modal(await actor.click(message, label=label), {"text": text})
        return self.club.answer(next(reversed(self.club.env.backend.interactions.values())))

    async def move(self, typed, which="Change…"):
        """To the first reading of that time."""
        offered = await self.fill_in(await self.organise(which), "Time…", typed)
        return await self.host.click(offered, offered.ids("eventmove:")[0])

    async def set(self, screen, name, value):
        (menu,) = (id for id in screen.ids("eventset:") if id.endswith(f":{name}"))
        return await self.host.click(screen, menu, [str(value)])

    async def end(self, table):
        """Play any table to its end: backstage, but for the last move of a person."""
        store, random = self.club.backstage.services.tables.store, self.club.random
        async with store.changing(table.id) as change:
            table = change.table
            state, moves = table_facts.state_of(table), []
            while state.turn is not None:
                moves.append((table.seats[state.turn], str(random.choice(state.legal_moves()))))
                state = state.play(moves[-1][1])
            while moves and moves[-1][0].forfeit:
                moves.pop()
            for seat, move in moves[:-1]:
                await make_move(
                    change, seat, move, Mover.COMPUTER if seat.forfeit else Mover.PERSON
                )
        for seat, move in moves[-1:]:
            number = table_facts.turn_number(table)
            person = self.person_at(seat)
            is_member = person.id in self.club.guild.member_ids()
            person.tap(
                self.poster if is_member else person.dms[-1], f"move:{table.id}:{number}:{move}"
            )
        await self.club.env.settle()

    async def play(self):
        """Every table to its end."""
        for table in await self.tables():
            await self.end(table)

    async def stored(self):
        return await self.club.env.bot.services.events.store.read(self.id)

    async def tables(self):
        """Those that are playing."""
        _, sittings = await self.stored()
        finder = self.club.env.bot.services.tables.finder
        return [await finder.table(each.table_id) for each in facts.playing(sittings)]

    async def seated(self):
        return [[seat.member.name for seat in table.seats] for table in await self.tables()]

    def person_at(self, seat):
        return next(each for each in self.people if each.id == seat.member.user_id)
