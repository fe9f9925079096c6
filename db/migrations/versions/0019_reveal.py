"""The reveal: how far it has come, and who watches it."""

import sqlalchemy as sa
from alembic import op

revision = "0019"
down_revision = "0018"


def upgrade() -> None:
    op.add_column("tables", sa.Column("reveal_step", sa.Integer()))
    op.create_index("ix_tables_server_id_reveal_step", "tables", ["server_id", "reveal_step"])
    op.add_column(
        "seats", sa.Column("watching", sa.Boolean(), server_default=sa.false(), nullable=False)
    )
