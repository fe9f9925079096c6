"""The optional endpoint: /health for a supervisor, and /metrics for Prometheus."""

import asyncio
import logging
import math
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, suppress

import discord
from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, ProcessCollector, generate_latest
from prometheus_client.core import CollectorRegistry, Counter, GaugeMetricFamily

from bot.chat.core.client import Client
from bot.host import Problem
from db.engine import StorageError
from db.queries.load import Load, measure

SECONDS_FOR_THE_DATABASE = 3


@asynccontextmanager
async def serving(client: Client, host: str, port: int) -> AsyncIterator[None]:
    monitor = Monitor(client)
    app = web.Application()
    app.add_routes([web.get("/health", monitor.health), web.get("/metrics", monitor.metrics)])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    logging.getLogger().addHandler(monitor.tally)
    try:
        site = web.TCPSite(runner, host, port)
        try:
            await site.start()
        except (OSError, UnicodeError) as fault:
            raise Problem(
                f"The health endpoint can't listen on {host}, port {port} ({fault}). "
                "Change HEALTH_PORT or HEALTH_HOST."
            ) from None
        print(f"Health is at {site.name}/health, and metrics at /metrics")
        yield
    finally:
        logging.getLogger().removeHandler(monitor.tally)
        await runner.cleanup()


class Tally(logging.Handler):
    """Counts the warnings and errors in the log."""

    def __init__(self, registry: CollectorRegistry) -> None:
        super().__init__(logging.WARNING)
        self._warnings = Counter("topbanana_warnings", "Warnings logged", registry=registry)
        self._errors = Counter("topbanana_errors", "Errors logged", registry=registry)

    def emit(self, record: logging.LogRecord) -> None:
        (self._errors if record.levelno >= logging.ERROR else self._warnings).inc()


class Monitor:
    def __init__(self, client: Client) -> None:
        self._client = client
        self._load: Load | None = None
        self._registry = CollectorRegistry()
        self._registry.register(self)
        ProcessCollector(registry=self._registry)
        self.tally = Tally(self._registry)

    async def health(self, _: web.Request) -> web.Response:
        parts = {"discord": all(self._shards().values()), "database": bool(await self._measure())}
        well = all(parts.values())
        return web.json_response({"ok": well, **parts}, status=200 if well else 503)

    async def metrics(self, _: web.Request) -> web.Response:
        self._load = await self._measure()
        body = generate_latest(self._registry)
        return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_LATEST})

    def collect(self) -> Iterator[GaugeMetricFamily]:
        client, load = self._client, self._load
        shards = GaugeMetricFamily("topbanana_shard_up", "1 while connected", labels=["shard"])
        for shard, up in self._shards().items():
            shards.add_metric([str(shard)], up)
        yield shards
        yield _gauge("servers", "Servers on this process's shards", len(client.guilds))
        yield _gauge("database_up", "1 while the database answers", bool(load))
        yield _gauge("failing_jobs", "Jobs whose last run failed", client.timer.failing_jobs)
        if math.isfinite(client.latency):
            yield _gauge("gateway_latency_seconds", "The last heartbeats' mean", client.latency)
        if load:
            yield _gauge("lobbies", "Tables that wait for players", load.lobbies)
            yield _gauge("games", "Tables in play", load.games)
            yield _gauge("overdue_tables", "Tables whose turn or messages are late", load.overdue)
            yield _gauge(
                "failing_messages", "Messages whose last try failed", load.failing_messages
            )

    def _shards(self) -> dict[int, bool]:
        client = self._client
        wanted = client.shard_ids or range(client.shard_count or 1)
        return {shard: shard in client.timer.shards.ids for shard in wanted}

    async def _measure(self) -> Load | None:
        client = self._client
        with suppress(StorageError, TimeoutError):
            async with asyncio.timeout(SECONDS_FOR_THE_DATABASE), client.database.reading() as db:
                return await measure(db, client.timer.shards, discord.utils.utcnow())
        return None


def _gauge(name: str, meaning: str, value: float) -> GaugeMetricFamily:
    return GaugeMetricFamily(f"topbanana_{name}", meaning, value)
