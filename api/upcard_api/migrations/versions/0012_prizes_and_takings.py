"""Extra takings, the advance price, and what each draw was for."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.add_column("till", sa.Column("extras", sa.JSON(), nullable=False, server_default="[]"))
    op.add_column("tick", sa.Column("advance", sa.Boolean(), nullable=True))
    op.add_column("draw", sa.Column("kind", sa.String(), nullable=False, server_default="fishbowl"))
    op.add_column("draw", sa.Column("prize", sa.String(), nullable=False, server_default=""))
