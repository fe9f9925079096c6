"""A practice game's moves can be taken back, but the numbers in its buttons never come again."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column(
        "tables", sa.Column("turn_offset", sa.Integer(), nullable=False, server_default="0")
    )
