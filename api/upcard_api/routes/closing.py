from marshmallow import Schema, fields

from upcard_api.auth import access
from upcard_api.auth.access import Viewer
from upcard_api.routes.blueprint import EVENT, Blueprint
from upcard_api.store.cache import event_for
from upcard_api.store.transaction import run
from upcard_api.web.described import schema_of
from upcard_api.web.fields import id_field, many, text
from upcard_engine.event.bodies import Json
from upcard_engine.event.event import Event
from upcard_engine.event.money.closings import closings
from upcard_engine.event.money.ending import Close, DrawNames, KeepClosing, Reopen, SetDrawAside
from upcard_engine.event.money.preview import preview_of
from upcard_engine.event.views.closing import (
    ClosingPreviewView,
    ClosingView,
    closing_view,
    preview_view,
)

blp = Blueprint("closing", "The preview, the fishbowl draw, closing and reopening.", EVENT)


class SeenPreviewSchema(Schema):
    preview = text(40, 1, required=True, metadata={"description": "The preview's `tag`."})


class NewDrawSchema(SeenPreviewSchema):
    names = many(id_field(), 20, 1, metadata={"description": "From a real bowl, if one is used."})


class SetAsideSchema(SeenPreviewSchema):
    reason = text(200, 1, required=True)


class NewClosingSchema(SeenPreviewSchema):
    anyway = fields.Boolean(metadata={"description": "Close although games are unsettled."})


class NewReopeningSchema(Schema):
    closing = id_field(required=True, metadata={"description": "The closing that was on screen."})
    reason = text(200, 1, required=True)


def _preview(event: Event) -> ClosingPreviewView:
    return preview_view(preview_of(event.results), event.setup.club.host)


@blp.get("/closing/preview")
@access.event_organizer
@blp.response(200, schema_of(ClosingPreviewView))
def closing_preview(viewer: Viewer) -> ClosingPreviewView:
    """What closing now would freeze, with every amount explained."""
    return _preview(event_for(viewer))


@blp.post("/draws")
@access.event_organizer
@blp.arguments(NewDrawSchema)
@blp.response(201, schema_of(ClosingPreviewView))
def draw_names(body: Json, viewer: Viewer) -> ClosingPreviewView:
    """Draw the names still wanted. They are recorded at once, and stay while they are eligible."""
    event, _ = run(viewer, DrawNames(**body))
    return _preview(event)


@blp.post("/draws/set-aside")
@access.event_organizer
@blp.arguments(SetAsideSchema)
@blp.response(200, schema_of(ClosingPreviewView))
def set_draw_aside(body: Json, viewer: Viewer) -> ClosingPreviewView:
    """Start the draw again. The earlier names and the reason stay on record."""
    event, _ = run(viewer, SetDrawAside(**body))
    return _preview(event)


@blp.get("/closings")
@access.event_organizer
@blp.response(200, schema_of(ClosingView)(many=True))
def list_closings(viewer: Viewer) -> list[ClosingView]:
    """Oldest first. The last is in force, unless it has `reopened_at`."""
    setup = event_for(viewer).setup
    return [closing_view(each, setup.club.host) for each in closings(setup)]


@blp.post("/closings")
@access.event_organizer
@blp.arguments(NewClosingSchema)
@blp.response(200, schema_of(ClosingView))
def close(body: Json, viewer: Viewer) -> ClosingView:
    """Freeze the standings and payouts of a preview. Sent twice, it closes once."""
    event, _ = run(viewer, Close(**body))
    return closing_view(closings(event.setup)[-1], event.setup.club.host)


@blp.post("/reopenings")
@access.event_organizer
@blp.arguments(NewReopeningSchema)
@blp.response(204)
def reopen(body: Json, viewer: Viewer) -> None:
    """Let play go on. The closing and what was paid stay on record. Sent twice, it reopens once."""
    run(viewer, Reopen(**body))


@blp.post("/closing/keep")
@access.event_organizer
@blp.arguments(SeenPreviewSchema)
@blp.response(204)
def keep_closing(body: Json, viewer: Viewer) -> None:
    """Let the closing stand although scores have changed. Any further change is shown again."""
    run(viewer, KeepClosing(**body))
