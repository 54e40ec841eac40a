import json
from urllib.parse import quote

from flask import Response, request
from marshmallow import Schema, fields
from sqlalchemy import update

from upcard_api.auth import access, limits
from upcard_api.auth.access import Viewer
from upcard_api.config import config
from upcard_api.models.base import db
from upcard_api.models.event import Device
from upcard_api.routes.blueprint import EVENT, Blueprint
from upcard_api.snapshot.assemble import SnapshotSchema, last_given, snapshot
from upcard_api.snapshot.pace import Pace
from upcard_api.store.cache import loaded_for, this_cache
from upcard_api.store.intake import item_id, keep_rejected, may_add_people, take_in
from upcard_api.store.transaction import change
from upcard_api.web.bodies import SaveSchema
from upcard_api.web.fields import id_field, listed, many, nested, string, text
from upcard_api.web.garbage import pace_collections
from upcard_engine.event.bodies import Json
from upcard_engine.event.event import Event

blp = Blueprint("sync", "Cards and rulings in; the state of the event out.")

MAX_ITEMS = 200
MAX_TAG = 16_000

_PAGES = {
    "name": "pages",
    "in": "query",
    "schema": {"type": "string"},
    "description": "Send a large event's games in pages: see Snapshot.",
}

pace = Pace()


def _items(schema: str) -> fields.List[object]:
    """Unchecked here, so that one bad item cannot block the rest."""
    item = fields.Raw(allow_none=True, metadata={"description": f"A {schema}."})
    return many(item, MAX_ITEMS, load_default=list)


class SyncSchema(Schema):
    since = text(
        MAX_TAG, load_default="", metadata={"description": "The tag of the snapshot held."}
    )
    pages = fields.Boolean(load_default=False, metadata={"description": _PAGES["description"]})
    cards = _items("Card")
    rulings = _items("Ruling")
    scanned = _items("player's Card, which the organizer read from that phone's screen")
    holding = many(id_field(), 5000, load_default=list)
    organizer = id_field(
        metadata={"description": "Who ruled and scanned. Under another sign-in, none is taken."}
    )


class ProblemSchema(Schema):
    id = fields.String(required=True, allow_none=True)
    code = string()
    message = string()


class SyncedSchema(Schema):
    """`stored` has the highest committed revision of each id sent or held; a ruling's is 1."""

    stored = listed(SaveSchema)
    problems = listed(ProblemSchema)
    snapshot = nested(SnapshotSchema)


def _reply(viewer: Viewer, text: str, status: int = 200) -> Response:
    headers = {"Poll-Seconds": f"{pace.seconds(config().poll_seconds):.2g}"}
    pace_collections(busy=pace.busy)
    if organizer := viewer.organizer:
        # A header, because the snapshot is the same for each of a club's organizers.
        headers["Upcard-Organizer"] = f"{organizer.id} {quote(organizer.name)}"
    return Response(text, status, headers, mimetype="application/json")


def _note_plan(viewer: Viewer, plan: str, held: str) -> None:
    """Record that a phone holds the newest seating, once the phone itself says so."""
    claim = viewer.claim
    if claim and claim.plan_tag != plan and plan in held:
        this = (Device.event_id == viewer.event_id, Device.id == claim.device_id)
        db.session.execute(update(Device).where(*this).values(plan_tag=plan))
        db.session.commit()


def _poll(viewer: Viewer) -> Response:
    held = request.headers.get("If-None-Match", "").removeprefix("W/").strip('"')
    pages = "pages" in request.args
    if (last := last_given(viewer, pages)) and last.tag == held:
        _note_plan(viewer, last.plan_hash, held)
        return _reply(viewer, "", 304)
    if held and viewer.event_id in this_cache().loading:
        # Waiting would take every thread from other events. This phone hears at its next poll.
        return _reply(viewer, "", 304)
    current = snapshot(loaded_for(viewer), viewer, pages)
    _note_plan(viewer, current.parts["plan"].hash, held)
    if held == current.tag:
        return _reply(viewer, "", 304)
    response = _reply(viewer, current.text(held if "changes" in request.args else ""))
    response.set_etag(current.tag)
    return response


_CHANGES = {
    "name": "changes",
    "in": "query",
    "schema": {"type": "string"},
    "description": "Leave out the parts that the tag in If-None-Match already has.",
}


@blp.get(f"{EVENT}/snapshot", parameters=[_CHANGES, _PAGES])
@access.participant
@blp.response(200, SnapshotSchema)
@blp.alt_response(304, description="Nothing has changed.", success=True)
def poll(viewer: Viewer) -> Response:
    """The state of the event. Poll with If-None-Match, as often as `Poll-Seconds` says."""
    return _poll(viewer)


@blp.get("/public/<public_id>/snapshot", parameters=[_CHANGES, _PAGES])
@access.public_link
@blp.response(200, SnapshotSchema)
@blp.alt_response(304, description="Nothing has changed.", success=True)
def poll_public(viewer: Viewer) -> Response:
    """The state of the event for anyone with its public link. It shows no cards and no debts."""
    return _poll(viewer)


@blp.post(f"{EVENT}/sync")
@limits.syncs
@access.participant
@blp.arguments(SyncSchema())
@blp.response(200, SyncedSchema)
def sync(body: Json, viewer: Viewer) -> Response:
    """Send cards and rulings. Sending one twice is harmless. Send again whatever is not listed."""
    problems: list[Json] = []
    if "organizer" in body and body["organizer"] != (viewer.organizer and viewer.organizer.id):
        # Nothing is wrong with them. They wait on the phone for the one who made them.
        body["rulings"] = body["scanned"] = []
    cards, rulings, scanned = body["cards"], body["rulings"], body["scanned"]
    if sent := cards + rulings + scanned:
        with change(viewer.event_id, viewer.who, scores_only=not may_add_people(sent)) as opened:
            for item, fault in take_in(opened, viewer, cards, rulings, scanned):
                keep_rejected(opened, viewer, item, fault)
                problems.append({"id": item_id(item), "code": fault.code, "message": fault.message})
        loaded = opened.loaded
    else:
        loaded = loaded_for(viewer)
    asked = [*body["holding"], *filter(None, map(item_id, sent))]
    refused = {problem["id"] for problem in problems}
    stored = _stored(loaded.event, [each for each in dict.fromkeys(asked) if each not in refused])
    head = json.dumps({"stored": stored, "problems": problems}, separators=(",", ":"))
    current = snapshot(loaded, viewer, body["pages"])
    _note_plan(viewer, current.parts["plan"].hash, body["since"])
    return _reply(viewer, f'{head[:-1]},"snapshot":{current.text(body["since"])}}}')


def _stored(event: Event, ids: list[str]) -> list[Json]:
    return [
        {"id": each, "revision": event.cards[each][0].card.revision if each in event.cards else 1}
        for each in ids
        if each in event.cards or each in event.rulings
    ]
