"""`/admin check`, and the answer to a click on one of its samples."""

from bot.chat.admin import admin, moderators_only
from bot.chat.commands import command
from bot.chat.controls import on_click
from bot.chat.rehearsal import samples
from bot.chat.rehearsal.findings import report
from bot.chat.rehearsal.rehearsal import Rehearsal
from bot.chat.request import Request


@command("check", parent=admin)
@moderators_only
async def check(request: Request) -> None:
    server_id, say = request.server_id, request.say
    with request.services.check_limit.running_on(server_id):
        server = await request.services.people.servers.settings(server_id)
        rehearsal = Rehearsal(request, server, await request.channel_words())
        await request.show([say("check-running")])
        findings = await rehearsal.run()
    await request.replace(report(findings, request.interaction.channel_id or 0, say))


@on_click(samples.CONTROL)
async def click_sample(request: Request, *_: str) -> None:
    await request.whisper([request.say("check-sample-clicked")])
