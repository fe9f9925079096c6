"""Each person has one puzzle day, and shares a result once in a channel."""

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    op.add_column("people", sa.Column("time_zone", sa.Text()))
    op.add_column("people", sa.Column("puzzle_zone", sa.Text()))
    op.add_column("people", sa.Column("puzzle_day", sa.Date()))
    op.add_column(
        "puzzle_attempts",
        sa.Column("excused", sa.Boolean(), nullable=False, server_default=sa.false()),
    )
    op.add_column("puzzle_attempts", sa.Column("shared_in", sa.JSON()))
