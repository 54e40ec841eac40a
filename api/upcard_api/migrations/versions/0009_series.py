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
        sa.Column("code", sa.String(), nullable=False),
        sa.Column("public_id", sa.String(), nullable=False),
        sa.Column("starts", sa.String(), nullable=False),
        sa.Column("skipped", sa.JSON(), nullable=False),
        sa.Column("ends", sa.String()),
        sa.Column("race", sa.JSON()),
        sa.ForeignKeyConstraint(["club_id"], ["club.id"], name=op.f("fk_series_club_id")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_series")),
        sa.UniqueConstraint("code", name=op.f("uq_series_code")),
        sa.UniqueConstraint("public_id", name=op.f("uq_series_public_id")),
    )
    op.create_index(op.f("ix_series_club_id"), "series", ["club_id"])
    op.add_column("event", sa.Column("series_id", sa.String()))
    op.create_index(op.f("ix_event_series_id"), "event", ["series_id"])
    op.create_table(
        "organizer_player",
        sa.Column("organizer_id", sa.String(), nullable=False),
        sa.Column("person_id", sa.String()),
        sa.ForeignKeyConstraint(
            ["organizer_id"],
            ["organizer.id"],
            name=op.f("fk_organizer_player_organizer_id"),
            ondelete="CASCADE",
        ),
        sa.ForeignKeyConstraint(
            ["person_id"], ["person.id"], name=op.f("fk_organizer_player_person_id")
        ),
        sa.PrimaryKeyConstraint("organizer_id", name=op.f("pk_organizer_player")),
    )
    op.add_column(
        "device", sa.Column("by_sign_in", sa.Boolean(), server_default=sa.false(), nullable=False)
    )
