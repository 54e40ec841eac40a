"""How an event is played, and a team's pool."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.add_column("event", sa.Column("play", sa.JSON(), nullable=False, server_default="{}"))
    op.add_column("entrant", sa.Column("pool", sa.BigInteger(), nullable=False, server_default="0"))
