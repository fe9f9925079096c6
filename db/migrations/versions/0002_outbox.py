"""Messages move from the columns of tables, seats and seasons to an outbox of their own.

What release 0.1.0 had yet to send keeps its nonce, in case it did arrive.
"""

import json
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from hashlib import blake2s
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

Row = sa.Row[*tuple[Any, ...]]
Values = dict[str, Any]

TABLE_COLUMNS = (
    *("revision", "repost_revision", "notice", "shown_revision", "shown_rounds", "told_notice"),
    *("board_id", "board_posted_at", "boards_posted", "mention_id", "trouble"),
    *("failed_deliveries", "deliver_at", "rematch_of"),
)
# The kinds of message for each old word. A renderer drops one that doesn't hold.
NEWS: dict[str, tuple[str, ...]] = {
    word: (word,) for word in ("deal", "missed", "forfeit", "trouble", "end")
}
NEWS["wish"] = ("asked-pause", "asked-end", "paused")
HAS_CHANNEL = "coalesce(ending, '') NOT IN ('channel-gone', 'server-gone')"
IS_SETTLED = "status = 'over' AND deliver_at IS NULL"


def upgrade() -> None:
    messages, connection = _create_messages(), op.get_bind()
    now = datetime.now(UTC)
    op.execute(
        "INSERT INTO messages (server_id, owner, owner_id, kind, channel_id, discord_id, nonce,"
        " revision, shown_revision, failures, keep, repost, in_place, withdrawn)"
        " SELECT server_id, 'table', id, 'board', channel_id, board_id, 'board ' || id,"
        " 1, 1, 0, true, false, false, false"
        f" FROM tables WHERE {IS_SETTLED} AND {HAS_CHANNEL} AND board_id IS NOT NULL"
    )
    blank: Values = {column.name: None for column in messages.columns if column.name != "id"}
    blank |= dict.fromkeys(("keep", "repost", "in_place", "withdrawn"), False)
    blank |= {"revision": 2, "shown_revision": 0, "failures": 0}
    rows = [blank | row for row in (*_of_tables(connection, now), *_of_seasons(connection, now))]
    for row in rows:
        for name in ("posted_at", "send_at", "give_up_at"):
            row[name] = row[name] and row[name].replace(tzinfo=None)
    if rows:
        connection.execute(sa.insert(messages), rows)

    is_sqlite = connection.dialect.name == "sqlite"
    last_ids = (
        connection.execute(sa.text("SELECT * FROM sqlite_sequence")).all() if is_sqlite else []
    )
    _change_columns()
    for name, last in last_ids:  # rebuilding a table forgets the ids of its deleted rows
        values = {"name": name, "last": last}
        connection.execute(sa.text("DELETE FROM sqlite_sequence WHERE name = :name"), values)
        connection.execute(sa.text("INSERT INTO sqlite_sequence VALUES (:name, :last)"), values)


