"""`/admin check`, and the answer to a click on one of its samples."""

from bot.chat.admin_check import samples
from bot.chat.admin_check.findings import report
from bot.chat.admin_check.trial import Rehearsal
from bot.chat.core import Cost, Request, on_click
from bot.chat.core.commands import admin_command
from bot.jobs.limits import Limit
from bot.jobs.locks import Locks
from bot.refusals import Refused, Why

CHECKS_A_MINUTE = 3  # for each server, since their requests count against the whole bot's rate
_RUNNING = Locks()


@admin_command("check", cost=Cost.LONG_JOB)
async def check(request: Request) -> None:
    server_id, say = request.server_id, request.say
    if _RUNNING[server_id].locked():
        raise Refused(Why.CHECK_RUNNING)
    limit = Limit(server_id, "checks", CHECKS_A_MINUTE, Why.CHECKED_TOO_OFTEN)
    request.services.limiter.spend(limit)
    async with _RUNNING[server_id]:
        server = await request.services.people.servers.settings(server_id)
        rehearsal = Rehearsal(request, server, await request.channel_words())
        await request.show([say("check-running")])
        findings = await rehearsal.run()
    await request.replace(report(findings, request.interaction.channel_id or 0, say))


@on_click(samples.CONTROL)
async def click_sample(request: Request, *_: str) -> None:
    await request.whisper([request.say("check-sample-clicked")])
