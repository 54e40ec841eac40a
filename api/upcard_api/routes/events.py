from collections.abc import Sequence
from typing import Any

from flask import Response
from marshmallow import Schema
from sqlalchemy import delete, select

from upcard_api.auth import access
from upcard_api.auth.access import Viewer
from upcard_api.desk.details import (
    EventSchema,
    FormatTrialSchema,
    NewEventSchema,
    OutlineSchema,
    outlined,
    read_new_event,
)
from upcard_api.files.bidi import isolated
from upcard_api.links import join_url, qr_svg, site_url
from upcard_api.models.base import db
from upcard_api.models.club import Organizer
from upcard_api.models.event import EventRow, History
from upcard_api.routes.blueprint import EVENT, Blueprint
from upcard_api.store.cache import event_for
from upcard_api.store.next_night import next_night
from upcard_api.store.series import lasting, series_of
from upcard_api.store.series_changes import begin_series, change_join_code, night_deleted
from upcard_api.store.transaction import transaction
from upcard_api.web.errors import Refusal
from upcard_api.web.fields import integer, string
from upcard_engine.event.bodies import Json
from upcard_engine.event.facts import Person
from upcard_engine.wording import tag, untagged

blp = Blueprint("events", "A club's nights and seasons.")


class LinksSchema(Schema):
    site = string()
    join = string()


class HistorySchema(Schema):
    at = integer()
    who = string()
    text = string()


def _row(event_id: str) -> EventRow:
    return db.session.get_one(EventRow, event_id)


@blp.get("/events")
@access.organizer
@blp.response(200, EventSchema(many=True))
def list_events(organizer: Organizer) -> Sequence[EventRow]:
    ours = select(EventRow).where(EventRow.club_id == organizer.club_id)
    return db.session.scalars(ours.order_by(EventRow.created_at.desc())).all()


@blp.post("/events")
@access.organizer
@blp.arguments(NewEventSchema)
@blp.response(201, EventSchema)
def new_event(body: dict[str, Any], organizer: Organizer) -> EventRow:
    weekly = body.pop("weekly", False)
    details, rules = read_new_event(body)
    with transaction(organizer.name, organizer.club_id) as club:
        made = club.create(details, [(1, rules)])
        made.log(f"Created the {details.kind}.")
        if weekly:
            begin_series(club, made)
    return _row(made.event_id)


@blp.post("/formats/preview")
@access.organizer
@blp.arguments(FormatTrialSchema)
@blp.response(200, OutlineSchema)
def preview_format(body: Json, organizer: Organizer) -> Json:
    """A way of playing in one sentence, with how long it takes. Nothing is saved."""
    return outlined(body)


@blp.get(EVENT)
@access.event_organizer
@blp.response(200, EventSchema)
def get_event(viewer: Viewer) -> EventRow:
    return _row(viewer.event_id)


@blp.post(f"{EVENT}/next")
@access.event_organizer
@blp.response(201, EventSchema)
def repeat_night(viewer: Viewer) -> EventRow:
    """The same night a week on, with its people expected. Asking twice makes one night."""
    return _row(next_night(event_for(viewer).setup, viewer.who))


@blp.post(f"{EVENT}/code")
@access.event_organizer
@blp.response(200, EventSchema)
def change_code(viewer: Viewer) -> EventRow:
    """The old code and QR stop working. Phones that have joined stay in."""
    with transaction(viewer.who, viewer.head.club_id) as club:
        change_join_code(club, viewer.event_id)
    return _row(viewer.event_id)


@blp.delete(EVENT)
@access.event_organizer
@blp.response(204)
def delete_event(viewer: Viewer) -> None:
    """Delete an event that was made by mistake. One with any score is kept."""
    event = event_for(viewer)
    untouched = delete(EventRow).where(
        EventRow.id == viewer.event_id, EventRow.version == event.version
    )
    with transaction(viewer.who, viewer.head.club_id):
        series = series_of(viewer.event_id)
        if event.cards or event.rulings or not db.session.scalar(untouched.returning(EventRow.id)):
            raise Refusal(409, "has_scores", "This event has scores, so it stays on record.")
        if series:
            night_deleted(series, event.setup.details.starts)


@blp.get(f"{EVENT}/links")
@access.event_organizer
@blp.response(200, LinksSchema)
def links(viewer: Viewer) -> Json:
    """The addresses to give to players."""
    return {"site": site_url(), "join": join_url(lasting(event_for(viewer).setup).code)}


@blp.get(f"{EVENT}/qr.svg")
@access.event_organizer
@blp.response(200, {"type": "string"}, content_type="image/svg+xml")
def join_qr(viewer: Viewer) -> Response:
    return qr_svg(join_url(lasting(event_for(viewer).setup).code))


@blp.get(f"{EVENT}/history")
@access.event_organizer
@blp.response(200, HistorySchema(many=True))
def history(viewer: Viewer) -> list[Json]:
    """Who changed what, newest first."""
    setup = event_for(viewer).setup
    people = setup.all(Person)
    names = {person.id: person.name for person in people} | dict(setup.names)

    def named(line: str) -> str:
        return untagged(line, lambda key: isolated(names.get(key, tag(key))))

    rows = db.session.scalars(
        select(History)
        .where(History.event_id == viewer.event_id)
        .order_by(History.version.desc(), History.position.desc())
    )
    return [{"at": row.at, "who": named(row.who), "text": named(row.text)} for row in rows]
