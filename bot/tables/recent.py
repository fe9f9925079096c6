"""The tables that were last committed, for what follows a move within moments."""

from db.engine import Database
from db.schema import Table

MOST = 512


class Recent:
    """Only on SQLite, where every commit is this process's. No change ever starts from one."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._tables: dict[int, tuple[Table, int]] = {}  # oldest first

    def get(self, table_id: int) -> Table | None:
        table, edition = self._tables.get(table_id, (None, None))
        return table if edition == self._database.edition else None

    def keep(self, table: Table) -> None:
        self.drop(table.id)
        if self._database.file:
            self._tables[table.id] = table, self._database.edition
        if len(self._tables) > MOST:
            self.drop(next(iter(self._tables)))

    def drop(self, table_id: int) -> None:
        self._tables.pop(table_id, None)
