"""A change to a club's people no longer touches each of its events."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    for column in ("people_tag", "epoch"):
        op.add_column("club", sa.Column(column, sa.String(), nullable=False, server_default=""))
    op.create_index(op.f("ix_entrant_id"), "entrant", ["id"])
    op.create_index(op.f("ix_device_person_id"), "device", ["person_id"])
