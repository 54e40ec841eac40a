"""Cash becomes a ledger, and a closed event can be reopened."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    _create_money_tables()
    _ticks_to_payments()
    op.execute(
        'INSERT INTO transfer (event_id, id, version, at, "by", kind, party, cents, members) '
        """SELECT event_id, id, version, at, "by", 'handout', "to", -cents, '[]' FROM handout"""
    )
    op.drop_table("handout")
    op.execute(
        "INSERT INTO till (event_id, kept_against) SELECT DISTINCT event_id, '' FROM closing "
        "WHERE event_id NOT IN (SELECT event_id FROM till)"
    )
    op.execute(
        "UPDATE till SET upgraded_at_version = (SELECT version FROM event WHERE id = event_id) "
        "WHERE event_id IN (SELECT event_id FROM closing)"
    )


def _create_money_tables() -> None:
    own: dict[str, list[sa.Column[Any]]] = {
        "transfer": [
            sa.Column("kind", sa.String(), nullable=False),
            sa.Column("party", sa.String(), nullable=False),
            sa.Column("cents", sa.BigInteger(), nullable=False),
            sa.Column("undoes", sa.String(), nullable=True),
            sa.Column("members", sa.JSON(), nullable=False),
        ],
        "reopening": [
            sa.Column("closing_id", sa.String(), nullable=False),
            sa.Column("reason", sa.String(), nullable=False),
        ],
    }
    for table, columns in own.items():
        op.create_table(
            table,
            sa.Column("event_id", sa.String(), nullable=False),
            sa.Column("id", sa.String(), nullable=False),
            sa.Column("version", sa.BigInteger(), nullable=False),
            sa.Column("at", sa.BigInteger(), nullable=False),
            sa.Column("by", sa.String(), nullable=False),
            *columns,
            sa.ForeignKeyConstraint(
                ["event_id"], ["event.id"], name=op.f(f"fk_{table}_event_id"), ondelete="CASCADE"
            ),
            sa.PrimaryKeyConstraint("event_id", "id", name=op.f(f"pk_{table}")),
        )
    for table, flag in (("tick", "in_pot"), ("till", "recount")):
        op.add_column(
            table, sa.Column(flag, sa.Boolean(), nullable=False, server_default=sa.false())
        )
    op.add_column("till", sa.Column("upgraded_at_version", sa.BigInteger(), nullable=True))


def _ticks_to_payments() -> None:
    """A tick had no amount, time or author. It meant the buy-in, or the one that was closed on."""
    connection, tables = op.get_bind(), sa.MetaData()
    tables.reflect(connection, only=["rules", "closing", "entrant", "transfer"])
    rules, closing, entrant, transfer = (
        tables.tables[name] for name in ("rules", "closing", "entrant", "transfer")
    )
    buy_ins = {}
    for row in connection.execute(sa.select(rules).order_by(rules.c.version)):
        money = row.settings["money"]
        buy_ins[row.event_id] = money["buy_in_cents"] if money["enabled"] else 0
    for row in connection.execute(sa.select(closing).order_by(closing.c.version)):
        buy_ins[row.event_id] = row.outcome["buy_in_cents"] or buy_ins[row.event_id]
    members = {(row.event_id, row.id): row.members for row in connection.execute(entrant.select())}

    # One person entered twice and merged has one payment, though each id may have a tick.
    payer = "COALESCE((SELECT merged_into FROM person WHERE id = tick.entrant_id), entrant_id)"
    paid = f"SELECT DISTINCT event_id, {payer} FROM tick WHERE buy_in = 'paid'"
    payments = [
        {"event_id": event, "id": f"tick-{at}", "version": 0, "at": 0, "by": "", "kind": "payment"}
        | {"party": party, "cents": buy_ins[event], "members": members.get((event, party), [])}
        for at, (event, party) in enumerate(connection.execute(sa.text(paid)).all())
        if buy_ins[event]
    ]
    if payments:
        connection.execute(transfer.insert(), payments)
    # The prizes counted on the buy-in of anyone who had paid and left, and they still do.
    op.execute(
        "UPDATE tick SET in_pot = TRUE WHERE buy_in = 'paid' AND EXISTS (SELECT 1 FROM entrant "
        f"WHERE entrant.event_id = tick.event_id AND entrant.id = {payer} AND status = 'left')"
    )
    op.execute(f"UPDATE tick SET buy_in = 'owed' WHERE (event_id, {payer}) IN ({paid})")
