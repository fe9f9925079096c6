"""The one way to make a table."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Literal, NamedTuple, Self

from sqlalchemy.ext.asyncio import AsyncSession

from bot.games import GAMES
from bot.games.game import Deck
from bot.people.people import Actor
from bot.refusals import Refused
from bot.tables import facts
from bot.tables.change import Change
from bot.tables.lobby import seating
from bot.tables.lobby.seating import Player
from bot.tables.refusals import TableRefusal
from bot.tables.store import Store
from bot.tables.terms import Pace, Place, Source
from bot.tables.turns.finishing import why_unranked
from db.queries import people, tables
from db.queries.tables import Status
from db.schema import Table


class Where(NamedTuple):
    """A table's place, and its ids in Discord."""

    place: Place
    server_id: int | None = None
    channel_id: int | None = None  # its home
    board_channel_id: int | None = None  # where its board, rounds and calls are posted

    @classmethod
    def channel(cls, server_id: int | None, channel_id: int | None) -> Self:
        return cls(Place.CHANNEL, server_id, channel_id, channel_id)


@dataclass(frozen=True)
class SetUp:
    """What is played, and where."""

    game: str
    where: Where
    options: Mapping[str, object] = field(default_factory=dict)
    pace: Pace | Literal["untimed"] = Pace.NORMAL
    first: tuple[int, str] | None = None  # the id and name of the user who opens, if they join
    deck: Deck = ()  # shuffled at the deal, unless it is given
    thread: bool = False  # ask for one, whatever the server's setting
    for_fun: bool = False
    no_talk: bool = False

    @classmethod
    def like(cls, old: Table, pace: Pace) -> Self:
        """For the table that follows this one, in its home channel."""
        where = Where.channel(old.server_id, old.channel_id)
        options = facts.options_of(old)
        return cls(old.game, where, options, pace, for_fun=old.for_fun, no_talk=old.no_talk)


class TableFactory:
    """`random` draws the lots and shuffles the decks."""

    def __init__(self, store: Store, random: Random, tables_per_server: int) -> None:
        self._store, self.random, self._tables_per_server = store, random, tables_per_server

    async def create(
        self,
        session: AsyncSession,
        set_up: SetUp,
        players: Sequence[Player],
        source: Source,
        *,
        lobby: bool,
    ) -> Table:
        """In the caller's transaction, which holds the server's lock. Raises `Refused`.

        Without a lobby the game begins at once, with the seats in the order given.
        """
        table = await self._add_row(session, set_up, source)
        async with self._store.changing_loaded(session, table) as change:
            for player in players:
                await seating.seat(session, table, player)
                if lobby and isinstance(player.who, Actor):
                    change.touch(player.who.id)
            table.unranked = await why_unranked(change)
            if not lobby:
                self.deal(change)
        return table

    def deal(self, change: Change) -> None:
        """Begin the game, with the seats as they are numbered."""
        table, game = change.table, GAMES[change.table.game]
        if len(table.seats) not in game.seats:
            raise Refused(TableRefusal.TOO_FEW, least=game.seats[0])
        table.deck = json.dumps(
            json.loads(table.deck) or game.shuffle(len(table.seats), self.random)
        )
        table.status, table.started_at = Status.PLAYING, change.now
        if table.server and table.channel_id:
            table.server.last_channel_id = table.channel_id
        wants_thread = table.wants_thread or bool(table.server and table.server.wants_threads)
        table.wants_thread = wants_thread and table.board_channel_id == table.channel_id
        change.happened.dealt = True
        change.begin_turn()

    async def _add_row(self, session: AsyncSession, set_up: SetUp, source: Source) -> Table:
        server, server_id, now = None, set_up.where.server_id, self._store.clock()
        if server_id:
            server = await people.ensure_server(session, server_id)
            if server.erase_at:
                raise Refused(TableRefusal.SERVER_GONE)
            if len(await tables.open_on(session, server_id)) >= self._tables_per_server:
                raise Refused(TableRefusal.SERVER_FULL, limit=self._tables_per_server)
        first = set_up.first and await people.ensure_member(session, server_id, *set_up.first)
        table = Table(
            server=server,
            place=set_up.where.place,
            channel_id=set_up.where.channel_id,
            board_channel_id=set_up.where.board_channel_id,
            wants_thread=set_up.thread,
            source=source.name,
            source_id=source.id,
            game=set_up.game,
            options=json.dumps(GAMES[set_up.game].settle(set_up.options)),
            deck=json.dumps(set_up.deck),
            seed=self.random.getrandbits(48),
            pace=set_up.pace,
            for_fun=set_up.for_fun,
            no_talk=set_up.no_talk and GAMES[set_up.game].talk_notation is not None,
            first_id=first.id if first else None,
            status=Status.LOBBY,
            opened_at=now,
            waiting_since=now,
            seats=[],
            removed=[],
        )
        table.moves = []
        session.add(table)
        await session.flush()
        return table
