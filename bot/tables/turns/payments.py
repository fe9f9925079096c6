"""Paying ranked games: each exactly once, and in the order in which they ended."""

import asyncio
from contextlib import suppress

from bot.core import MemberCheck
from bot.refusals import Refused
from bot.tables import facts
from bot.tables.notices.news import readers
from bot.tables.store import Store
from bot.tables.turns import finishing
from db.queries import ledger
from db.schema import Debt, Season


class Payments:
    """Two processes may run it at once: a debt is deleted in the transaction that pays it."""

    def __init__(self, store: Store, is_member: MemberCheck) -> None:
        self._store, self._is_member = store, is_member

    async def pay(self, server_id: int) -> None:
        """The timer's job. Afterwards the server is owed nothing, but for a damaged table."""
        for debt in await self._store.database.query(ledger.debts, server_id):
            with suppress(Refused):
                await self._pay(debt)

    async def _pay(self, debt: Debt) -> None:
        users = readers(facts.still_playing(await self._store.read(debt.table_id)))
        verdicts = await asyncio.gather(*(self._is_member(debt.server_id, user) for user in users))
        outsiders = [user for user, is_member in zip(users, verdicts, strict=True) if not is_member]
        async with self._store.changing(debt.table_id) as change:
            if await ledger.take_debt(change.session, debt):
                season = await change.session.get_one(Season, debt.season_id)
                await finishing.pay(change, season, outsiders)
