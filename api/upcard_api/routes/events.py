import re
from collections.abc import Sequence
from datetime import datetime
from typing import Any

from flask import Response
from marshmallow import Schema, ValidationError, fields
from sqlalchemy import delete, select

from upcard_api.auth import access
from upcard_api.auth.access import Viewer
from upcard_api.errors import Refusal
from upcard_api.files.bidi import isolated
from upcard_api.files.names import clean_name
from upcard_api.links import join_url, qr_svg, site_url
from upcard_api.models.base import db
from upcard_api.models.club import Organizer, Person
from upcard_api.models.event import Event, History, new_code
from upcard_api.routes.blueprint import EVENT, Blueprint
from upcard_api.snapshot.part import boolean, integer, string
from upcard_api.store.change import change
from upcard_api.store.door import Door
from upcard_api.store.events import create_event
from upcard_api.store.formats import Json, one_of, text, whole
from upcard_api.store.next_night import next_night
from upcard_api.store.roster import MAX_PLAYERS
from upcard_api.store.setup import frozen_rows
from upcard_api.store.state import state_for
from upcard_engine import from_settings

blp = Blueprint("events", "A club's nights and seasons.")

MAX_NIGHT_ROUNDS = 20


def _wall_clock(value: str) -> None:
    try:
        if value and not 2000 <= datetime.strptime(value, "%Y-%m-%dT%H:%M").year <= 2200:
            raise ValueError(value)
    except ValueError:
        raise ValidationError("Give a date and time such as 2027-03-04T19:00.") from None


class EventDetailsSchema(Schema):
    name = text(60, 1)
    place = text(200)
    contact = text(200)
    starts = fields.String(validate=_wall_clock, metadata={"description": "The club's local time."})
    rounds = whole(1, 99, metadata={"description": "Rounds of a night, weeks of a season."})
    cap = whole(3, MAX_PLAYERS, metadata={"description": "A night's seats. 36 unless given."})
    sign_ups = fields.Boolean(metadata={"description": "The public page takes names."})
    walk_ins = fields.Boolean(metadata={"description": "The join screen takes names."})


class NewEventSchema(EventDetailsSchema):
    name = text(60, 1, required=True)
    kind = one_of("night", "season", load_default="night")
    rules = fields.Dict(
        metadata={"description": "As in a rules file. `legion` for a night, `league` for a season."}
    )


class EventSchema(Schema):
    id = string()
    kind = one_of("night", "season", required=True)
    name = string()
    place = string()
    contact = string()
    starts = string()
    rounds = integer()
    cap = integer()
    sign_ups = boolean()
    walk_ins = boolean()
    code = string()
    public_id = string()


class LinksSchema(Schema):
    site = string()
    join = string()


class HistorySchema(Schema):
    at = integer()
    who = string()
    text = string()


def _checked(details: dict[str, Any], kind: str) -> dict[str, Any]:
    if kind == "night" and details.get("rounds", 0) > MAX_NIGHT_ROUNDS:
        raise Refusal(422, "too_many_rounds", f"A night has at most {MAX_NIGHT_ROUNDS} rounds.")
    if details.get("starts"):
        # strptime also takes 2027-3-4T7:00, which a browser and a calendar do not.
        starts = datetime.strptime(details["starts"], "%Y-%m-%dT%H:%M")
        details["starts"] = starts.isoformat(timespec="minutes")
    return details | {"name": clean_name(details["name"])} if "name" in details else details


@blp.get("/events")
@access.organizer
@blp.response(200, EventSchema(many=True))
def list_events(organizer: Organizer) -> Sequence[Event]:
    ours = select(Event).where(Event.club_id == organizer.club_id)
    return db.session.scalars(ours.order_by(Event.created_at.desc())).all()


