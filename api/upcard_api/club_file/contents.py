"""Which of the database's tables, rows and values are a club's to take away."""

from collections.abc import Mapping
from typing import Any

from sqlalchemy import ColumnElement, Select, Table, exists, select
from sqlalchemy.orm import aliased

from upcard_api.models.base import db
from upcard_api.models.event import EventRow
from upcard_api.models.imports import ImportedNight
from upcard_api.models.money import ClosingRow, TillRow
from upcard_api.models.play import CardRow
from upcard_api.models.push import Message
from upcard_api.push.notes import EVERYONE

_SIGNS_IN = ("secret", "organizer", "organizer_player", "sign_out", "token")
_REACHES_A_PHONE = ("device", "subscription", "delivery")
_COUNTED_AGAIN = ("summary", "summary_line")
LEFT_OUT = frozenset((*_SIGNS_IN, *_REACHES_A_PHONE, *_COUNTED_AGAIN))

A_PHONE = "moved"
"""Stands for the phone that signed someone up. No cookie has so short an id."""

_BLANKED: Mapping[str, Mapping[str, object]] = {
    "club": {"people_tag": "", "epoch": ""},
    "card": {"device_id": None},
    "message": {"pending": False},
}


def tables() -> list[Table]:
    """Each comes after those that it refers to, so the club's own is first."""
    return [
        table
        for table in db.metadata.sorted_tables
        if table.name not in LEFT_OUT
        and (table.name == "club" or "club_id" in table.c or "event_id" in table.c)
    ]


def rows_of(table: Table, club_id: str) -> Select[Any]:
    if "event_id" in table.c:
        ours: ColumnElement[bool] = table.c.event_id.in_(
            select(EventRow.id).filter_by(club_id=club_id)
        )
    else:
        ours = table.c["id" if table.name == "club" else "club_id"] == club_id
    if table is CardRow.__table__:
        ours &= ~_is_overtaken()
    elif table is Message.__table__:
        ours &= Message.recipient == EVERYONE
    return select(table).where(ours).order_by(*table.primary_key)


def without_phones(table: str, row: dict[str, Any]) -> dict[str, Any]:
    """Less what has meaning only on the server that stored it."""
    row |= {name: blank for name, blank in _BLANKED.get(table, {}).items() if name in row}
    return row | {"signed_up_on": A_PHONE} if row.get("signed_up_on") else row


def _is_overtaken() -> ColumnElement[bool]:
    """A card is saved after every hand, and most of those saves are never read again.

    What is read is the last, the last before each closing or upgrade, and a hand sheet's first.
    """
    later, this = aliased(CardRow), CardRow

    def between(event_id: Any, version: Any) -> ColumnElement[bool]:
        within = (event_id == this.event_id, version >= this.version, version < later.version)
        return exists().where(*within).correlate(this, later)

    return exists().where(
        later.event_id == this.event_id,
        later.id == this.id,
        later.revision > this.revision,
        ~between(ClosingRow.event_id, ClosingRow.version),
        ~between(TillRow.event_id, TillRow.upgraded_at_version),
        ~exists().where(ImportedNight.event_id == this.event_id).correlate(this),
    )
