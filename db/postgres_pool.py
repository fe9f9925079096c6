"""The pool of PostgreSQL connections, on which nothing waits without limit."""

from typing import Any

from sqlalchemy import URL, event
from sqlalchemy.exc import InvalidatePoolError
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

CONNECTIONS = 15
SECONDS_TO_CONNECT = 5
SECONDS_FOR_A_PING = 3
SECONDS_FOR_A_LOCK = 5
SECONDS_TO_ANSWER = 10  # also the longest wait for a free connection


def new_pool(url: URL, seconds_to_answer: float | None = None) -> AsyncEngine:
    seconds = seconds_to_answer or SECONDS_TO_ANSWER
    engine = create_async_engine(
        url,
        hide_parameters=True,
        pool_size=CONNECTIONS,
        max_overflow=0,  # each connection of it would log in anew, just when there is a rush
        pool_timeout=SECONDS_TO_ANSWER,
        connect_args={"timeout": SECONDS_TO_CONNECT, "command_timeout": seconds},
    )
    # A server that still works gives up first. The last one frees the locks of a vanished process.
    limits = f"""
        SET lock_timeout = '{SECONDS_FOR_A_LOCK}s'; SET statement_timeout = '{seconds * 0.8}s';
        SET idle_in_transaction_session_timeout = '{seconds * 3}s'
    """

    @event.listens_for(engine.sync_engine, "checkout")
    def ping(connection: Any, record: Any, _: object) -> None:
        """Unlike `pool_pre_ping`, it takes silence, too, as the end of all the connections."""
        try:
            connection.run_async(lambda raw: raw.execute(limits, timeout=SECONDS_FOR_A_PING))
        except Exception as error:
            if record.info.get("has_worked"):
                raise InvalidatePoolError from error
            raise ConnectionError("PostgreSQL does not answer") from error
        record.info["has_worked"] = True

    return engine
