from flask import Response, request
from marshmallow import Schema, fields

from upcard_api.auth import access, limits
from upcard_api.auth.access import Viewer
from upcard_api.desk.commands import CommandSchema
from upcard_api.desk.origins import OriginSchema
from upcard_api.desk.requests import COSTLY_PATHS
from upcard_api.desk.schedule import wall_clock
from upcard_api.models.base import now
from upcard_api.models.club import Organizer
from upcard_api.routes.blueprint import EVENT, Blueprint
from upcard_api.routes.desk import ServerDesk
from upcard_api.routes.sync import MAX_ITEMS, MAX_TAG
from upcard_api.snapshot.facts import facts
from upcard_api.store.cache import loaded_for
from upcard_api.store.commands import Steps
from upcard_api.store.origins import keep_its_date, take_origin
from upcard_api.store.transaction import Opened, change, transaction
from upcard_api.web.errors import Refusal
from upcard_api.web.fields import (
    boolean,
    id_field,
    integer,
    listed,
    many,
    nested,
    string,
    strings,
    text,
)
from upcard_engine.event.bodies import Json
from upcard_engine.event.views.part import as_json

blp = Blueprint("commands", "A desk's commands in; the facts that it runs on with no signal out.")


def _item(schema: str) -> fields.Raw:
    """Unchecked here, so that one bad item cannot block the rest."""
    return fields.Raw(allow_none=True, metadata={"description": f"A {schema}."})


class StepSchema(Schema):
    """One of these."""

    command = _item("Command")
    card = _item("Card")
    ruling = _item("Ruling")
    scanned = _item("player's Card, which the organizer read from that phone's screen")


class CommandsSchema(Schema):
    organizer = id_field(
        required=True, metadata={"description": "Who made them. No other sign-in may send them."}
    )
    steps = many(
        fields.Nested(StepSchema),
        MAX_ITEMS,
        load_default=list,
        metadata={"description": "What the desk has done and kept, in order."},
    )
    live = fields.Nested(
        CommandSchema, metadata={"description": "Being done now. If it is refused, so is all."}
    )
    follows = text(
        60,
        metadata={"description": "The mark of the desk's last command. Without it, none is taken."},
    )
    since = text(MAX_TAG, load_default="", metadata={"description": "The tag of the facts held."})
    starts = fields.String(
        validate=wall_clock,
        metadata={"description": "The event's date and time, as the desk has it."},
    )
    whole = fields.Boolean(
        load_default=False, metadata={"description": "Send all facts, not only commands' marks."}
    )


class CommandProblemSchema(Schema):
    status = integer()
    code = string()
    message = string()


class CommandResultSchema(Schema):
    """A command that was taken has a `mark`. Keep its `outcome` with it, to send it again."""

    id = string(allow_none=True)
    mark = fields.String()
    outcome = fields.Dict(allow_none=True)
    answer = fields.Raw(allow_none=True, metadata={"description": "As its own route gives it."})
    problem = fields.Nested(CommandProblemSchema)


class FactsSchema(Schema):
    """Each of `parts` is a further field, a list of facts. One left out is unchanged."""

    tag = string()
    parts = strings()


class CommandsTakenSchema(Schema):
    """`restored` says that the server lacks the mark in `follows`, and so took nothing."""

    restored = boolean()
    results = listed(CommandResultSchema)
    facts = nested(FactsSchema)


class DeskEventSchema(Schema):
    organizer = id_field(required=True)
    origin = nested(OriginSchema, metadata={"description": "As in the facts."})


class DeskEventTakenSchema(Schema):
    id = string(metadata={"description": "Another, where the club already has that night."})


def _check_sender(body: Json, organizer: Organizer | None) -> None:
    if organizer is None or body["organizer"] != organizer.id:
        raise Refusal(409, "other_organizer", "Another organizer has signed in on this phone.")


def _first_time(steps: list[Json]) -> int | None:
    commands = (each["command"] for each in steps if isinstance(each.get("command"), dict))
    times = (each.get("at") for each in commands)
    return next((each for each in times if isinstance(each, int) and each >= 0), None)


def _decides_nothing_costly() -> bool:
    body = request.get_json(silent=True)
    live = body.get("live") if isinstance(body, dict) else None
    return not (isinstance(live, dict) and live.get("path") in COSTLY_PATHS)


@blp.post("/desk-events")
@limits.events_from_desks
@limits.costly
@access.organizer
@blp.arguments(DeskEventSchema)
@blp.response(200, DeskEventTakenSchema)
def take_event(body: Json, organizer: Organizer) -> Json:
    """Make an event that was begun with no signal, or lost in a restore. Then send its commands.

    Sent twice, it makes one.
    """
    _check_sender(body, organizer)
    with transaction(organizer.name, organizer.club_id) as club:
        return {"id": take_origin(club, body["origin"])}


@blp.post(f"{EVENT}/commands")
@limits.syncs
@limits.costly_unless(_decides_nothing_costly)
@access.event_organizer
@blp.arguments(CommandsSchema())
@blp.response(200, CommandsTakenSchema)
def take_commands(body: Json, viewer: Viewer) -> Response:
    """Carry out the desk's commands. Sending one twice is harmless.

    A command is a request to one of the desk's routes, with an id. One that was carried out with
    no signal also has its `outcome`, such as the seating, which is checked and stored as it is.
    """
    _check_sender(body, viewer.organizer)
    results: list[Json] | None = []
    if body["steps"] or "live" in body:
        with change(viewer.event_id, viewer.who) as opened:
            results = _carry_out(opened, viewer, body)
        loaded = opened.loaded
    else:
        loaded = loaded_for(viewer)
    head = as_json({"restored": results is None, "results": results or []})
    changed = facts(loaded, whole=body["whole"]).text(body["since"])
    return Response(f'{head[:-1]},"facts":{changed}}}', mimetype="application/json")


def _carry_out(opened: Opened, viewer: Viewer, body: Json) -> list[Json] | None:
    """None where earlier commands have been lost, which must not land on top of these."""
    steps = Steps(opened, viewer, lambda: ServerDesk(opened.after, opened))
    if "follows" in body and body["follows"] not in steps.marks:
        return None
    if (at := _first_time(body["steps"])) is not None:
        keep_its_date(opened, body.get("starts", ""), at)
    results = steps.take(body["steps"])
    if "live" in body:
        results.append(steps.run(body["live"] | {"at": now()}))
    return results
