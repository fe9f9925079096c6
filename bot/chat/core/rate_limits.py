"""Keeping to Discord's global rate limit, and a bound on how long a request waits for any limit.

discord.py learns of the global limit only by overrunning it. Its own bound on a wait,
`max_ratelimit_timeout`, also refuses requests for which there is room. And a request that is
cancelled in a wait for the global limit leaves all others waiting for ever. So a request that we
give up on stays in discord.py's line, and is dropped when its turn comes.
"""

import asyncio
from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from typing import Any

import aiohttp
import discord
from discord.http import json_or_text

LONGEST_WAIT = 30.0  # seconds
REQUESTS_A_SECOND = 50
SECONDS_TO_ARRIVE = 5  # after which Discord is taken to have counted a request that hangs

Send = Callable[..., Coroutine[Any, Any, Any]]


@dataclass
class _Request:
    answer: asyncio.Future[Any]
    on_the_wire: asyncio.TimerHandle | None = None  # which frees its place, should it hang


class RateLimitWaits:
    """Give discord.py its `trace`, and send through `request`."""

    def __init__(self) -> None:
        self._requests: dict[asyncio.Task[Any] | None, _Request] = {}
        self._places = asyncio.Semaphore(REQUESTS_A_SECOND)
        self.trace = aiohttp.TraceConfig()
        self.trace.on_request_start.append(self._leaving)
        self.trace.on_request_end.append(self._answered)
        self.trace.on_request_exception.append(self._failed)

    async def request(self, send: Send, *arguments: Any, **options: Any) -> Any:
        """Raises `discord.RateLimited` in place of a longer wait."""
        request = _Request(asyncio.get_running_loop().create_future())
        task = asyncio.create_task(send(*arguments, **options))
        self._requests[task] = request
        task.add_done_callback(self._finished)
        try:
            while not (await asyncio.wait([request.answer], timeout=LONGEST_WAIT))[0]:
                if not request.on_the_wire:
                    raise discord.RateLimited(LONGEST_WAIT)
            return request.answer.result()
        finally:
            request.answer.cancel()
            if request.on_the_wire:
                task.cancel()

    def close(self) -> None:
        for task in filter(None, self._requests):
            task.cancel()

    def _finished(self, task: asyncio.Task[Any]) -> None:
        answer = self._requests.pop(task).answer
        error = ConnectionAbortedError() if task.cancelled() else task.exception()
        if answer.done():
            return
        if error:
            answer.set_exception(error)
        else:
            answer.set_result(task.result())

    async def _leaving(self, *_: object) -> None:
        if request := self._requests.get(asyncio.current_task()):
            await self._places.acquire()
            if request.answer.done():
                self._places.release()
                raise asyncio.CancelledError
            loop = asyncio.get_running_loop()
            request.on_the_wire = loop.call_later(SECONDS_TO_ARRIVE + 1, self._places.release)

    def _landed(self, request: _Request) -> None:
        """Discord has counted it by now, so in a second its place is free."""
        loop, freeing = asyncio.get_running_loop(), request.on_the_wire
        request.on_the_wire = None
        if freeing and freeing.when() > loop.time() + 1:
            freeing.cancel()
            loop.call_later(1, self._places.release)

    async def _failed(self, *_: object) -> None:
        if request := self._requests.get(asyncio.current_task()):
            self._landed(request)

    async def _answered(self, _: object, __: object, end: aiohttp.TraceRequestEndParams) -> None:
        if not (request := self._requests.get(asyncio.current_task())):
            return
        self._landed(request)
        response = end.response
        if response.status == 429:
            wait = float(response.headers.get("Retry-After", 0))
            if wait > LONGEST_WAIT and not request.answer.done():
                request.answer.set_exception(discord.RateLimited(wait))
        elif (
            response.ok and float(response.headers.get("X-RateLimit-Reset-After", 0)) > LONGEST_WAIT
        ):
            # discord.py would hold back the answer to a window's last request until its end.
            data = await json_or_text(response)
            if not request.answer.done():
                request.answer.set_result(data)
