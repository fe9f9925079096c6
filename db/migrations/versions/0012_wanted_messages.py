"""A table's place, messages that know what they show or go by a click's token, and debts."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.add_column("tables", sa.Column("place", sa.Text(), server_default="channel", nullable=False))
    op.execute(
        "UPDATE tables SET place = 'thread' WHERE wants_thread AND board_channel_id != channel_id"
    )
    op.execute("UPDATE tables SET place = 'private' WHERE source = 'practice'")
    # Their computers waited for a click, and now wait for the referee.
    op.execute(
        "UPDATE tables SET due_at = waiting_since WHERE source = 'practice' AND status = 'playing'"
    )

    op.add_column("messages", sa.Column("digest", sa.BigInteger()))
    op.add_column("messages", sa.Column("click", sa.JSON()))
    op.add_column("messages", sa.Column("click_expires_at", sa.DateTime()))
    op.create_index("ix_messages_click_expires_at", "messages", ["click_expires_at"])

    # A call from 0.1.0 names no seat. If this guess is wrong, it is merely taken down early.
    op.execute(
        "UPDATE messages SET subject = (coalesce((SELECT seat FROM moves WHERE table_id = owner_id"
        " ORDER BY number DESC LIMIT 1), -1) + 1) % (SELECT count(*) FROM seats"
        " WHERE table_id = owner_id) WHERE owner = 'table' AND kind = 'call' AND subject IS NULL"
        " AND owner_id IN (SELECT table_id FROM seats)"
    )

    parents = {"server_id": "servers", "table_id": "tables", "season_id": "seasons"}
    op.create_table(
        "debts",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("server_id", sa.BigInteger(), nullable=False),
        sa.Column("table_id", sa.Integer(), nullable=False),
        sa.Column("season_id", sa.Integer(), nullable=False),
        sa.Column("due_at", sa.DateTime(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_debts"),
        *(
            sa.ForeignKeyConstraint(
                [column], [f"{parent}.id"], name=f"fk_debts_{column}", ondelete="CASCADE"
            )
            for column, parent in parents.items()
        ),
        sqlite_autoincrement=True,
    )
    for column in (*parents, "due_at"):
        op.create_index(f"ix_debts_{column}", "debts", [column])
