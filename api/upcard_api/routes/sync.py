import json
from collections.abc import Callable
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
from upcard_api.snapshot.assemble import Snapshot, SnapshotSchema, snapshot
from upcard_api.snapshot.pace import Pace
from upcard_api.snapshot.part import listed, nested, string
from upcard_api.store.change import change
from upcard_api.store.formats import Json, SaveSchema, id_field, is_id, many, text
from upcard_api.store.intake import Intake
from upcard_api.store.state import State, state_for
from upcard_engine import Fault

blp = Blueprint("sync", "Cards and rulings in; the state of the event out.")

MAX_ITEMS = 200

pace = Pace()


def _items(schema: str) -> fields.List[object]:
    """Unchecked here, so that one bad item cannot block the rest."""
    item = fields.Raw(allow_none=True, metadata={"description": f"A {schema}."})
    return many(item, MAX_ITEMS, load_default=list)


class SyncSchema(Schema):
    since = text(400, load_default="", metadata={"description": "The tag of the snapshot held."})
    cards = _items("Card")
    rulings = _items("Ruling")
    holding = many(id_field(), 5000, load_default=list)
    organizer = id_field(
        metadata={"description": "Who made the rulings. Under any other sign-in none is taken."}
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
    if organizer := viewer.organizer:
        # A header, because the snapshot is the same for each of a club's organizers.
        headers["Upcard-Organizer"] = f"{organizer.id} {quote(organizer.name)}"
    return Response(text, status, headers, mimetype="application/json")


def _note_plan(viewer: Viewer, current: Snapshot, held: str) -> None:
    """Record that a phone holds the newest seating, once the phone itself says so."""
    plan, claim = current.parts["plan"].hash, viewer.claim
    if claim and claim.plan_tag != plan and plan in held:
        this = (Device.event_id == viewer.event_id, Device.id == claim.device_id)
        db.session.execute(update(Device).where(*this).values(plan_tag=plan))
        db.session.commit()


def _poll(viewer: Viewer) -> Response:
    current = snapshot(state_for(viewer), viewer)
    held = request.headers.get("If-None-Match", "").removeprefix("W/").strip('"')
    _note_plan(viewer, current, held)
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


@blp.get(f"{EVENT}/snapshot", parameters=[_CHANGES])
@access.participant
@blp.response(200, SnapshotSchema)
@blp.alt_response(304, description="Nothing has changed.", success=True)
def poll(viewer: Viewer) -> Response:
    """The state of the event. Poll with If-None-Match, as often as `Poll-Seconds` says."""
    return _poll(viewer)


@blp.get("/public/<public_id>/snapshot", parameters=[_CHANGES])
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
        body["rulings"] = []
    if body["cards"] or body["rulings"]:
        with change(viewer.event_id, viewer.who, setup=False) as made:
            intake = Intake(made, viewer)
            problems += _take_each(intake, intake.take_card, body["cards"])
            problems += _take_each(intake, intake.take_ruling, body["rulings"])
        state = made.after
    else:
        state = state_for(viewer)
    asked = [*body["holding"], *filter(None, map(_id_of, body["cards"] + body["rulings"]))]
    refused = {problem["id"] for problem in problems}
    stored = _stored(state, [each for each in dict.fromkeys(asked) if each not in refused])
    head = json.dumps({"stored": stored, "problems": problems}, separators=(",", ":"))
    current = snapshot(state, viewer)
    _note_plan(viewer, current, body["since"])
    return _reply(viewer, f'{head[:-1]},"snapshot":{current.text(body["since"])}}}')


def _id_of(item: object) -> str | None:
    found = item.get("id") if isinstance(item, dict) else None
    return found if is_id(found) else None


def _take_each(intake: Intake, take: Callable[[object], None], items: list[object]) -> list[Json]:
    problems = []
    for item in items:
        try:
            take(item)
        except Fault as fault:
            intake.keep_rejected(item, _id_of(item), fault)
            problems.append({"id": _id_of(item), "code": fault.code, "message": fault.message})
    return problems


def _stored(state: State, ids: list[str]) -> list[Json]:
    return [
        {"id": each, "revision": state.cards[each][0].card.revision if each in state.cards else 1}
        for each in ids
        if each in state.cards or each in state.rulings
    ]
