"""Game nights and cups."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def _part_of(table: str, column: str, parent: str) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint(
        [column], [f"{parent}.id"], name=f"fk_{table}_{column}", ondelete="CASCADE"
    )


def upgrade() -> None:
    op.create_table(
        "events",
        sa.Column("id", sa.Integer, nullable=False),
        sa.Column("server_id", sa.BigInteger, nullable=False),
        sa.Column("channel_id", sa.BigInteger, nullable=False),
        sa.Column("name", sa.Text),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("options", sa.JSON, nullable=False),
        sa.Column("pace", sa.Text, nullable=False),
        sa.Column("games", sa.Integer, nullable=False),
        sa.Column("size", sa.Integer, nullable=False),
        sa.Column("repeat", sa.Text),
        sa.Column("first_date", sa.DateTime, nullable=False),
        sa.Column("date", sa.DateTime, nullable=False),
        sa.Column("seed", sa.BigInteger, nullable=False),
        sa.Column("stage", sa.Text, nullable=False),
        sa.Column("outcome", sa.Text),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("starts_at", sa.DateTime, nullable=False),
        sa.Column("ended_at", sa.DateTime),
        sa.Column("due_at", sa.DateTime),
        sa.PrimaryKeyConstraint("id", name="pk_events"),
        _part_of("events", "server_id", "servers"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "event_entries",
        sa.Column("event_id", sa.Integer, nullable=False),
        sa.Column("member_id", sa.Integer, nullable=False),
        sa.Column("here", sa.Boolean, nullable=False),
        sa.Column("out", sa.Text),
        sa.Column("took_part", sa.Boolean, nullable=False),
        sa.Column("sat_out", sa.JSON, nullable=False),
        sa.Column("won", sa.Boolean, nullable=False),
        sa.PrimaryKeyConstraint("event_id", "member_id", name="pk_event_entries"),
        _part_of("event_entries", "event_id", "events"),
        _part_of("event_entries", "member_id", "members"),
    )
    op.create_table(
        "event_tables",
        sa.Column("table_id", sa.Integer, nullable=False),
        sa.Column("event_id", sa.Integer, nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("table_id", name="pk_event_tables"),
        _part_of("event_tables", "table_id", "tables"),
        _part_of("event_tables", "event_id", "events"),
    )
    for table, column in (
        ("events", "server_id"),
        ("events", "due_at"),
        ("event_entries", "member_id"),
        ("event_tables", "event_id"),
    ):
        op.create_index(f"ix_{table}_{column}", table, [column])
