"""Members can be excluded from the leaderboards, and a crowning's trouble is remembered."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("servers", sa.Column("crown_trouble", sa.Text()))
    op.add_column(
        "members", sa.Column("excluded", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    op.create_index("ix_members_server_id_excluded", "members", ["server_id", "excluded"])
