"""Leavers who never played, and phones that a ban shuts out."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    for table, column in (("entrant", "left_unplayed"), ("device", "revoked_by_ban")):
        op.add_column(
            table, sa.Column(column, sa.Boolean(), nullable=False, server_default=sa.false())
        )
    # Bans that are already stored reach their phones, as a new ban does.
    theirs = "NOT revoked AND person_id IN (SELECT id FROM person WHERE banned)"
    op.execute(f'DELETE FROM device WHERE NOT "current" AND {theirs}')
    op.execute(f"UPDATE device SET revoked = TRUE, revoked_by_ban = TRUE WHERE {theirs}")
