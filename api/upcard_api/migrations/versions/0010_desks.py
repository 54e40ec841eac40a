"""Commands that have been carried out, and what two desks each did."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def _in_event(table: str, key: str, *columns: sa.schema.SchemaItem) -> None:
    op.create_table(
        table,
        sa.Column("event_id", sa.String(), nullable=False),
        sa.Column(key, sa.String(), nullable=False),
        sa.Column("version", sa.BigInteger(), nullable=False),
        *columns,
        sa.ForeignKeyConstraint(
            ["event_id"], ["event.id"], name=op.f(f"fk_{table}_event_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("event_id", key, name=op.f(f"pk_{table}")),
    )


def upgrade() -> None:
    _in_event("command", "mark")
    _in_event(
        "rival",
        "id",
        sa.Column("by", sa.String(), nullable=False),
        sa.Column("about", sa.String(), nullable=False),
        sa.Column("other", sa.String(), nullable=False),
        sa.Column("settled", sa.Boolean(), nullable=False),
    )
