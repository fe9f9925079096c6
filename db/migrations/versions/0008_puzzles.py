"""The daily puzzle: people's tries, each server's solvers, and its daily post."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "puzzle_attempts",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("person_id", sa.BigInteger(), nullable=False),
        sa.Column("day", sa.Date(), nullable=False),
        sa.Column("moves", sa.Text(), nullable=False),
        sa.Column("misses", sa.Integer(), nullable=False),
        sa.Column("last_miss", sa.Text(), nullable=False),
        sa.Column("solved", sa.Boolean(), nullable=False),
        sa.Column("forgone", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_puzzle_attempts"),
        sa.UniqueConstraint("person_id", "day", name="uq_puzzle_attempts_person_id_day"),
        _part_of("people", "puzzle_attempts", "person_id"),
    )
    op.create_table(
        "puzzle_solvers",
        sa.Column("member_id", sa.Integer(), nullable=False),
        sa.Column("attempt_id", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("member_id", "attempt_id", name="pk_puzzle_solvers"),
        _part_of("members", "puzzle_solvers", "member_id"),
        _part_of("puzzle_attempts", "puzzle_solvers", "attempt_id"),
    )
    op.create_index("ix_puzzle_solvers_attempt_id", "puzzle_solvers", ["attempt_id"])
    op.create_table(
        "puzzle_posts",
        sa.Column("server_id", sa.BigInteger(), nullable=False),
        sa.Column("channel_id", sa.BigInteger()),
        sa.Column("last_day", sa.Date()),
        sa.Column("unplayed", sa.Integer(), nullable=False),
        sa.Column("due_at", sa.DateTime()),
        sa.PrimaryKeyConstraint("server_id", name="pk_puzzle_posts"),
        _part_of("servers", "puzzle_posts", "server_id"),
    )
    op.create_index("ix_puzzle_posts_due_at", "puzzle_posts", ["due_at"])


def _part_of(parent: str, table: str, column: str) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint(
        [column], [f"{parent}.id"], name=f"fk_{table}_{column}", ondelete="CASCADE"
    )
