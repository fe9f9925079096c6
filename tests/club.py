"""A simulated server, and people who use the real bot in it through commands and buttons."""

from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from itertools import islice
from random import Random

import discord
from simcord import Env, MemberActor
from simcord.backend import serializers
from simcord.interactions import base_payload
from sqlalchemy import text

from bot.app import create_bot
from bot.demo.simulator import hurry, set_clock, skip_waits
from bot.tables import facts
from bot.tables.turns import timing
from db.engine import Database
from tests.backstage import Backstage, unsent
from tests.patience import PATIENCE
from tests.seen import BUTTON, SELECT, Seen

NAMES = ("Ann", "Ben", "Cy", "Di", "Ed")
SILENT = discord.MessageFlags.suppress_notifications.flag
START = datetime(2026, 1, 1, tzinfo=UTC)


@asynccontextmanager
async def simulation(settings, start_time=START):
    """The bot in SimCord, where time passes only when it is told to."""
    env = Env(create_bot(settings), settle_timeout=PATIENCE)
    set_clock(env, start_time)
    hurry(env)
    skip_waits(env)
    await env.start()
    try:
        yield env
    finally:
        await env.bot.close()
        await env.shutdown()
    env.raise_errors()


class Person:
    def __init__(self, club, actor, channel):
        self.club, self.actor, self.channel = club, actor, channel
        self.id, self.name = actor.id, actor.name

    def at(self, channel):
        """The same person, using another channel, perhaps of another server."""
        guild, user = channel.guild, self.actor.user
        is_member = user.id in guild.member_ids()
        actor = MemberActor(self.club.env, guild, user) if is_member else guild.add_member(user)
        return Person(self.club, actor, channel)

    async def slash(self, command, /, *, dm=False, **options):
        """Returns the bot's answer."""
        options = {key: getattr(value, "actor", value) for key, value in options.items()}
        if dm:
            await self.actor.user.slash(command, **options)
        else:
            await self.actor.slash(self.channel, command, **options)
        return self.club.answer(next(reversed(self.club.env.backend.interactions.values())))

    async def suggestions(self, command, option, typed=""):
        choices = await self.actor.autocomplete(self.channel, command, option, typed)
        return {choice["name"]: choice["value"] for choice in choices}

    def tap(self, message, control, values=None):
        """Send a click without waiting, even on a message that has changed since."""
        backend = self.club.env.backend
        data = {"custom_id": message.buttons.get(control, control), "component_type": BUTTON}
        if values:
            data |= {"component_type": SELECT, "values": values}
        record, payload = base_payload(
            backend,
            type=3,
            channel_id=message.channel_id,
            guild_id=backend.get_channel(message.channel_id).guild_id,
            user_id=self.id,
            data=data,
        )
        record.source_message_id = message.id
        payload["message"] = dict(serializers.message_payload(backend, message.stored))
        backend.emit("INTERACTION_CREATE", payload)
        return record

    async def click(self, message, control, values=None):
        """Press a button, by label or id. Returns the bot's answer, or the message as it is now."""
        assert values or control in message.buttons or control in message.ids(""), message
        record = self.tap(message, control, values)
        await self.club.env.settle()
        return self.club.answer(record)

    async def choose(self, message, label):
        menu, value = message.options[label]
        return await self.click(message, menu, [value])

    @property
    def dms(self):
        """Without the ephemeral ones."""
        return self.club.messages(self.actor.user.dm_channel)

    @property
    def private(self):
        """Their DMs, and what only they see in any channel. Oldest first."""
        backend, dm_id = self.club.env.backend, self.actor.user.dm_channel.id
        stored = (each for channel in backend.messages.values() for each in channel.values())
        theirs = [
            each
            for each in stored
            if each.channel_id == dm_id or (each.is_ephemeral and each.visible_to(self.id))
        ]
        return [Seen(self.club.env, each) for each in sorted(theirs, key=lambda each: each.id)]

    @property
    def notifications(self):
        """The messages that were ever sent to their DMs aloud, or that pinged them."""
        dm = f"/channels/{self.actor.user.dm_channel.id}/messages"
        posts = (e for e in self.club.env.http_requests if e.method == "POST" and e.json)
        return [
            each.json
            for each in posts
            if (each.path == dm and not each.json.get("flags", 0) & SILENT)
            or str(self.id) in map(str, each.json.get("allowed_mentions", {}).get("users", ()))
        ]

    @property
    def hands(self):
        return [each for each in self.private if each.ids("look:")]

    @property
    def hand(self):
        """The newest that asks for a move, if any does."""
        return next((each for each in self.hands[::-1] if each.ids("move:", "pick:")), None)

    async def move(self, hand):
        """Tap through a hand to some move. Returns the bot's answer."""
        while not hand.ids("move:"):
            hand = await self.click(hand, self.club.random.choice(hand.ids("pick:")))
        return await self.click(hand, self.club.random.choice(hand.ids("move:")))

    async def play(self, hand, move):
        """Tap through a hand to the move of this notation."""
        for word in move.split()[:2]:
            if picks := [id for id in hand.ids("pick:") if id.endswith(f":{word}")]:
                hand = await self.click(hand, picks[0])
        (control,) = (id for id in hand.ids("move:") if id.endswith(f":{move}"))
        return await self.click(hand, control)

    def close_dms(self, code=50007):
        path = f"/channels/{self.actor.user.dm_channel.id}/messages"
        self.club.env.inject_error("POST", path, status=403, code=code, times=None)


