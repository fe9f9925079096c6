"""A person's holidays, and how far their last digest reached."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("people", sa.Column("holiday_until", sa.DateTime()))
    op.add_column("people", sa.Column("holiday_year", sa.Integer()))
    op.add_column(
        "people", sa.Column("holiday_days", sa.Integer(), nullable=False, server_default="0")
    )
    op.add_column("people", sa.Column("reminded_until", sa.DateTime()))
