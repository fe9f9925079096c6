"""The hints that a seat was given, for which the coach must not blame it."""

import sqlalchemy as sa
from alembic import op

revision = "0018"
down_revision = "0017"


def upgrade() -> None:
    op.add_column("seats", sa.Column("hints", sa.Text(), nullable=False, server_default=""))
