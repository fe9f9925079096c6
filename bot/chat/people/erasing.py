"""The outbox's action that clears erased rows out of the database's files."""

import discord
from discord.utils import utcnow

from bot.chat.outbox.kinds import performs
from bot.chat.services import Services
from bot.people import erasure_cleanup
from db.schema import Message


@performs(erasure_cleanup.SCRUB)
async def scrub(client: discord.Client, services: Services, message: Message) -> None:
    await erasure_cleanup.scrub(services.core.database, utcnow())
