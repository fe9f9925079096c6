"""`/privacy`."""

import discord
from discord import ButtonStyle
from discord.utils import utcnow

from bot.chat.core import Cost, Request, Services, command, on_click
from bot.chat.core.questions import question
from bot.chat.outbox.kinds import performs
from bot.chat.ui.screen import Button, Download, control
from bot.chat.ui.text import lines
from bot.people import erasure_cleanup
from db.schema import Message


@command("privacy", in_dms=True)
@on_click("privacy")
async def privacy(request: Request) -> None:
    say = request.say
    buttons = [
        Button(say("button-download"), control("download")),
        Button(say("button-erase"), control("erase"), ButtonStyle.danger),
    ]
    core = request.services.core
    kept = core.settings.daily_backups if core.database.file else 0
    daily = say("privacy-daily-backups", count=kept) if kept else None
    backups = lines(daily, say("privacy-other-backups"))
    await request.show([say("privacy"), backups, say("privacy-what-stays"), buttons])


@on_click("download", cost=Cost.DOWNLOAD)
async def download(request: Request) -> None:
    data = await request.services.people.privacy.download(request.actor.id)
    await request.whisper([request.say("privacy-download"), Download("my-data.json", data)])


@on_click("erase")
async def ask_to_erase(request: Request) -> None:
    say = request.say
    back = Button(say("button-back"), control("privacy"))
    label = say("button-erase-confirm")
    await request.show(question(say("privacy-confirm"), label, control("erased"), say, back))


@on_click("erased", cost=Cost.DOWNLOAD)
async def erase(request: Request) -> None:
    request.if_not_stored = "privacy-held-up"
    await request.services.people.privacy.erase(request.actor.id)
    await request.show([request.say("privacy-erased")])


@performs(erasure_cleanup.SCRUB)
async def scrub(client: discord.Client, services: Services, message: Message) -> None:
    await erasure_cleanup.scrub(services.core.database, utcnow())
