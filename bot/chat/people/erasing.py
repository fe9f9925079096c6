"""The outbox's action that clears erased rows out of the database's files."""

import discord
from discord.utils import utcnow

from bot.chat.outbox.kinds import performs
from bot.chat.services import Services
from bot.outbox import erasing
from db.schema import Message


@performs(erasing.SCRUB)
async def scrub(client: discord.Client, services: Services, message: Message) -> None:
    await erasing.scrub(services.store.database, utcnow())
