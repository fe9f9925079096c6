"""The HTTP server. A request passes the token check, the rates and the faults to its route."""

import asyncio
import json
import math
import socket
import struct
import time
from collections import defaultdict
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple, Self

from aiohttp import web

from tests.wire.standin import bot_routes, interaction_routes
from tests.wire.standin.errors import Code, Refusal, Violation
from tests.wire.standin.faults import Fault, Faults, Rule
from tests.wire.standin.rates import Bucket, Limits
from tests.wire.standin.routing import Call, Route
from tests.wire.standin.sizes import FILE_BYTES
from tests.wire.standin.traffic import Request, Traffic
from tests.wire.standin.wire import Wire
from tests.wire.standin.world import World

HOST, API = "127.0.0.1", "/api/v10"
ROUTES = (*bot_routes.ROUTES, *interaction_routes.ROUTES)


class Outcome(NamedTuple):
    status: int | None  # None resets the connection
    body: Any = None
    code: Code | None = None
    rule: Rule | None = None


class StandIn(World):
    """Without `record`, neither `history` nor `traffic.log` is kept. `seed` is for the faults."""

    def __init__(
        self, *, shards: int = 1, limits: Limits | None = None, record: bool = True, seed: int = 0
    ) -> None:
        super().__init__(shards, limits or Limits(), record)
        self.faults = Faults([route.name for route in ROUTES], seed)
        self.traffic = Traffic(record)
        self.wire = Wire()  # the API's; the gateway has its own
        self._overall = Bucket()
        self._buckets: defaultdict[tuple[str, str | None], Bucket] = defaultdict(Bucket)

    async def __aenter__(self) -> Self:
        app = web.Application(client_max_size=10 * FILE_BYTES)
        app.router.add_get("/gateway/", self.gateway.serve)
        for route in ROUTES:
            app.router.add_route(route.method, API + route.path, partial(self._serve, route))
        app.router.add_route("*", "/{anything:.*}", self._serve_unknown)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.2)
        await self._runner.setup()
        await web.TCPSite(self._runner, HOST, 0, backlog=1024).start()
        port = self._runner.addresses[0][1]
        self.api_url = f"http://{HOST}:{port}{API}"
        self.gateway_url = self.gateway.url = f"ws://{HOST}:{port}/gateway/"
        return self

    async def __aexit__(self, *exception: object) -> None:
        self.gateway.close()
        await self._runner.cleanup()

    async def _serve(self, route: Route, request: web.Request) -> web.Response:
        arrived = time.monotonic()
        try:
            call = await Call.read(self, request)
        except ConnectionError:  # the bot was killed in mid-request
            return web.Response(status=400)
        await self.wire.passable()
        path = call.path
        channel_id = call.id("channel") if "channel" in path else None
        major = path.get("channel") or path.get("guild") or path.get("token")
        bucket = self._buckets[route.name, major]

        outcome = self._turn_away(route, request, bucket)
        if outcome is None:
            rule = self.faults.draw(route.name, channel_id, bool(call.files))
            outcome = await self._attempt(route, call, rule)

        status, fault = outcome.status, outcome.rule and outcome.rule.fault
        self.traffic.add(
            Request(arrived, route.name, channel_id, route.counted, status, outcome.code, fault)
        )
        self.changed()
        if status is None:
            _reset(request)
        return _response(outcome, bucket.headers(route.name) if bucket.limit else {})

    async def _serve_unknown(self, request: web.Request) -> web.Response:
        self.violations.append(f"the stand-in has no route {request.method} {request.path}")
        return _response(Outcome(404, {"code": 0, "message": "404: Not Found"}), {})

    def _turn_away(self, route: Route, request: web.Request, bucket: Bucket) -> Outcome | None:
        if route.counted:
            if request.headers.get("Authorization") != f"Bot {self.token}":
                return _refused(Refusal(Code.UNAUTHORIZED))
            if not self._overall.take(self.limits.overall):
                return _too_fast(self._overall.wait, overall=True)
        if not bucket.take(getattr(self.limits, route.rate)):
            return _too_fast(bucket.wait)
        return None

    async def _attempt(self, route: Route, call: Call, rule: Rule | None) -> Outcome:
        match rule and rule.fault:
            case None:
                outcome = self._apply(route, call)
            case Fault.DELAY:
                with suppress(TimeoutError):
                    await asyncio.wait_for(rule.lifted.wait(), rule.seconds)
                outcome = self._apply(route, call)
            case Fault.ANSWER_LOST:
                outcome = self._apply(route, call)._replace(status=None)
            case Fault.RESET:
                outcome = Outcome(None)
            case Fault.SERVER_ERROR:
                outcome = Outcome(500, {"code": 0, "message": "500: Internal Server Error"})
            case Fault.UNAVAILABLE:
                outcome = Outcome(503, {"code": 0, "message": "503: Service Unavailable"})
            case Fault.RATE_LIMITED:
                outcome = _too_fast(rule.seconds)
            case code:
                outcome = _refused(Refusal(code), retry_after=rule.seconds)
                if rule.errors:
                    outcome.body["errors"] = rule.errors
        return outcome._replace(rule=rule)

    def _apply(self, route: Route, call: Call) -> Outcome:
        try:
            body = route.handler(call)
        except Refusal as refusal:
            if isinstance(refusal, Violation):
                self.violations.append(f"{route.name}: {refusal}")
            return _refused(refusal)
        return Outcome(204 if body is None else 200, body)


def _refused(refusal: Refusal, retry_after: float = 0) -> Outcome:
    code = refusal.code
    wait = {"retry_after": retry_after} if code.status == 429 else {}
    return Outcome(code.status, {"code": code, "message": str(refusal), **wait}, code)


def _too_fast(wait: float, overall: bool = False) -> Outcome:
    body = {"message": "You are being rate limited.", "retry_after": wait, "global": overall}
    return Outcome(429, body)


def _response(outcome: Outcome, headers: dict[str, str]) -> web.Response:
    # discord.py takes a 429 without Via for a ban by Cloudflare, and does not retry it.
    headers["Via"] = "1.1 google"
    if outcome.status == 429:
        headers["Retry-After"] = str(math.ceil(outcome.body["retry_after"]))
        headers["X-RateLimit-Scope"] = "global" if outcome.body.get("global") else "user"
    if outcome.body is None:
        return web.Response(status=204, headers=headers)
    # It parses JSON only under this very content type, without a charset.
    headers["Content-Type"] = "application/json"
    body = json.dumps(outcome.body).encode()
    return web.Response(status=outcome.status or 200, body=body, headers=headers)


def _reset(request: web.Request) -> None:
    if request.transport and not request.transport.is_closing():
        # With no time to linger, closing sends RST instead of FIN.
        raw = request.transport.get_extra_info("socket")
        raw.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        request.transport.abort()
