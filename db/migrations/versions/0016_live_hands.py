"""Hands that stay, turns that begin quietly, more time, and a pause for who has stepped out."""

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"


def upgrade() -> None:
    op.add_column("tables", sa.Column("on_turn", sa.Integer()))
    for flag in ("quiet", "stepped_out"):
        op.add_column(
            "tables", sa.Column(flag, sa.Boolean(), nullable=False, server_default=sa.false())
        )
    op.add_column("tables", sa.Column("more_time", sa.JSON(), nullable=False, server_default="[]"))
    op.add_column("seats", sa.Column("touched_at", sa.DateTime()))
    op.add_column("seats", sa.Column("hand", sa.JSON(), nullable=False, server_default="{}"))
    op.add_column("messages", sa.Column("picture", sa.BigInteger()))

    op.execute(
        "UPDATE tables SET on_turn = (SELECT max(subject) FROM messages WHERE owner = 'table'"
        " AND owner_id = tables.id AND kind IN ('turn', 'call') AND NOT withdrawn)"
        " WHERE status = 'playing'"
    )
    # Those from 0.1.0, which know of no fallback, take no edit into a classic message.
    op.execute(
        "UPDATE messages SET repost = true WHERE owner = 'table' AND kind IN ('turn', 'call')"
        " AND fallback_kind IS NULL AND fallback_of IS NULL"
    )
    op.execute("UPDATE messages SET kind = 'hand' WHERE owner = 'table' AND kind = 'turn'")
    # Those that stand go with the table's next change. Their players get a hand with their turn.
    op.execute(
        "DELETE FROM messages WHERE owner = 'table' AND kind = 'deal' AND discord_id IS NULL"
    )