@blp.post("/events")
@access.organizer
@blp.arguments(NewEventSchema)
@blp.response(201, EventSchema)
def new_event(body: dict[str, Any], organizer: Organizer) -> Event:
    preset = "league" if body["kind"] == "season" else "legion"
    rules = from_settings({"extends": preset} | body.pop("rules", {}))
    event_id = create_event(organizer.club_id, rules, **_checked(body, body["kind"]))
    with change(event_id, organizer.name) as made:
        made.log(f"Created the {body['kind']}.")
    return made.after.setup.event


@blp.get(EVENT)
@access.event_organizer
@blp.response(200, EventSchema)
def get_event(viewer: Viewer) -> Event:
    return state_for(viewer).setup.event


@blp.patch(EVENT)
@access.event_organizer
@blp.arguments(EventDetailsSchema)
@blp.response(200, EventSchema)
def edit_event(body: dict[str, Any], viewer: Viewer) -> Event:
    with change(viewer.event_id, viewer.who) as made:
        event = db.session.get_one(Event, viewer.event_id)
        edits = {k: v for k, v in _checked(body, event.kind).items() if v != getattr(event, k)}
        if "rounds" in edits and made.setup.plan_rows:
            raise Refusal(409, "seated", "Once seated, add or cut a round by changing the seating.")
        for name, value in edits.items():
            setattr(event, name, value)
        if edits:
            made.log(f"Changed the event's details ({', '.join(edits).replace('_', '-')}).")
        if "cap" in edits:
            Door(made).fill()
    return made.after.setup.event


@blp.post(f"{EVENT}/next")
@access.event_organizer
@blp.response(201, EventSchema)
def repeat_night(viewer: Viewer) -> Event:
    """The same night a week on, with its people expected. Asking twice makes one night."""
    return db.session.get_one(Event, next_night(viewer.event_id, viewer.who))


@blp.post(f"{EVENT}/code")
@access.event_organizer
@blp.response(200, EventSchema)
def change_code(viewer: Viewer) -> Event:
    """The old code and QR stop working. Phones that have joined stay in."""
    with change(viewer.event_id, viewer.who) as made:
        db.session.get_one(Event, viewer.event_id).code = new_code()
        made.log("Changed the join code.")
    return made.after.setup.event


@blp.delete(EVENT)
@access.event_organizer
@blp.response(204)
def delete_event(viewer: Viewer) -> None:
    """Delete an event that was made by mistake. One with any score is kept."""
    state = state_for(viewer)
    untouched = delete(Event).where(Event.id == viewer.event_id, Event.version == state.version)
    if state.cards or state.rulings or not db.session.scalar(untouched.returning(Event.id)):
        raise Refusal(409, "has_scores", "This event has scores, so it stays on record.")
    db.session.commit()


@blp.get(f"{EVENT}/links")
@access.event_organizer
@blp.response(200, LinksSchema)
def links(viewer: Viewer) -> Json:
    """The addresses to give to players."""
    return {"site": site_url(), "join": join_url(state_for(viewer).setup.event.code)}


@blp.get(f"{EVENT}/qr.svg")
@access.event_organizer
@blp.response(200, {"type": "string"}, content_type="image/svg+xml")
def join_qr(viewer: Viewer) -> Response:
    return qr_svg(join_url(state_for(viewer).setup.event.code))


@blp.get(f"{EVENT}/history")
@access.event_organizer
@blp.response(200, HistorySchema(many=True))
def history(viewer: Viewer) -> list[Json]:
    """Who changed what, newest first."""
    setup = state_for(viewer).setup
    people = frozen_rows(Person, Person.club_id == setup.club.id)
    names = {person.id: person.name for person in people} | dict(setup.names)

    def named(line: str) -> str:
        return re.sub(r"\{([\w-]+)\}", lambda found: isolated(names.get(found[1], found[0])), line)

    rows = db.session.scalars(
        select(History)
        .where(History.event_id == viewer.event_id)
        .order_by(History.version.desc(), History.position.desc())
    )
    return [{"at": row.at, "who": named(row.who), "text": named(row.text)} for row in rows]
