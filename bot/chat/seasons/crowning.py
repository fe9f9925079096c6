"""A crowning in Discord: where it can go, and what it says."""

from contextlib import suppress

import discord

from bot.chat.core import Services
from bot.chat.core.channels import spare_channels
from bot.chat.outbox.kinds import Draft, performs, renders
from bot.chat.seasons import screens
from bot.chat.ui.text import words_for
from bot.seasons.crowning import CROWNING, PLACE, Crowning
from db.schema import Message


@performs(PLACE)
async def place(client: discord.Client, services: Services, message: Message) -> None:
    if found := await services.seasons.crownings.crowning(message.owner_id, message.subject or 0):
        names = await _fresh_names(client, found)
        await client.wait_until_ready()  # or, just after a start, it would know of no channels
        spares = spare_channels(client.get_guild(message.owner_id))
        await services.seasons.crownings.place(message, spares, names)


@renders(CROWNING)
async def crowning(services: Services, message: Message) -> Draft:
    found = await services.seasons.crownings.crowning(message.owner_id, message.subject or 0)
    if found is None:
        return Draft()
    server = found.server
    shared = await services.seasons.leaderboards.shared_names(message.owner_id)
    say = words_for(server)
    screen = screens.crowning(found.title, found.podium, server.role_trouble, say, shared)
    return Draft(screen, is_optional=True)


async def _fresh_names(client: discord.Client, found: Crowning) -> dict[int, str]:
    """By member, for those whom it names. Discord does not tell us when a nickname changes."""
    named = {each.id: each.user_id for each in found.title.champions[: screens.MOST_NAMES]}
    named |= {line.member_id: line.user_id for line in found.podium}
    names = {}
    for member_id, user_id in named.items():
        if user_id > 0:
            with suppress(discord.NotFound, discord.Forbidden):  # they have left, or the bot has
                member = await client.http.get_member(found.server.id, user_id)
                user = member["user"]
                names[member_id] = member.get("nick") or user.get("global_name") or user["username"]
    return names
