"""Sign-ins that have ended, and each club's founder."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "sign_out",
        sa.Column("mark", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("mark", name=op.f("pk_sign_out")),
    )
    op.add_column(
        "organizer", sa.Column("founder", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    _choose_founders()


def _choose_founders() -> None:
    """The longest-serving organizer. No date was stored for an account, so other signs must do.

    SQLite numbers rows as they are added. PostgreSQL moves a row when its password changes, so
    there the first name in the club's history comes before the order of the rows.
    """
    first_act = (
        "(SELECT min(history.at) FROM history JOIN event ON event.id = history.event_id "
        "WHERE event.club_id = peer.club_id AND history.who = peer.name)"
    )
    sqlite = op.get_bind().dialect.name == "sqlite"
    seniority = "peer.rowid" if sqlite else f"{first_act} NULLS LAST, peer.ctid"
    op.execute(
        "UPDATE organizer SET founder = TRUE WHERE id = (SELECT peer.id FROM organizer AS peer "
        f"WHERE peer.club_id = organizer.club_id ORDER BY {seniority} LIMIT 1)"
    )
