from marshmallow import Schema

from upcard_api.auth import access
from upcard_api.auth.access import Viewer
from upcard_api.routes.blueprint import EVENT, Blueprint
from upcard_api.store.cache import event_for
from upcard_api.store.transaction import run
from upcard_api.web.fields import id_field, text, whole
from upcard_engine.event.bodies import Json
from upcard_engine.event.facts import Adjustment
from upcard_engine.event.play.adjustments import Adjust, TakeBackAdjustment
from upcard_engine.event.setup import Setup

blp = Blueprint("adjustments", "Points that the organizer adds or takes away.", EVENT)


class PointsAdjustmentSchema(Schema):
    id = id_field(metadata={"description": "Choose one, and sending it twice counts it once."})
    entrant = id_field(required=True)
    points = whole(-999, 999, required=True)
    reason = text(200, 1, required=True)


def _shown(setup: Setup, each: Adjustment) -> Json:
    entrant = setup.kept(each.entrant_id)
    return {"id": each.id, "entrant": entrant, "points": each.points, "reason": each.reason}


@blp.get("/adjustments")
@access.event_organizer
@blp.response(200, PointsAdjustmentSchema(many=True))
def list_adjustments(viewer: Viewer) -> list[Json]:
    setup = event_for(viewer).setup
    return [_shown(setup, each) for each in setup.adjustments]


@blp.post("/adjustments")
@access.event_organizer
@blp.arguments(PointsAdjustmentSchema)
@blp.response(201, PointsAdjustmentSchema)
def adjust(body: Json, viewer: Viewer) -> Json:
    """Everyone sees the points and the reason under the standings."""
    event, made = run(viewer, Adjust(**body))
    return _shown(event.setup, made)


@blp.delete("/adjustments/<adjustment_id>")
@access.event_organizer
@blp.response(204)
def take_back(viewer: Viewer, adjustment_id: str) -> None:
    """The history keeps both the adjustment and its taking back."""
    run(viewer, TakeBackAdjustment(adjustment_id))