def _create_messages() -> sa.Table:
    def part_of(parent: str, column: str) -> sa.ForeignKeyConstraint:
        name = op.f(f"fk_messages_{column}")
        return sa.ForeignKeyConstraint([column], [f"{parent}.id"], name=name, ondelete="CASCADE")

    messages = op.create_table(
        "messages",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("server_id", sa.BigInteger()),
        sa.Column("owner", sa.Text(), nullable=False),
        sa.Column("owner_id", sa.BigInteger(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("subject", sa.BigInteger()),
        sa.Column("channel_id", sa.BigInteger()),
        sa.Column("person_id", sa.BigInteger()),
        sa.Column("fallback_kind", sa.Text()),
        sa.Column("fallback_channel_id", sa.BigInteger()),
        sa.Column("fallback_of", sa.BigInteger()),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("keep", sa.Boolean(), nullable=False),
        sa.Column("repost", sa.Boolean(), nullable=False),
        sa.Column("in_place", sa.Boolean(), nullable=False),
        sa.Column("withdrawn", sa.Boolean(), nullable=False),
        sa.Column("shown_revision", sa.Integer(), nullable=False),
        sa.Column("discord_id", sa.BigInteger()),
        sa.Column("posted_at", sa.DateTime()),
        sa.Column("nonce", sa.Text(), nullable=False),
        sa.Column("send_at", sa.DateTime()),
        sa.Column("failures", sa.Integer(), nullable=False),
        sa.Column("trouble", sa.Text()),
        sa.Column("give_up_at", sa.DateTime()),
        part_of("servers", "server_id"),
        part_of("people", "person_id"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_messages")),
        sqlite_autoincrement=True,
    )
    for columns in (["server_id"], ["person_id"], ["send_at"], ["owner", "owner_id"]):
        op.create_index(op.f(f"ix_messages_{'_'.join(columns)}"), "messages", columns)
    return messages


def _change_columns() -> None:
    op.add_column("servers", sa.Column("role_trouble", sa.Text()))
    op.add_column(
        "people", sa.Column("wants_text", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    with op.batch_alter_table("members") as members:
        members.alter_column("server_id", nullable=True)
    no_server = sa.text("server_id IS NULL")
    op.create_index(
        "uq_members_no_server",
        "members",
        ["user_id"],
        unique=True,
        sqlite_where=no_server,
        postgresql_where=no_server,
    )

    op.add_column("tables", sa.Column("board_channel_id", sa.BigInteger()))
    op.add_column("tables", sa.Column("source", sa.Text()))
    op.add_column("tables", sa.Column("source_id", sa.Integer()))
    op.add_column("tables", sa.Column("removed", sa.JSON()))
    op.add_column("tables", sa.Column("long_enough", sa.Boolean()))
    op.add_column("tables", sa.Column("paid_in_full", sa.Boolean()))
    op.execute(
        "UPDATE tables SET board_channel_id = channel_id, source_id = rematch_of,"
        " removed = '[]', long_enough = false, paid_in_full = false,"
        " source = CASE WHEN rematch_of IS NULL THEN 'play' ELSE 'rematch' END"
    )
    with op.batch_alter_table("tables", table_kwargs={"sqlite_autoincrement": True}) as tables:
        tables.drop_index(op.f("ix_tables_deliver_at"))
        for column in TABLE_COLUMNS:
            tables.drop_column(column)
        tables.alter_column("server_id", nullable=True)
        tables.alter_column("channel_id", nullable=True)
        for column in ("source", "removed", "long_enough", "paid_in_full"):
            tables.alter_column(column, nullable=False)
    with op.batch_alter_table("seats", table_kwargs={"sqlite_autoincrement": True}) as seats:
        for column in ("news", "told_news", "hand_id"):
            seats.drop_column(column)
        seats.alter_column("wishes", new_column_name="votes")
    op.add_column(
        "seats", sa.Column("in_channel", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    with op.batch_alter_table("seasons") as seasons:
        seasons.drop_index(op.f("ix_seasons_crown_at"))
        for column in ("crown_at", "crowned", "failed_crownings"):
            seasons.drop_column(column)


def _of_tables(connection: sa.Connection, now: datetime) -> Iterator[Values]:
    tables = sa.text(
        f"SELECT *, {HAS_CHANNEL} AS has_channel,"
        " (SELECT count(*) FROM rounds WHERE table_id = tables.id) AS rounds,"
        " (SELECT count(*) FROM moves WHERE table_id = tables.id) AS moves"
        f" FROM tables WHERE NOT ({IS_SETTLED}) ORDER BY id"
    )
    seats = sa.text(
        "SELECT seats.id, number, forfeit, misses, CAST(news AS TEXT) AS news, told_news, hand_id,"
        " people.id AS person_id FROM seats JOIN members ON members.id = member_id"
        " JOIN people ON people.id = user_id WHERE table_id = :id"
    )
    for table in connection.execute(tables).all():
        shared = {"server_id": table.server_id, "owner": "table", "owner_id": table.id}
        if table.status == "over":
            shared["give_up_at"] = now + timedelta(days=1)
        due = _time(table.deliver_at or table.waiting_since, now)
        if table.has_channel:
            for row in _in_channel(table, due, now):
                yield shared | {"channel_id": table.channel_id} | row
        for seat in connection.execute(seats, {"id": table.id}).all():
            for row in _by_dm(table, seat, due, now):
                yield shared | {"person_id": seat.person_id, "subject": seat.number} | row


def _in_channel(table: Row, due: datetime, now: datetime) -> Iterator[Values]:
    opened_at, is_behind = _time(table.opened_at, now), table.shown_revision != table.revision
    untold = range(table.shown_rounds + 1, table.rounds + 1) if is_behind else ()
    rows: list[Values] = [{"kind": "round", "subject": number} for number in untold]
    rows.append({"kind": "board", "keep": True})
    posts = table.boards_posted
    if table.board_id:
        posted_at = table.board_posted_at and _time(table.board_posted_at, now)
        repost = not posted_at or table.repost_revision > table.shown_revision
        rows[0] |= _shown(table.board_id) | {"posted_at": posted_at, "repost": repost}
        if len(rows) > 1 and not repost and due - posted_at < timedelta(minutes=55):
            posts -= 1  # the old board was to be edited, and the next message to get this nonce
    for number, row in enumerate(rows, start=posts):
        if is_behind:
            row |= {"send_at": due, "trouble": table.trouble}
        if number >= table.boards_posted:
            row["nonce"] = _nonce(table.id, opened_at, "board", number)
        yield row
    if table.mention_id:
        spent = {"withdrawn": True, "send_at": due} if table.told_notice != table.notice else {}
        yield {"kind": "call"} | _shown(table.mention_id) | {"keep": True} | spent


def _by_dm(table: Row, seat: Row, due: datetime, now: datetime) -> Iterator[Values]:
    def owed(kind: str, *what: object) -> Values:
        nonce = _nonce(_time(table.opened_at, now), seat.id, *what)
        return {"kind": kind, "nonce": nonce, "send_at": due, "keep": True}

    plays = table.status == "playing" and not seat.forfeit
    must_call = table.told_notice != table.notice
    if seat.hand_id:
        kind = "deal" if seat.number > table.moves else "turn"
        is_spent = not plays or (must_call and kind == "turn")
        spent = {"withdrawn": True, "send_at": due} if is_spent else {}
        yield {"kind": kind, "keep": True} | _shown(seat.hand_id) | spent
    for number, news in list(enumerate(_list(seat.news)))[seat.told_news :]:
        for kind in NEWS.get(str(news), ()):
            yield owed(kind, "news", number)
    if plays and must_call and not table.paused_until:
        # Only the rules know whose turn it is. The renderer drops the others'.
        fallback = {"fallback_kind": "call", "fallback_channel_id": table.channel_id}
        yield owed("turn", "turn", table.notice) | fallback


def _of_seasons(connection: sa.Connection, now: datetime) -> Iterator[Values]:
    pending = sa.text(
        "SELECT seasons.*, crown_channel_id, last_channel_id FROM seasons"
        " JOIN servers ON servers.id = server_id WHERE crown_at IS NOT NULL ORDER BY number"
    )
    for season in connection.execute(pending).all():
        shared = {"server_id": season.server_id, "owner": "seasons", "owner_id": season.server_id}
        shared |= {"send_at": _time(season.crown_at, now), "give_up_at": now + timedelta(days=30)}
        nonce = _nonce(season.server_id, _time(season.began_at, now), season.id)
        yield shared | {"kind": "champion-role", "nonce": nonce}
        if not season.crowned:
            chosen, last = season.crown_channel_id, season.last_channel_id
            row = {"kind": "crowning", "subject": season.number, "channel_id": chosen or last}
            if chosen and last and last != chosen:
                row |= {"fallback_kind": "crowning", "fallback_channel_id": last}
            yield shared | row | {"nonce": nonce}


def _shown(discord_id: int) -> Values:
    return {"discord_id": discord_id, "shown_revision": 1, "nonce": _nonce(discord_id)}


def _nonce(*what: object) -> str:
    return blake2s(repr(what).encode(), digest_size=12).hexdigest()


# A damaged table must not stop the migration. The bot sets it aside when it next reads it.


def _time(stored: object, otherwise: datetime) -> datetime:
    try:
        return datetime.fromisoformat(str(stored)).replace(tzinfo=UTC)
    except ValueError:
        return otherwise


def _list(stored: str) -> list[object]:
    try:
        return list(json.loads(stored))
    except (ValueError, TypeError):
        return []
