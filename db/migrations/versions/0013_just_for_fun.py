"""Tables that their hosts chose to play just for fun."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.add_column(
        "tables", sa.Column("for_fun", sa.Boolean(), server_default=sa.false(), nullable=False)
    )
