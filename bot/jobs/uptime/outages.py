"""Which shards are connected, and what time their players are owed."""

from collections.abc import Callable, Collection
from datetime import datetime, timedelta
from typing import NamedTuple, Protocol

from db.due import Shards

DM_SHARD = 0  # it hears the clicks in DMs, for the tables of every shard


class Outage(NamedTuple):
    """A time in which the players of these shards could not move."""

    shards: Shards
    length: timedelta | None = None  # none if we can't tell


class Jump(NamedTuple):
    """The host's clock was set, for the times of these shards."""

    shards: Shards
    by: timedelta = timedelta(0)  # zero if it may have been, while we were not there to see


class Clocks(Protocol):
    """Whoever keeps the deadlines."""

    async def give_time_back(self, outage: Outage) -> None: ...

    async def follow(self, jump: Jump) -> None: ...

    async def give_time_back_to(self, user_id: int) -> None: ...


class Outages:
    """The timer makes up for those in `owed` before it does anything else on their shards."""

    def __init__(self, clock: Callable[[], datetime]) -> None:
        self.connected = Shards()
        self.owed: list[Outage | Jump] = []
        self._clock = clock
        self._dropped: set[int] = set()
        self._cut_off_at: dict[int, datetime] = {}  # by its own drop, or that of the DMs' shard

    @property
    def made_up(self) -> Shards:
        """The connected shards that are owed nothing."""
        return self._shards(self.connected.ids.difference(*(each.shards.ids for each in self.owed)))

    def add(self, shard_id: int | None = None, length: timedelta | None = None) -> None:
        """An outage of one shard, or else of the whole process."""
        hit = self._hit_by(self.connected.ids if shard_id is None else {shard_id})
        outage = Outage(self._shards(hit), length)
        if length or outage not in self.owed:
            self.owed.append(outage)

    def jump(self, by: timedelta) -> None:
        """Only for our own shards: another process may have another clock."""
        self.owed.append(Jump(self._shards(self.connected.ids | self._dropped), by))
        if by > timedelta(0):
            self.add(length=by)
        else:
            self._cut_off_at = {id: since + by for id, since in self._cut_off_at.items()}

    def drop(self, shard_id: int) -> None:
        self.connected = self._shards(self.connected.ids - {shard_id})
        self._dropped.add(shard_id)
        self._cut_off_at = dict.fromkeys(self._hit_by({shard_id}), self._clock()) | self._cut_off_at

    def connect(self, shard_id: int, shard_count: int, *, resumed: bool) -> None:
        self.connected = Shards(shard_count, self.connected.ids | {shard_id})
        self._dropped.discard(shard_id)
        away = self._hit_by(self._dropped)
        back = {id: self._cut_off_at.pop(id) for id in self._cut_off_at.keys() - away}
        for since in set(back.values()):
            shards = self._shards([id for id in back if back[id] == since])
            self.owed.append(Outage(shards, self._clock() - since))
        if not resumed:  # a new session does not replay the clicks that it missed
            self.add(shard_id)
            self.owed.append(Jump(self._shards([shard_id])))

    def _hit_by(self, shard_ids: Collection[int]) -> Collection[int]:
        return range(self.connected.count) if DM_SHARD in shard_ids else shard_ids

    def _shards(self, ids: Collection[int]) -> Shards:
        return Shards(self.connected.count, frozenset(ids))
