"""The table that a postponed match was given."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("moved_date", sa.Column("table_number", sa.BigInteger(), nullable=True))
