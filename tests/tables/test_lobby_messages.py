"""Every message about a lobby, challenge, invitation or rematch, against every way it can end."""

from contextlib import suppress
from datetime import UTC, datetime, timedelta
from itertools import product
from random import Random

import pytest

from bot.chat.core.client import import_features
from bot.chat.outbox.kinds import RENDERERS
from bot.chat.ui.screen import Picture
from bot.computer import Level
from bot.outbox.messages import Messages, Owner
from bot.outbox.recording import Event
from bot.outbox.wanted import key_of
from bot.people.people import Actor
from bot.refusals import Refused
from bot.tables import facts
from bot.tables.change import Happened
from bot.tables.creating import SetUp, Where
from bot.tables.lobby.lobbies import Guest
from bot.tables.terms import Ending, Kind, News, Notice, Pace
from bot.tables.wanted import wanted
from db.queries import outbox
from db.schema import TABLE_OWNER, Message, Person
from tests.backstage import Backstage
from tests.games.builders import random_game
from tests.sweeps import sized

GAME = "top-banana"
TO_THE_HOST = {Notice.NOT_COMING, Notice.JOINED}
LOBBY_CONTROLS = {"join", "accept", "turndown", "uninvite", "start", "cancel", "invite", "forfun"}


class Story:
    """One lobby on a server of its own, and five people who do what they like to it."""

    def __init__(self, database, number):
        self.now, self.random, self.server = (
            datetime(2026, 1, 1, tzinfo=UTC),
            Random(number),
            number,
        )
        self.backstage = Backstage(database, lambda: self.now)
        self.services, self.tables = self.backstage.services, self.backstage.services.tables
        self.people = [Actor(10 * number + n, f"P{n}", "en-US") for n in range(5)]
        self.shown, self.rows, self.table = {}, [], None

    async def open(self, source, pace):
        lobbies, (host, guest, *_) = self.tables.lobbies, self.people
        await self.services.people.servers.configure(self.server, ping_role_id=7)
        self.set_up = SetUp(GAME, Where.channel(self.server, self.server), pace=pace)
        if source == "rematch":
            where = {"server_id": self.server, "channel_id": self.server, "pace": pace}
            old = await self.backstage.play(self.people[:3], random_game(GAME, 3, moves=0), **where)
            await self.tables.play.close(old.id, self.server, Ending.MODERATOR)
            table, _ = await lobbies.rematch(old.id, host)
        else:
            challenged = Guest(guest.id, guest.name) if source == "challenge" else None
            table = await lobbies.open(host, self.set_up, None, challenged)
        self.id = table.id

    @property
    def host(self):
        return facts.host_of(self.table).member.user_id

    @property
    def guest(self):
        """Someone who is invited, if anyone is."""
        invited = [each.guest.user_id for each in self.table.invitations]
        return self.random.choice([p for p in self.people if p.id in invited] or self.people[1:])

    def steps(self):
        lobbies, asking, id, host = self.tables.lobbies, self.tables.invitations, self.id, self.host
        anyone, seat = self.random.choice(self.people), self.random.choice(self.table.seats)
        return [
            *[lambda: lobbies.join(id, anyone)] * 3,
            *[lambda: asking.invite(id, host, Guest(anyone.id, anyone.name))] * 3,
            lambda: lobbies.leave(id, anyone.id),
            lambda: lobbies.remove(id, host, self.table.seats[1:] and self.table.seats[-1].id),
            lambda: lobbies.add_computer(id, host),
            lambda: lobbies.set_level(id, host, seat.id, Level.HARD),
            lambda: lobbies.choose_piece(id, host, "green"),
            lambda: lobbies.set_closed(id, host, not self.table.closed),
            *[lambda: lobbies.set_for_fun(id, host, not self.table.for_fun)] * 2,
            *[lambda: asking.call_role(id, host)] * 2,
            self.look_away,
            *(self.accept, self.decline, self.decline, self.withdraw, self.lapse, self.erase_guest),
        ]

    async def accept(self):
        await self.tables.lobbies.join(self.id, self.guest)

    async def decline(self):
        await self.tables.invitations.decline(self.id, self.guest.id)

    async def withdraw(self):
        for each in self.table.invitations:
            await self.tables.invitations.withdraw(self.id, self.host, each.guest_id)

    async def lapse(self):
        self.now = max([self.now, *(each.due_at for each in self.table.invitations)])
        await self.tables.invitations.attend(self.id)

    async def erase_guest(self):
        await self.tables.invitations.forget(self.random.choice(self.people[1:3]).id)

    async def make_daily(self):
        await self.do(self.lapse)
        await self.tables.invitations.make_daily(self.id, self.people[0])

    async def start(self):
        await self.do(lambda: self.tables.lobbies.add_computer(self.id, self.host))
        await self.tables.lobbies.start(self.id, self.host)

    async def cancel(self):
        await self.tables.lobbies.cancel(self.id, self.host, facts.line_up(self.table))

    async def all_leave(self):
        for person in self.people:
            await self.do(lambda id=person.id: self.tables.lobbies.leave(self.id, id))

    async def time_out(self):
        self.now += timedelta(days=3)
        await self.do(self.look_away)
        async with self.tables.store.changing(self.id) as change:
            await self.tables.lobbies.time_out(change)

    async def look_away(self):
        async with self.tables.store.changing(self.id) as change:
            if change.table.quiet:
                await self.tables.lobbies.time_out(change)

    async def moderator(self):
        await self.tables.play.close(self.id, self.server, Ending.MODERATOR)

    async def server_gone(self):
        await self.tables.play.close(self.id, self.server, Ending.SERVER_GONE)

    async def channel_gone(self):
        async with self.backstage.database.writing(self.server) as session:
            messages = await Messages.load(
                session, Owner(TABLE_OWNER, self.id, self.server), self.now
            )
            await self.tables.delivery.hear(messages, messages.find(Kind.BOARD)[0], Event.GONE)

    async def do(self, step):
        self.now += timedelta(minutes=self.random.choice([0, 3]))
        with suppress(Refused):
            await step()
        await self.check()

    async def screen(self, want):
        message = Message(owner_id=self.id, kind=want.kind, subject=want.subject, keep=True)
        message.channel_id = want.channel_id
        message.person = None if want.channel_id else Person(id=(want.people or [0])[0])
        draft = await RENDERERS[want.kind](self.services, message)
        return [part for part in draft.screen if part and not isinstance(part, Picture)]

    async def check(self):
        before, stood, shown = self.table, {row.kind for row in self.rows}, self.shown
        self.table = table = await self.tables.finder.table(self.id)
        rows = await self.backstage.database.query(outbox.of_owner, TABLE_OWNER, self.id)
        self.rows = [row for row in rows if row.keep and not row.withdrawn]
        stands, wants = {row.kind for row in self.rows}, wanted(table, Happened())
        assert {key_of(row) for row in self.rows} <= {want.key for want in wants}
        if table.started_at:
            assert not {want.kind for want in wants} & set(Notice)
            return

        # None is stale: whatever changes its screen gets it edited. A removal is only a record.
        wants = [want for want in wants if want.kind != News.REMOVED]
        self.shown = {want.key: (want.digest, await self.screen(want)) for want in wants}
        for key, (digest, screen) in self.shown.items():
            if key in shown and shown[key][0] == digest:
                assert shown[key][1] == screen, key
            self.check_buttons(key[0], screen)

        # None vanishes while it has something to say.
        assert Kind.BOARD in stands or table.ending in (Ending.CHANNEL_GONE, Ending.SERVER_GONE)
        invited = {row.subject for row in self.rows if row.kind == Notice.INVITATION}
        assert invited == {each.guest_id for each in table.invitations}
        if table.status == "lobby" and before and self.host == facts.host_of(before).member.user_id:
            if Notice.NOT_COMING in stood and facts.not_coming(table):
                assert stands & TO_THE_HOST
            if Notice.JOINED in stood and len(facts.people_at(table)) > 1:
                assert stands & TO_THE_HOST
        assert len(stands & TO_THE_HOST) <= 1

    def check_buttons(self, kind, screen):
        table, rows = self.table, (part for part in screen if isinstance(part, list))
        offered = {button.id.split(":")[0] for row in rows for button in row if button.id}
        if table.ending:
            assert not offered & LOBBY_CONTROLS, (kind, table.ending)
        assert "makedaily" not in offered or table.ending == Ending.UNANSWERED
        if kind in TO_THE_HOST and not table.ending:
            assert ("start" in offered) == (len(table.seats) > 1)
        if kind == Notice.NOT_COMING and not facts.is_rematch(table):
            assert any(word in str(screen) for word in ("declined", "didn't answer"))
        if kind == Notice.JOINED:
            assert len(facts.people_at(table)) > 1
        if kind == Notice.ROLE_CALL:
            assert facts.free_seats(table) and not table.closed


