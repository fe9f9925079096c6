"""Every use of SimCord's private names. They hold for the pinned version only."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import datetime
from math import inf
from typing import Any

from aiohttp import web
from simcord import Env
from simcord.preview import Preview

PATIENCE, SHORT_WAIT, SHORT_WAITS = 1.5, 20, 30  # seconds; the last for all of one action
PICTURE_ABOVE_BUTTONS = """
.channel-message:has(> .message-attachments) { display: flex; flex-direction: column; }
.channel-message > .message-attachments { margin-block: 4px; }
.channel-message:has(> .message-attachments) > .message-components,
.channel-message > .message-attachments ~ * { order: 1; }
"""


def hurry(env: Env) -> None:
    """Look every 10 milliseconds, not every 50, whether the bot has finished.

    A start gets `env.settle_timeout` like all else, and not SimCord's 5 seconds.
    """
    settle = env._settle_internal

    async def settle_quickly(**options: Any) -> None:
        options |= {"idle": 0.01, "timeout": None}
        await settle(**options)

    env._settle_internal = settle_quickly  # type: ignore[method-assign]


def skip_waits(env: Env) -> None:
    """Cut the bot's timers off from the real clock, so that the machine's speed changes nothing.

    Each action ends by moving the clock through the short waits that the bot has begun, which
    SimCord would sit out. Only `advance_time` ends a longer one. Call it after `hurry`.
    Only the tests use it, but all of SimCord's private names are in this module.
    """
    settle = env._settle_internal
    short: list[Any] = []

    def note_timer(record: Any, *_: object) -> None:
        if record.when - env._virtual_time < SHORT_WAIT:
            short.append(record)

    def next_short_wait() -> float:
        now = env._virtual_time
        short[:] = [each for each in short if each.when > now and not each.handle.cancelled()]
        return float(min((each.when for each in short), default=inf))

    async def settle_through_short_waits(**options: Any) -> None:
        await settle(**options)
        if not env._advancing:
            latest = env._virtual_time + (options.get("timeout") or SHORT_WAITS)
            deadline = asyncio.get_running_loop().time() + env.settle_timeout
            while (when := next_short_wait()) <= latest:
                await env._advance_to(when, deadline)

    env._schedule_timer = note_timer  # type: ignore[method-assign, assignment]
    env._settle_internal = settle_through_short_waits  # type: ignore[method-assign]


def lose_patience(env: Env) -> None:
    """Let slow work, such as the coach's, go on in the background and not freeze the page."""
    settle = env._settle_internal

    async def settle_briefly(**options: Any) -> None:
        with suppress(TimeoutError):
            await settle(**options)

    env.settle_timeout = PATIENCE
    env._settle_internal = settle_briefly  # type: ignore[method-assign]


def set_clock(env: Env, now: datetime) -> None:
    """Only before the bot starts."""
    env.backend.clock._epoch = now


def speak(env: Env, locale: str) -> None:
    """Make this every person's and server's locale. SimCord itself always reports en-US."""
    emit = env.backend.emit

    def emit_with_locale(event: str, payload: Mapping[str, Any]) -> None:
        if event == "INTERACTION_CREATE":
            server = {"guild_locale": locale} if "guild_id" in payload else {}
            payload = {**payload, "locale": locale, **server}
        emit(event, payload)

    env.backend.emit = emit_with_locale  # type: ignore[method-assign]


async def as_the_bot(env: Env, begin_work: Callable[[], None]) -> None:
    """Work that is begun outside this scope would get the real clock, and the real Discord."""
    with env._bot_scope():
        begin_work()
    await env.settle()


def allow_another_preview(env: Env) -> None:
    """SimCord makes none while it knows of one, as it does after each action."""
    env._preview = None


async def open_beside_others(env: Env, preview: Preview, lock: asyncio.Lock) -> None:
    """SimCord expects one preview, and one operation at a time. With the lock, they take turns."""
    act = preview._action

    async def act_in_turn(context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        async with lock:
            env._preview = preview
            # As in Discord, a click counts even if another message has changed meanwhile.
            revision = preview._get_page(context_id).revision
            return await act(context_id, {**body, "published_revision": revision})

    preview._action = act_in_turn  # type: ignore[method-assign]
    _put_pictures_above_buttons(preview)
    await preview.__aenter__()
    allow_another_preview(env)


def _put_pictures_above_buttons(preview: Preview) -> None:
    """As Discord does in a classic message. SimCord puts them below."""
    serve = preview._server._static

    async def serve_with_order(request: web.Request) -> web.Response:
        response: web.Response = await serve(request)
        if request.path == "/preview.css":
            response.text = f"{response.text}{PICTURE_ABOVE_BUTTONS}"
        return response

    preview._server._static = serve_with_order  # type: ignore[method-assign]


def open_at_newest(preview: Preview) -> None:
    """For pages that are opened or reloaded from now on."""
    assert preview._python is not None
    preview._python.target_id = preview._initial_target(preview.viewers[0], preview.channel.id)


def publish(preview: Preview) -> None:
    """Show every open page what has changed. Unlike `refresh`, it does not wait for the bot."""
    preview._advance_presentation_time()
    preview._publish_message_pages(reason="refresh")
