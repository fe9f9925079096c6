"""What is there before the newcomer comes: two seasons' games, and a lobby."""

from datetime import datetime, timedelta
from random import Random, SystemRandom

from bot.computer import Level, choose
from bot.demo.server import MODERATOR, Server
from bot.seasons.admin import SeasonAdmin
from bot.seasons.calendar import Cadence
from bot.tables import facts
from bot.tables.lobbies import Lobbies
from bot.tables.play import Play
from bot.tables.post import Post
from bot.tables.receipt import Receipt
from bot.tables.store import Store
from bot.tables.terms import Pace
from db.engine import Database
from db.schema import Table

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


class Tables:
    """The bot's own move path on its own database, but with a clock that can be turned back.

    The bot hears of these tables only when its timer next looks.
    """

    def __init__(self, database: Database, server: Server, now: datetime) -> None:
        self._server, self._present, self._now = server, now, now
        self._store = Store(database, lambda: self._now, lambda _: None, is_ours=lambda _: True)
        self._lobbies = Lobbies(self._store, Random(1), tables_per_server=1)

    async def play_the_past(self) -> None:
        """Without a word in Discord. The first game of this month ends last month's season."""
        season_admin = SeasonAdmin(self._store.database, self._store.clock, lambda: None)
        server_id = self._server.guild.id
        await season_admin.set_calendar(server_id, Cadence.MONTHLY)
        this_month = _first_of_month(self._present)
        last_month = _first_of_month(this_month - timedelta(days=1))
        for games, start, end in (
            (LAST_MONTH, last_month, this_month),
            (THIS_MONTH, this_month, self._present),
        ):
            for number, (game, names) in enumerate(games, start=1):
                self._now = start + (end - start) * number / (len(games) + 1)
                await self._play(game, *names.split())
        if crowning := await season_admin.next_crowning(server_id):
            await season_admin.report_crowning(crowning, announced=True, roles={}, done=True)

    async def open_lobby(self) -> None:
        """With computers and long turns, so that one person can play at leisure. A seat is free."""
        self._now, self._lobbies.random = self._present, SystemRandom()
        host = self._server.actors[MODERATOR]
        table = await self._open(BANANA, host.name, Pace.RELAXED, first=(host.id, host.name))
        for _ in range(2):
            await self._lobbies.add_computer(table.id, host.id)

    async def _open(
        self, game: str, host: str, pace: Pace, first: tuple[int, str] | None = None
    ) -> Table:
        return await self._lobbies.open(
            self._server.actors[host],
            server_id=self._server.guild.id,
            server_locale=self._server.locale,
            channel_id=self._server.channel.id,
            game=game,
            options={},
            pace=pace,
            first=first,
        )

    async def _play(self, game: str, host: str, *guests: str) -> None:
        table = await self._open(game, host, Pace.NORMAL)
        for guest in guests:
            await self._lobbies.join(table.id, self._server.actors[guest])
        await self._lobbies.start(table.id, self._server.actors[host].id)
        table, play = await self._store.read(table.id), Play(self._store)
        while (seat := facts.on_turn(table)) and seat.member:
            view, number = facts.state_of(table).seat_view(seat.number), len(table.moves)
            move = choose(game, view, Level.EASY, table.seed + number)
            table = await play.move(table.id, seat.member.user_id, number, move)
        await Post(self._store).report(_as_if_delivered(table))


def _as_if_delivered(table: Table) -> Receipt:
    """Or the bot would fill the channel and the DMs with old news."""
    receipt = Receipt.of(table)
    receipt.shown_revision, receipt.told_notice = table.revision, table.notice
    receipt.shown_rounds = len(facts.state_of(table).rounds)
    for seat in table.seats:
        receipt.mailboxes[seat.id].told_news = len(seat.news)
    return receipt


def _first_of_month(day: datetime) -> datetime:
    return day.replace(day=1, hour=0, minute=0, second=0, microsecond=0)
