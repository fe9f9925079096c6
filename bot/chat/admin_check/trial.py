"""`/admin check`: its steps, one after the other.

They send the channel five messages and four edits, which is within what Discord allows at once.
"""

import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial

from bot.chat.admin_check import samples
from bot.chat.admin_check.findings import Finding, Mark, quoted, report
from bot.chat.admin_check.samples import Samples
from bot.chat.admin_check.step import Step
from bot.chat.core import Cost, Request, channels, on_click
from bot.chat.core.commands import admin_command, mentions
from bot.chat.core.failures import REQUEST_FAILED, describe, missing_permissions, permission_names
from bot.chat.core.request import refusal_text
from bot.chat.games import KITS
from bot.chat.seasons.role import why_role_fails
from bot.chat.tables.lobby.ping_role import must_suit
from bot.chat.tables.threads import why_no_thread
from bot.chat.ui.screen import Picture, Screen
from bot.chat.ui.text import lines
from bot.jobs.limits import Limit
from bot.jobs.locks import Locks
from bot.locales import Words
from bot.refusals import Refused, Why
from bot.tables.threads import NoThread
from db.schema import Server

log = logging.getLogger(__name__)

NOT_NEEDED_FOR_TEXT = {"attach_files", "embed_links", "read_message_history"}


