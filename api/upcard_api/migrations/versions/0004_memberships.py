"""Memberships, leaving the playoffs, and what an imported night holds."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "membership",
        sa.Column("event_id", sa.String(), nullable=False),
        sa.Column("team_id", sa.String(), nullable=False),
        sa.Column("position", sa.BigInteger(), nullable=False),
        sa.Column("person_id", sa.String(), nullable=False),
        sa.Column("first_round", sa.BigInteger(), nullable=False),
        sa.Column("last_round", sa.BigInteger(), nullable=True),
        sa.ForeignKeyConstraint(
            ["event_id"], ["event.id"], name=op.f("fk_membership_event_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("event_id", "team_id", "position", name=op.f("pk_membership")),
    )
    op.add_column("imported_night", sa.Column("games_hash", sa.String(), nullable=True))
    op.add_column("withdrawal", sa.Column("playoff_round", sa.BigInteger(), nullable=True))
    op.add_column(
        "withdrawal",
        sa.Column("stays_in_bracket", sa.Boolean(), nullable=False, server_default=sa.false()),
    )
    # A season that is already closed keeps the bracket that it was paid by.
    op.execute(
        "UPDATE withdrawal SET stays_in_bracket = TRUE"
        " WHERE event_id IN (SELECT event_id FROM closing)"
    )