@dataclass
class Game:
    """One table and its people."""

    club: "Club"
    id: int
    channel: object
    people: list

    @property
    def board(self):
        """The table's newest message in its channel that is not a call to a player."""
        marks = (f"rematch:{self.id}", "rules:", "skip:")
        for message in self.club.newest_first(self.channel):
            mine = any(id.split(":")[1:2] == [str(self.id)] for id in message.ids(""))
            if mine and message.ids(*marks):
                return message
        return self.club.messages(self.channel, last=1)[0]

    async def details(self):
        """The text behind the ending's button."""
        return (await self.people[0].click(self.board, f"details:{self.id}")).text

    async def stored(self):
        return await self.club.env.bot.services.tables.finder.table(self.id)

    async def unsent(self):
        return await unsent(self.club.env.bot.database, self.id)

    async def on_turn(self):
        """The person to move, or None once the game is over."""
        seat = facts.on_turn(await self.stored())
        return seat and next(each for each in self.people if each.id == seat.member.user_id)

    async def hand_of(self, person, *, dm=True):
        """In the channel, **My hand** is pressed only if they have no current one there."""
        hand = next(iter(self.hands_of(person)[::-1]), None)
        if dm:
            return hand
        present = f"look:{self.id}:{facts.turn_number(await self.stored())}:"
        if hand and hand.ephemeral and hand.ids(present):
            return hand
        return await person.click(self.board, f"hand:{self.id}")

    def hands_of(self, person):
        return [each for each in person.hands if each.ids(f"look:{self.id}:")]

    async def play(self, moves=1000, *, dm=True):
        """Make this many random moves, or play to the end."""
        for _ in range(moves):
            person = await self.on_turn()
            if person is None:
                return
            await person.move(await self.hand_of(person, dm=dm))

    async def miss(self, turns=1):
        """Let the time run out, with any quiet seconds before the notice."""
        for _ in range(turns):
            table = await self.stored()
            deadline = table.deadline or timing.time_runs_out(table, self.club.env.now())
            await self.club.wait(seconds=(deadline - self.club.env.now()).total_seconds())

    async def play_moves(self, *moves):
        for move in moves:
            person = await self.on_turn()
            await person.play(await self.hand_of(person), move)


