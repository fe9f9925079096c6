"""The outbox's action that clears erased rows out of the database's files."""

import discord

from bot.chat.outbox.kinds import performs
from bot.chat.services import Services
from bot.outbox.erasing import SCRUB
from db.schema import Message


@performs(SCRUB)
async def scrub(client: discord.Client, services: Services, message: Message) -> None:
    await services.leftovers.scrub()