OF_ANY = ("start", "cancel", "all_leave", "time_out", "moderator", "server_gone", "channel_gone")
OF_A_CHALLENGE = ("accept", "decline", "withdraw", "lapse", "make_daily", "erase_guest")


@pytest.mark.sweep
@pytest.mark.slow
async def test_no_message_is_stale_and_none_vanishes_however_a_lobby_ends(database):
    import_features()
    cases = [
        *product(("play", "rematch"), OF_ANY),
        *product(["challenge"], (*OF_ANY[1:], *OF_A_CHALLENGE)),
    ]
    endings, kinds = set(), set()
    for number, (source, ending) in enumerate(cases * sized(1, 20), start=1):
        story = Story(database, number)
        is_daily = ending != "make_daily" and story.random.random() < 0.3
        await story.open(source, Pace.DAILY if is_daily else Pace.NORMAL)
        await story.check()
        if source == "challenge":
            await story.do(lambda it=story: it.tables.lobbies.set_for_fun(it.id, it.host, True))
        for _ in range(0 if source == "challenge" else 10):
            if story.table.status == "lobby":
                await story.do(story.random.choice(story.steps()))
                kinds |= {row.kind for row in story.rows}
        if story.table.status == "lobby":
            await story.do(getattr(story, ending))
        endings.add(story.table.ending)
    assert kinds >= set(Notice)
    assert endings == {
        *(None, "cancelled", "empty", "idle", "moderator", "server-gone", "channel-gone"),
        *("declined", "unanswered", "made-daily"),
    }
