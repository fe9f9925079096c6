"""Release 0.2.0."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column(
        "people", sa.Column("wants_text", sa.Boolean(), nullable=False, server_default=sa.false())
    )
