"""What an attempt changes in the stored messages, which may have moved on meanwhile."""

from datetime import datetime
from enum import Enum, auto

from bot.outbox.attempts import MESSAGE_TROUBLES, Attempt, Outcome, back_off
from bot.outbox.messages import Messages, shown_id, write_alike
from bot.outbox.wanted import Click
from db.schema import Message

DM_FAILURES_BEFORE_FALLBACK = 3


class Event(Enum):
    """What a message's owner hears of."""

    SHOWN = auto()  # for the first time, and it is still wanted
    REFUSED = auto()  # its channel has begun to refuse messages
    GONE = auto()  # and so has its channel


async def record(messages: Messages, attempt: Attempt, now: datetime) -> Event | None:
    message = next((each for each in messages.rows if each.id == attempt.message.id), None)
    event = None
    if message:
        clicked_again = message.click not in (None, attempt.message.click)
        if clicked_again:
            _clear_up_after(messages, message, attempt)
        else:
            _note_posts(messages, message, attempt, now)
        match attempt.outcome:
            case Outcome.SHOWN:
                event = await _shown(messages, message, attempt.message.revision)
            case Outcome.CLEARED if not clicked_again:
                await messages.forget(message)
            case Outcome.NOT_NEEDED if message.revision == attempt.message.revision:
                messages.withdraw(message)
                if not (message.discord_id or message.click):
                    await messages.forget(message)
            case Outcome.FAILED | Outcome.REFUSED | Outcome.NO_DMS | Outcome.GONE:
                event = await _failed(messages, message, attempt, now)
    for each in messages.rows:
        if each.queue == attempt.message.queue and each.send_at:
            messages.send_at(each, each.send_at)  # so that the sender goes on to it
    return event


def _note_posts(messages: Messages, message: Message, attempt: Attempt, now: datetime) -> None:
    for discord_id in attempt.posted:
        messages.leave_behind(message, message.discord_id, None)
        message.discord_id, message.posted_at, message.repost = discord_id, now, False
    if click := attempt.click:
        message.discord_id = None if click.ephemeral else click.message_id
    message.click = click._asdict() if click and message.click else None
    message.picture = attempt.picture
    message.nonce = attempt.nonce
    write_alike(message, "click", "picture")
    if attempt.posting:
        message.repost = True  # only the same post again finds out whether it arrived


def _clear_up_after(messages: Messages, message: Message, attempt: Attempt) -> None:
    """Its reader has clicked again meanwhile. Only the message of that click may stay."""
    message.nonce, message.picture, clicked = attempt.nonce, None, shown_id(message)
    for discord_id in attempt.posted:
        if discord_id != clicked:
            messages.leave_behind(message, discord_id, None)
    before, after = Click.of(attempt.message), attempt.click
    if before and after and after.target != before.target and after.message_id != clicked:
        messages.leave_behind(message, None if after.ephemeral else after.message_id, after)


async def _shown(messages: Messages, message: Message, revision: int) -> Event | None:
    is_first = not message.shown_revision and not message.withdrawn
    message.shown_revision, message.failures, message.trouble = revision, 0, None
    if revision == message.revision:
        message.send_at = None
    for other in messages.rows:
        if other.fallback_of == message.id or (other.id and other.id == message.fallback_of):
            messages.withdraw(other)  # one of the two is enough
        elif other.queue == message.queue and not other.send_at:
            other.trouble = None
    if not (message.keep or message.send_at):
        await messages.forget(message)
    return Event.SHOWN if is_first else None


async def _failed(
    messages: Messages, message: Message, attempt: Attempt, now: datetime
) -> Event | None:
    """The messages behind it in the queue would fail too, so they wait with it."""
    outcome = attempt.outcome
    queue = [each for each in messages.rows if each.queue == message.queue]
    if outcome == Outcome.NO_DMS:  # an answer to a click gets through
        queue = [each for each in queue if each is message or not each.click]
    was_troubled = any(each.trouble for each in queue)
    overtaken = message.revision != attempt.message.revision
    for each in [message] if attempt.trouble in MESSAGE_TROUBLES else queue:
        each.trouble = attempt.trouble or each.trouble
        if each.send_at and not (each.withdrawn and outcome == Outcome.NO_DMS):
            each.failures += 1
            each.send_at = now if overtaken else now + back_off(outcome, each.failures)
            _fall_back(messages, each, outcome)
            if _is_hopeless(each, outcome, now):
                await messages.forget(each)
        elif outcome == Outcome.GONE:
            await messages.forget(each)
    if outcome == Outcome.GONE:
        return Event.GONE
    return Event.REFUSED if attempt.trouble and not was_troubled else None


def _fall_back(messages: Messages, message: Message, outcome: Outcome) -> None:
    """The message itself is still tried, until one of the two is shown."""
    keeps_failing = message.person_id and message.failures >= DM_FAILURES_BEFORE_FALLBACK
    if (
        message.fallback_kind
        and (outcome != Outcome.FAILED or keeps_failing)
        and not (message.withdrawn or message.shown_revision)
        and not any(each.fallback_of == message.id for each in messages.rows)
    ):
        fallback = messages.add(
            message.fallback_kind,
            subject=message.subject,
            channel_id=message.fallback_channel_id,
            keep=message.keep,
        )
        fallback.fallback_of, fallback.give_up_at = message.id, message.give_up_at
        fallback.digest = message.digest


def _is_hopeless(message: Message, outcome: Outcome, now: datetime) -> bool:
    return (
        outcome == Outcome.GONE
        or (outcome == Outcome.NO_DMS and not (message.fallback_kind or message.discord_id))
        or bool(message.give_up_at and message.give_up_at <= now)
    )
