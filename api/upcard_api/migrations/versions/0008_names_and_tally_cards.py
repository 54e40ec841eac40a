"""Short names, the host's name, and numbered tally cards."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    for table, column in (("person", "short_name"), ("club", "host_name")):
        op.add_column(table, sa.Column(column, sa.String(), nullable=False, server_default=""))
    op.add_column(
        "event",
        sa.Column("numbered_cards", sa.Boolean(), nullable=False, server_default=sa.false()),
    )
    op.add_column("entrant", sa.Column("number", sa.BigInteger()))
    op.create_table(
        "player_card",
        sa.Column("event_id", sa.String(), nullable=False),
        sa.Column("entrant_id", sa.String(), nullable=False),
        sa.Column("version", sa.BigInteger(), nullable=False),
        sa.Column("points", sa.JSON(), nullable=False),
        sa.Column("total", sa.BigInteger()),
        sa.ForeignKeyConstraint(
            ["event_id"], ["event.id"], name=op.f("fk_player_card_event_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("event_id", "entrant_id", name=op.f("pk_player_card")),
    )
