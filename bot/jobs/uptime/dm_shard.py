"""Evidence about clicks in DMs, which another process may be the one to hear."""

from collections.abc import Callable
from datetime import datetime

from bot.jobs.runner import SECONDS_AFTER_STORAGE_ERROR, JobRunner
from bot.jobs.uptime.outages import DM_SHARD
from bot.jobs.uptime.witness import NEVER, Witness
from db import postgres
from db.engine import Database
from db.postgres import Listener, Topic

SECONDS_TO_ASK_AGAIN = 1


class DmShard:
    """The others ask through PostgreSQL, and the process that runs it says until when it is sure.

    That process gives time back on every shard, and does so before it answers.
    """

    def __init__(
        self,
        database: Database,
        listener: Listener | None,
        witness: Witness,
        look_in: Callable[[float], None],
        *,
        is_ours: bool,
    ) -> None:
        self._database, self._witness, self._look_in = database, witness, look_in
        self._is_ours, self._is_shared = is_ours, listener is not None
        self._asked_about = self._sure_until = NEVER
        self._notices = JobRunner(self._notify, look_in, SECONDS_AFTER_STORAGE_ERROR)
        if listener and is_ours:
            listener.follow(Topic.DM_QUESTION, self._hear_question)
        elif listener:
            listener.follow(Topic.DM_ANSWER, self._hear_answer)

    def vouches(self, deadline: datetime) -> bool:
        if self._is_ours:
            return self._witness.vouches(DM_SHARD, deadline)
        if self._sure_until >= deadline or not self._is_shared:  # on SQLite, nobody hears DMs
            return True
        self._asked_about = max(self._asked_about, deadline)
        self._notices.start(Topic.DM_QUESTION)
        self._look_in(SECONDS_TO_ASK_AGAIN)
        return False

    def forget(self) -> None:
        self._asked_about = self._sure_until = NEVER

    async def stop(self) -> None:
        await self._notices.stop(1)

    def _hear_question(self, deadline: str) -> None:
        self._witness.vouches(DM_SHARD, datetime.fromisoformat(deadline))
        self._sure_until = self._witness.sure_until(DM_SHARD)
        self._notices.start(Topic.DM_ANSWER)

    def _hear_answer(self, text: str) -> None:
        # No further than we asked, since the other clock may be ahead of ours.
        sure_until = min(datetime.fromisoformat(text), self._asked_about)
        if sure_until > self._sure_until:
            self._sure_until = sure_until
            self._look_in(0)

    async def _notify(self, topic: Topic) -> None:
        time = self._sure_until if self._is_ours else self._asked_about
        await self._database.query(postgres.publish, topic, time.isoformat())
