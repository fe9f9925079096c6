"""Events that wait, can be changed, and have people who come every time."""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.add_column("events", sa.Column("zone", sa.Text(), server_default="UTC", nullable=False))
    op.execute("UPDATE events SET zone = (SELECT time_zone FROM servers WHERE id = server_id)")
    op.add_column("events", sa.Column("usual", sa.JSON()))
    op.add_column("events", sa.Column("moved_from", sa.DateTime()))
    op.add_column("events", sa.Column("delay", sa.Text()))
    op.add_column("events", sa.Column("next_id", sa.Integer()))
    op.add_column("tables", sa.Column("paused_for", sa.Integer()))

    op.add_column("event_entries", sa.Column("warm_up_id", sa.Integer()))
    op.add_column(
        "event_entries",
        sa.Column("every_time", sa.Boolean(), server_default=sa.false(), nullable=False),
    )
    op.add_column(
        "event_entries", sa.Column("missed", sa.Integer(), server_default="0", nullable=False)
    )
