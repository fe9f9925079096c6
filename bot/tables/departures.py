"""What becomes of the open tables of a person who is erased, or a server that removes the bot."""

from contextlib import suppress

from bot.refusals import Refused
from bot.tables.lobbies import Lobbies
from bot.tables.play import Play
from bot.tables.store import Store
from bot.tables.terms import Ending
from db import tables


class Departures:
    """`Privacy` and `Servers` call it."""

    def __init__(self, store: Store, lobbies: Lobbies, play: Play) -> None:
        self._store, self._lobbies, self._play = store, lobbies, play

    async def of_person(self, user_id: int) -> None:
        async with self._store.database.autocommit() as session:
            seated = await tables.seated_at(session, user_id)
        for table_id in seated:
            with suppress(Refused):
                await self._lobbies.leave(table_id, user_id)
            with suppress(Refused):
                await self._play.give_up(table_id, user_id)
            with suppress(Refused):
                async with self._store.changing(table_id):
                    pass  # its messages lose the name, even if the seat was lost before

    async def of_server(self, server_id: int) -> None:
        async with self._store.database.autocommit() as session:
            still_open = await tables.open_on(session, server_id)
            held = await tables.open_on(session, server_id, held=True)
        for table_id in (*still_open, *held):
            with suppress(Refused):
                await self._play.close(table_id, server_id, Ending.SERVER_GONE)
