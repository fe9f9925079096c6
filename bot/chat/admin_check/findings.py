"""What the check found, and the report that the moderator reads."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

import discord

from bot.chat.core.failures import Code, code_of, describe, is_rejection, will_pass
from bot.chat.ui.screen import Screen
from bot.chat.ui.text import bold, escaped, lines, shortened, small
from bot.locales import Words

LONGEST_QUOTE = 120  # so that the report fits one message; the log has more
NEEDS_TWO_FACTORS = 60003

CURES: dict[int | None, str] = {
    Code.UNKNOWN_MESSAGE: "check-cure-deleted",
    Code.QUARANTINED: "check-cure-quarantined",
    Code.DMS_CLOSED: "check-cure-dms-closed",
    Code.NO_SHARED_SERVER: "check-cure-dms-closed",
    NEEDS_TWO_FACTORS: "check-cure-two-factors",
    Code.THREAD_LOCKED: "check-cure-locked",
    Code.TOO_MANY_THREADS: "no-thread-limit",
    Code.TOO_MANY_ANNOUNCEMENT_THREADS: "no-thread-limit",
    Code.AUTOMOD: "check-cure-automod",
}


class Mark(StrEnum):
    """How a step went, in the order of the report."""

    FAILED = "❌"
    NOTE = "⚠️"
    SKIPPED = "⏭️"
    WORKS = "✅"


class Finding(NamedTuple):
    """A line of the report."""

    mark: Mark
    subject: str
    advice: str = ""
    quote: str = ""  # Discord's own answer


class Cures(NamedTuple):
    """Catalogue keys for the refusals whose meaning depends on what was asked."""

    if_forbidden: str = "check-cure-forbidden"
    if_rejected: str = "check-cure-host"

    def key_for(self, error: Exception) -> str:
        if known := CURES.get(code_of(error)):
            return known
        if will_pass(error):
            return "check-cure-later"
        if isinstance(error, discord.Forbidden):
            return self.if_forbidden
        return self.if_rejected if is_rejection(error) else "check-cure-host"


def quoted(error: Exception) -> str:
    return escaped(shortened(describe(error), LONGEST_QUOTE))


def report(findings: Sequence[Finding], channel_id: int, next_steps: str, say: Words) -> Screen:
    """The worst comes first, and steps that share their advice have it once."""
    subjects: dict[tuple[Mark, str, str], list[str]] = {}
    for mark, subject, advice, quote in sorted(findings, key=lambda f: list(Mark).index(f.mark)):
        subjects.setdefault((mark, advice, quote), []).append(subject)
    failed = any(finding.mark == Mark.FAILED for finding in findings)
    return [
        f"### {say('check-failed' if failed else 'check-passed', channel=f'<#{channel_id}>')}",
        *(
            lines(
                *(f"{mark} {bold(name) if mark == Mark.FAILED else name}" for name in names),
                advice,
                quote and small(quote),
            )
            for (mark, advice, quote), names in subjects.items()
        ),
        small(say("check-again")) if failed else next_steps,
    ]
