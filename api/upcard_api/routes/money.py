from datetime import datetime
from zoneinfo import ZoneInfo

from marshmallow import Schema
from sqlalchemy import select

from upcard_api.auth import access
from upcard_api.models.base import db
from upcard_api.models.club import ClubRow, Organizer
from upcard_api.models.event import EventRow
from upcard_api.models.money import ClosingRow
from upcard_api.routes.blueprint import Blueprint
from upcard_api.web.fields import integer, listed, string
from upcard_engine.event.bodies import Json
from upcard_engine.event.format import FORMATS
from upcard_engine.event.money.closings import read_closing
from upcard_engine.event.money.facts import StoredClosing

blp = Blueprint("money", "What was raised for the host.")


class RaisedEventSchema(Schema):
    id = string()
    name = string()
    date = string()
    buy_ins = integer()
    cents = integer()


class RaisedSchema(Schema):
    total_cents = integer()
    events = listed(RaisedEventSchema)


@blp.get("/raised")
@access.organizer
@blp.response(200, RaisedSchema)
def raised(organizer: Organizer) -> Json:
    """What each event's closing in force gave the host, leftovers included. Oldest first."""
    zone = ZoneInfo(db.session.get_one(ClubRow, organizer.club_id).time_zone)
    rows = db.session.execute(
        select(EventRow, ClosingRow)
        .join(ClosingRow, ClosingRow.event_id == EventRow.id)
        .where(EventRow.club_id == organizer.club_id, EventRow.closed_at.is_not(None))
        .order_by(EventRow.created_at, EventRow.id, ClosingRow.version)
    )
    events: dict[str, Json] = {}
    for event, row in rows:
        closing = read_closing(
            StoredClosing(
                id=row.id,
                version=row.version,
                at=row.at,
                by=row.by,
                preview=row.preview,
                outcome=row.outcome,
            ),
            0,
            {},
        )
        first_closed = datetime.fromtimestamp(row.at / 1000, zone).date().isoformat()
        date = (
            event.starts[:10] if event.starts and not FORMATS[event.kind].weekly else first_closed
        )
        events.setdefault(event.id, {"id": event.id, "name": event.name, "date": date}).update(
            buy_ins=closing.buy_ins, cents=closing.raised_cents
        )
    return {
        "total_cents": sum(each["cents"] for each in events.values()),
        "events": sorted(events.values(), key=lambda each: each["date"]),
    }