class Club:
    def __init__(self, env, settings, server_id=None):
        self.env, self.settings, self.random = env, settings, Random(1)
        self.locales = {}  # by the id of a user or a server
        self._tell_locales()
        self.guild = env.create_guild("Family", id=server_id)
        self.channel = self.guild.create_text_channel("games")
        self.backstage = Backstage(Database(settings.database_url), env.now)
        self.people = [self.person(name) for name in NAMES]
        env.bot.services.tables.factory.random = self.random

    async def close(self):
        await self.backstage.database.close()

    def person(self, name, *, moderator=False):
        rights = discord.Permissions(manage_guild=True)
        roles = [self.guild.create_role("mods", permissions=rights)] if moderator else []
        member = self.guild.add_member(self.env.create_user(name), roles=roles)
        return Person(self, member, self.channel)

    async def lobby(self, people, game="top-banana", computers=0, **options):
        """`people` is a list, or how many."""
        host, *guests = people = self.people[:people] if isinstance(people, int) else people
        await host.slash(f"play {game}", **options)
        lobby = next(each for each in self.newest_first(host.channel) if each.ids("join:"))
        table = Game(self, int(lobby.ids("join:")[0].split(":")[1]), host.channel, people)
        for guest in guests:
            await guest.click(lobby, f"join:{table.id}")
        for _ in range(computers):
            await host.click(table.board, f"computer:{table.id}")
        return table

    async def start(self, people, game="top-banana", computers=0, **options):
        table = await self.lobby(people, game, computers, **options)
        if table.board.ids("start:"):  # a full daily table has begun already
            await table.people[0].click(table.board, f"start:{table.id}")
        return table

    async def set_up(self, people, record, **table):
        """A game that has already had the record's moves, with these people in seat order."""
        channel = people[0].channel
        where = {"server_id": channel.guild.id, "channel_id": channel.id}
        stored = await self.backstage.play(people, record, **where, **table)
        return Game(self, stored.id, channel, people)

    async def finish(self, people, record):
        """Play the record, its last move through Discord."""
        game = await self.set_up(people, replace(record, moves=record.moves[:-1]))
        person = await game.on_turn()
        await person.play(await person.slash("hand"), record.moves[-1])
        return game

    async def wait(self, **time):
        await self.env.advance_time(timedelta(**time).total_seconds())

    async def restart(self, **downtime):
        await self.env.bot.close()
        if downtime:
            await self.wait(**downtime)
        await self.env.restart_bot(create_bot(self.settings))
        self.env.bot.services.tables.factory.random = self.random

    async def sql(self, statement, **values):
        """Straight to the database. Returns any rows."""
        async with self.env.bot.database.writing() as session:
            result = await session.execute(text(statement), values)
            return [tuple(row) for row in result] if result.returns_rows else None

    def newest_first(self, channel):
        for stored in reversed(self.env.backend.messages.get(channel.id, {}).values()):
            if not stored.is_ephemeral:
                yield Seen(self.env, stored)

    def messages(self, channel=None, *, last=None):
        """Oldest first, without the ephemeral ones."""
        return list(islice(self.newest_first(channel or self.channel), last))[::-1]

    def answer(self, interaction):
        assert interaction.responded, "the bot did not acknowledge"
        standing = self.env.backend.messages.get(interaction.channel_id, {})
        ids = [interaction.source_message_id, interaction.message_id, *interaction.followup_ids]
        found = [standing[id] for id in ids if id in standing]
        return Seen(self.env, found[-1]) if found else None

    def counted_requests(self):
        """Those that count against Discord's global limit."""
        exempt = ("/interactions/", "/webhooks/")
        return [each for each in self.env.http_requests if not each.path.startswith(exempt)]

    def _tell_locales(self):
        emit = self.env.backend.emit

        def emit_with_locales(event, payload):
            if event == "INTERACTION_CREATE":
                user = payload.get("user") or payload["member"]["user"]
                payload["locale"] = self.locales.get(int(user["id"]), "en-US")
                if "guild_id" in payload:
                    payload["guild_locale"] = self.locales.get(int(payload["guild_id"]), "en-US")
            emit(event, payload)

        self.env.backend.emit = emit_with_locales
