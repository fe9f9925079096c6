"""The real bot on the wire, in the test's own process, where it starts quickly."""

import asyncio

from bot.app import create_bot
from tests.backstage import unsent
from tests.patience import PATIENCE, until
from tests.wire.checks import is_level


class Host:
    def __init__(self, standin, settings):
        self.standin = standin
        addresses = {"discord_api_url": standin.api_url, "discord_gateway_url": standin.gateway_url}
        self.settings = settings.model_copy(update=addresses)

    async def start(self):
        self.bot = create_bot(self.settings)
        self.bot._connection.guild_ready_timeout = 0.05  # not 2 seconds
        await self.bot.login(self.standin.token)
        self._connection = asyncio.create_task(self.bot.connect())
        await asyncio.wait_for(self.bot.wait_until_ready(), PATIENCE)

    async def stop(self):
        self._connection.cancel()
        await asyncio.wait([self._connection])
        await self.bot.close()

    async def stored(self, table, when=lambda stored: True):
        """The table in the database, as soon as `when` holds of it."""
        return await until(lambda: self.bot.services.tables.finder.table(table.id), when)

    async def unsent(self, table, when=lambda unsent: True):
        """Its messages that Discord is behind with, as soon as `when` holds of them."""
        return await until(lambda: unsent(self.bot.database, table.id), when)

    async def failed(self, table):
        await self.unsent(table, when=lambda unsent: any(each.failures for each in unsent))

    async def delivered(self, table):
        await self.unsent(table, when=lambda unsent: not unsent)
        return await self.stored(table)

    async def finish(self, table, *, dm=True):
        """Play on. The game must end on one true board, with just the moves that were confirmed."""
        await table.play(dm=dm)
        stored = await self.delivered(table)
        assert stored.ending == "played-out"
        assert {move.number: move.notation for move in stored.moves} == table.made
        assert is_level(table.board, stored), table.board.text
        assert [e for e in table.channel.messages if e.buttons and table.is_named_in(e)] == [
            table.board
        ]
        return stored


async def told(table, person, words):
    """Wait for the DMs about this table that say so."""
    return await table.until(lambda: [each for each in table.dms(person) if words in each.text])
