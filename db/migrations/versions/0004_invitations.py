"""Invitations, closed tables, and a server's role for calling players."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

PARENTS = {
    "server_id": "servers",
    "table_id": "tables",
    "inviter_id": "members",
    "guest_id": "members",
}


def upgrade() -> None:
    op.add_column(
        "tables", sa.Column("closed", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.add_column(
        "people",
        sa.Column("wants_challenges", sa.Boolean, nullable=False, server_default=sa.true()),
    )
    op.add_column("servers", sa.Column("ping_role_id", sa.BigInteger))
    op.add_column("servers", sa.Column("pinged_at", sa.DateTime))
    op.create_table(
        "invitations",
        sa.Column("id", sa.Integer, nullable=False),
        sa.Column("server_id", sa.BigInteger, nullable=False),
        sa.Column("table_id", sa.Integer, nullable=False),
        sa.Column("inviter_id", sa.Integer, nullable=False),
        sa.Column("guest_id", sa.Integer, nullable=False),
        sa.Column("outcome", sa.Text),
        sa.Column("changed_at", sa.DateTime, nullable=False),
        sa.Column("due_at", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_invitations"),
        *(
            sa.ForeignKeyConstraint(
                [column], [f"{parent}.id"], name=f"fk_invitations_{column}", ondelete="CASCADE"
            )
            for column, parent in PARENTS.items()
        ),
    )
    for column in (*PARENTS, "due_at"):
        op.create_index(f"ix_invitations_{column}", "invitations", [column])
