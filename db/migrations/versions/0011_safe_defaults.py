"""Erasures as jobs, what outlasts them, tables on hold, and a ping role of the bot's own."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    for table, flag in (("tables", "held"), ("seats", "ends_held"), ("messages", "quiet")):
        op.add_column(
            table, sa.Column(flag, sa.Boolean(), server_default=sa.false(), nullable=False)
        )
    op.add_column("servers", sa.Column("own_role_id", sa.BigInteger()))
    op.add_column(
        "tables", sa.Column("move_count", sa.Integer(), server_default="0", nullable=False)
    )
    op.execute(
        "UPDATE tables SET move_count = (SELECT count(*) FROM moves WHERE table_id = tables.id)"
    )

    op.create_table(
        "hash_key",
        sa.Column("id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("secret", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_hash_key"),
    )
    op.create_table(
        "erasures",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("person", sa.Text(), nullable=False),
        sa.Column("asked_at", sa.DateTime(), nullable=False),
        sa.Column("user_id", sa.BigInteger()),
        sa.Column("due_at", sa.DateTime()),
        sa.PrimaryKeyConstraint("id", name="pk_erasures"),
        sa.UniqueConstraint("person", "asked_at", name="uq_erasures_person_asked_at"),
    )
    op.create_index("ix_erasures_due_at", "erasures", ["due_at"])
    op.create_table(
        "traces",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("person", sa.Text(), nullable=False),
        sa.Column("server_id", sa.BigInteger()),
        sa.Column("subject", sa.Text(), nullable=False),
        sa.Column("expires_at", sa.DateTime()),
        sa.PrimaryKeyConstraint("id", name="pk_traces"),
        sa.ForeignKeyConstraint(
            ["server_id"], ["servers.id"], name="fk_traces_server_id", ondelete="CASCADE"
        ),
    )
    for column in ("person", "server_id", "expires_at"):
        op.create_index(f"ix_traces_{column}", "traces", [column])
