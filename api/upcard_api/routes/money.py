from datetime import datetime
from zoneinfo import ZoneInfo

from marshmallow import Schema
from sqlalchemy import select

from upcard_api.auth import access
from upcard_api.auth.access import Viewer
from upcard_api.errors import Refusal
from upcard_api.models.base import db
from upcard_api.models.club import Club, Organizer
from upcard_api.models.event import Event
from upcard_api.models.money import ClosingRow
from upcard_api.routes.blueprint import EVENT, Blueprint
from upcard_api.snapshot.part import integer, listed, string
from upcard_api.store.change import change
from upcard_api.store.closing import read_closing
from upcard_api.store.formats import Json, whole
from upcard_api.store.till import till_row
from upcard_engine.rules.money import MAX_CENTS
from upcard_engine.wording import dollars

blp = Blueprint("money", "The cup, the rounds that count, and what was raised for the host.")


class TillChangeSchema(Schema):
    counted_cup_cents = whole(
        0, MAX_CENTS, allow_none=True, metadata={"description": "Null goes by the cards."}
    )
    rounds = whole(
        1, 999, allow_none=True, metadata={"description": "Null counts every round with a score."}
    )


class RaisedEventSchema(Schema):
    id = string()
    name = string()
    date = string()
    buy_ins = integer()
    cents = integer()


class RaisedSchema(Schema):
    total_cents = integer()
    events = listed(RaisedEventSchema)


@blp.patch(f"{EVENT}/till")
@access.event_organizer
@blp.arguments(TillChangeSchema)
@blp.response(204)
def edit_till(body: Json, viewer: Viewer) -> None:
    """Enter the counted cup, or say how many rounds count."""
    with change(viewer.event_id, viewer.who) as made:
        row = till_row(made)
        cents, rounds = body.get("counted_cup_cents"), body.get("rounds")
        if "counted_cup_cents" in body and (cents != row.counted_cup_cents or row.recount):
            row.counted_cup_cents, row.recount = cents, False
            made.log(
                "Cleared the cup's count."
                if cents is None
                else f"Counted the cup: {dollars(cents)}."
            )
        if "rounds" in body and rounds != row.rounds:
            event = made.setup.event
            if event.kind == "season":
                raise Refusal(409, "nights_only", "A season closes on all of its games.")
            if rounds and rounds > event.rounds:
                raise Refusal(422, "no_round", f"This night has no round {rounds}.")
            row.rounds = rounds
            made.log(
                f"Chose to count up to round {rounds}." if rounds else "Chose to count all rounds."
            )


@blp.get("/raised")
@access.organizer
@blp.response(200, RaisedSchema)
def raised(organizer: Organizer) -> Json:
    """What each event's closing in force gave the host, leftovers included. Oldest first."""
    zone = ZoneInfo(db.session.get_one(Club, organizer.club_id).time_zone)
    rows = db.session.execute(
        select(Event, ClosingRow)
        .join(ClosingRow, ClosingRow.event_id == Event.id)
        .where(Event.club_id == organizer.club_id, Event.closed_at.is_not(None))
        .order_by(Event.created_at, Event.id, ClosingRow.version)
    )
    events: dict[str, Json] = {}
    for event, row in rows:
        closing = read_closing(row, 0, {})
        first_closed = datetime.fromtimestamp(row.at / 1000, zone).date().isoformat()
        date = event.starts[:10] if event.kind == "night" and event.starts else first_closed
        events.setdefault(event.id, {"id": event.id, "name": event.name, "date": date}).update(
            buy_ins=closing.buy_ins, cents=closing.raised_cents
        )
    return {
        "total_cents": sum(each["cents"] for each in events.values()),
        "events": sorted(events.values(), key=lambda each: each["date"]),
    }