class Trial:
    """One run in one channel. What is sure to be refused is not tried: refusals can ban a host."""

    def __init__(self, request: Request, server: Server | None, channel_words: Words) -> None:
        here = request.interaction
        assert here.guild and here.channel_id
        self._request, self._here, self._server = request, here, server
        self._guild, self._channel_id = here.guild, here.channel_id
        self._say, self._channel_words = request.say, channel_words
        self._samples = [Samples(game, channel_words) for game in KITS]
        self._may_post, self._may_attach = False, here.app_permissions.attach_files
        self._findings: list[Finding] = []

    async def run(self) -> list[Finding]:
        await self._permissions()
        await self._channel_messages()
        await self._thread()
        await self._private_hand()
        await self._dm()
        await self._champion_role()
        await self._ping_role()
        self._events()
        return self._findings

    async def _permissions(self) -> None:
        say, here, subject = self._say, self._here, self._say("check-permissions")
        if missing := missing_permissions(here.app_permissions, here.channel):
            cure = say("check-cure-permissions", permissions=permission_names(missing, say))
            self._found(Mark.FAILED, subject, cure)
            self._may_post = NOT_NEEDED_FOR_TEXT.issuperset(missing)
            return
        async with self._step(subject):
            await channels.must_be_in_thread(here.client, here.channel)
            self._may_post = True

    async def _channel_messages(self) -> None:
        say, call = self._say, partial(self._samples[0].call, self._here.user.id)
        await self._in_channel(say("check-call"), call(), call(again=True))
        for each in self._samples:
            name = say(f"game-{each.game}")
            await self._in_channel(say("check-board", game=name), each.lobby(), each.board())
            if each.has_animation():
                subject = say("check-replay", game=name)
                await self._in_channel(subject, each.animation(), each.replay())

    async def _in_channel(self, subject: str, first: Screen, *edits: Screen) -> None:
        has_picture = any(isinstance(part, Picture) for part in first)
        if not self._may_post or (has_picture and not self._may_attach):
            self._barred(subject)
            return
        async with self._step(subject) as step:
            await step.edit(await step.post(self._channel_id, first), edits)

    async def _thread(self) -> None:
        say, words, subject = self._say, self._channel_words, self._say("check-thread")
        if not self._may_post:
            self._barred(subject)
        elif why := why_no_thread(self._here.channel):
            is_fault = why == NoThread.PERMISSIONS and self._server and self._server.wants_threads
            self._found(Mark.FAILED if is_fault else Mark.SKIPPED, subject, say(f"no-thread-{why}"))
        else:
            card = partial(self._samples[0].card, self._guild.id, self._channel_id)
            async with self._step(subject) as step:
                posted = await step.post(self._channel_id, card())
                thread_id = await step.open_thread(posted, words("check-sample-thread"))
                await step.post(thread_id, card(thread_id))
            if step.archived_thread:
                stays = say("check-thread-stays", thread=f"<#{step.archived_thread}>")
                self._found(Mark.NOTE, say("check-clearing-up"), stays)

    async def _private_hand(self) -> None:
        subject, (first, *others) = self._say("check-private-hand"), self._hands(dm=False)
        if not self._may_attach:
            self._barred(subject)
            return
        async with self._step(subject) as step:
            await step.edit(await step.whisper(first), others)

    async def _dm(self) -> None:
        first, *others = self._hands(dm=True)
        async with self._step(self._say("check-dm")) as step:
            await step.edit(await step.post(await step.open_dm(), first), others)

    def _hands(self, *, dm: bool) -> list[Screen]:
        return [Samples(game, self._say).hand(dm=dm) for game in KITS]

    async def _champion_role(self) -> None:
        say, subject = self._say, self._say("check-champion-role")
        role_id = self._server.champion_role_id if self._server else None
        if why := why_role_fails(self._guild, role_id):
            self._found(Mark.FAILED, subject, say(why))
        elif role := self._guild.get_role(role_id or 0):
            async with self._step(subject) as step:
                await step.confirm_role(role)
        else:
            self._found(Mark.SKIPPED, subject, say("check-no-role", command="/admin role"))

    async def _ping_role(self) -> None:
        say, subject = self._say, self._say("check-ping-role")
        role_id = self._server.ping_role_id if self._server else None
        if not role_id:
            self._found(Mark.SKIPPED, subject, say("check-no-role", command="/admin ping-role"))
        elif role := self._guild.get_role(role_id):
            async with self._step(subject) as step:
                is_handed_out = bool(self._server and self._server.hands_out_ping_role)
                must_suit(role, self._request, is_handed_out=is_handed_out)
                if is_handed_out:
                    await step.confirm_role(role)
        else:
            self._found(Mark.FAILED, subject, say("check-ping-role-gone"))

    def _events(self) -> None:
        """Not tried, since the whole server would see a scheduled event."""
        may = self._guild.me.guild_permissions
        if not (may.create_events or may.manage_events):
            self._found(Mark.NOTE, self._say("check-events"), self._say("check-no-events"))

    @asynccontextmanager
    async def _step(self, subject: str) -> AsyncIterator[Step]:
        """A refusal ends the block and becomes a finding. Either way, the step clears up."""
        say, step = self._say, Step(self._here)
        try:
            yield step
        except Refused as refusal:
            self._found(Mark.FAILED, subject, refusal_text(refusal, say))
        except REQUEST_FAILED as error:
            self._refused(subject, say(step.cures.key_for(error)), error)
        else:
            self._found(Mark.WORKS, subject)
        finally:
            for link, why in (await step.clear_up()).items():
                self._refused(say("check-clearing-up"), say("check-left", place=link), why)

    def _refused(self, subject: str, cure: str, error: Exception) -> None:
        log.warning(
            "/admin check in channel %d: %s (%s)", self._channel_id, subject, describe(error)
        )
        self._found(Mark.FAILED, subject, cure, quoted(error))

    def _barred(self, subject: str) -> None:
        self._found(Mark.SKIPPED, subject, self._say("check-barred"))

    def _found(self, mark: Mark, subject: str, advice: str = "", quote: str = "") -> None:
        finding = Finding(mark, subject, advice, quote)
        if finding not in self._findings:
            self._findings.append(finding)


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
        trial = Trial(request, server, await request.channel_words())
        await request.show([say("check-running")])
        findings = await trial.run()
    next_steps = _next_steps(server, await mentions(request), say)
    await request.replace(report(findings, request.interaction.channel_id or 0, next_steps, say))


def _next_steps(server: Server | None, mention: Callable[[str], str], say: Words) -> str:
    has_zone = server is not None and server.time_zone != "UTC"
    play, settings = mention(f"play {next(iter(KITS))}"), mention("admin settings")
    return lines(
        say("check-next", play=play, settings=settings),
        None if has_zone else say("check-next-zone", season=mention("admin season")),
    )


@on_click(samples.CONTROL)
async def click_sample(request: Request, *_: str) -> None:
    await request.whisper([request.say("check-sample-clicked")])
