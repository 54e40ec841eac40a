"""A weekly night is a series."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_table(
        "series",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("club_id", sa.String(), nullable=False),
        sa.Column("race", sa.JSON()),
        sa.ForeignKeyConstraint(["club_id"], ["club.id"], name=op.f("fk_series_club_id")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_series")),
    )
    op.create_index(op.f("ix_series_club_id"), "series", ["club_id"])
    op.add_column("event", sa.Column("series_id", sa.String()))
    op.create_index(op.f("ix_event_series_id"), "event", ["series_id"])
