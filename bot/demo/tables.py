"""What is there before the newcomer comes: past games, a lobby, a game to watch, an event."""

from datetime import datetime, timedelta
from random import Random, SystemRandom

from sqlalchemy import delete

from bot.app import create_services
from bot.computer import Level, choose
from bot.demo.server import MODERATOR, Server
from bot.events.dates import Plan
from bot.games import GAMES
from bot.seasons.calendar import Cadence
from bot.settings import Settings
from bot.tables import facts
from bot.tables.creating import SetUp, Where
from bot.tables.lobby.seating import Player
from bot.tables.terms import PLAY, Pace, Source
from bot.tables.turns.talk import speaker_mark
from db.engine import Database
from db.schema import Message, Table

BANANA, FLOP = "top-banana", "top-oder-flop"
LAST_MONTH = (
    (BANANA, "Ann Cleo"),
    (FLOP, "Cleo Ben Elsa"),
    (BANANA, "Dev Ann"),
)
THIS_MONTH = (
    (BANANA, "Elsa Ann"),
    (FLOP, "Ann Ben Cleo Dev Elsa"),
    (BANANA, "Ben Ann"),
    (FLOP, "Dev Ann Cleo"),
    (BANANA, "Ann Ben Cleo"),
)
WATCHED, MOVES_SO_FAR = (FLOP, "Dev Elsa"), 6
SAID_SO_FAR = "claim A >= 6", "promise sink A"  # by seat
AT_THE_EVENT, EVENT_STARTS_IN = "Ben Cleo Dev", timedelta(minutes=14)


class Tables:
    """The bot's own move path on its own database, but with a clock that can be turned back.

    The bot hears of these tables only when its timer next looks.
    """

    def __init__(self, settings: Settings, server: Server, now: datetime) -> None:
        self._server, self._present, self._now = server, now, now
        self._place = Where.channel(server.guild.id, server.channel.id)
        self._database = Database(settings.database_url)
        self._services = create_services(self._database, lambda: self._now, settings)

    async def close(self) -> None:
        await self._database.close()

    async def play_the_past(self) -> None:
        """Without a word in Discord. The first game of this month ends last month's season."""
        services, server_id = self._services, self._server.guild.id
        services.tables.factory.random = Random(1)
        await services.people.servers.configure(server_id, locale=self._server.locale)
        await services.seasons.admin.set_calendar(server_id, Cadence.MONTHLY)
        this_month = _first_of_month(self._present)
        last_month = _first_of_month(this_month - timedelta(days=1))
        for games, start, end in (
            (LAST_MONTH, last_month, this_month),
            (THIS_MONTH, this_month, self._present),
        ):
            for number, (game, names) in enumerate(games, start=1):
                self._now = start + (end - start) * number / (len(games) + 1)
                await self._play(SetUp(game, self._place), names)
        async with self._database.writing() as session:
            await session.execute(delete(Message))  # or the bot would post all that old news
        self._now, services.tables.factory.random = self._present, SystemRandom()
        await services.people.servers.configure(server_id, wants_threads=True)

    async def open_lobby(self) -> None:
        """With computers, so that one person can play. A seat is free.

        A `daily` table leaves its players free for `/play` and `/challenge` in the same channel.
        """
        host = self._server.actors[MODERATOR]
        set_up = SetUp(BANANA, self._place, pace=Pace.DAILY, first=(host.id, host.name))
        await self._create(set_up, [Player(host), *[Player(Level.EASY)] * 2], lobby=True)

    async def begin_a_game_to_watch(self) -> None:
        game, names = WATCHED
        table = await self._play(SetUp(game, self._place, pace=Pace.DAILY), names, MOVES_SO_FAR)
        for seat, words in zip(table.seats, SAID_SO_FAR, strict=True):
            assert seat.member
            mark = speaker_mark(table, seat)
            await self._services.tables.talk.say(table.id, seat.member.user_id, mark, words)

    async def announce_an_event(self) -> None:
        """Two short games. Its check-in is open, and the others are here."""
        server, options = self._server, GAMES[BANANA].settle({"rounds": 1})
        plan = Plan(
            server_id=server.guild.id,
            channel_id=server.channel.id,
            name=None,
            game=BANANA,
            options=options,
            pace=Pace.NORMAL,
            games=2,
            size=4,
            repeat=None,
            first_date=self._now + EVENT_STARTS_IN,
        )
        event = await self._services.events.organising.create(plan, server.locale)
        for name in AT_THE_EVENT.split():
            await self._services.events.sign_ups.sign_up(event.id, server.actors[name])

    async def _create(self, set_up: SetUp, players: list[Player], *, lobby: bool) -> Table:
        async with self._database.writing(self._place.server_id) as session:
            return await self._services.tables.factory.create(
                session, set_up, players, Source(PLAY), lobby=lobby
            )

    async def _play(self, set_up: SetUp, names: str, moves: int | None = None) -> Table:
        """That many moves, or to the end."""
        game, players = set_up.game, [Player(self._server.actors[name]) for name in names.split()]
        table = await self._create(set_up, players, lobby=False)
        while (seat := facts.on_turn(table)) and seat.member and len(table.moves) != moves:
            number = len(table.moves)
            move = choose(game, facts.seat_view(table, seat), Level.EASY, table.seed + number)
            table = await self._services.tables.play.move(
                table.id, seat.member.user_id, number, move
            )
        await self._services.tables.payments.pay(self._server.guild.id)
        return table


def _first_of_month(day: datetime) -> datetime:
    return day.replace(day=1, hour=0, minute=0, second=0, microsecond=0)
