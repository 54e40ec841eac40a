from marshmallow import Schema

from upcard_api.desk.routes import Desk, Routes
from upcard_api.web.fields import id_field, text, whole
from upcard_engine.event.bodies import Json
from upcard_engine.event.facts import Adjustment
from upcard_engine.event.play.adjustments import Adjust, TakeBackAdjustment
from upcard_engine.event.setup import Setup

routes = Routes("adjustments", "Points that the organizer adds or takes away.")


class PointsAdjustmentSchema(Schema):
    id = id_field(metadata={"description": "Choose one, and sending it twice counts it once."})
    entrant = id_field(required=True)
    points = whole(-999, 999, required=True)
    reason = text(200, 1, required=True)


def _shown(setup: Setup, each: Adjustment) -> Json:
    entrant = setup.kept(each.entrant_id)
    return {"id": each.id, "entrant": entrant, "points": each.points, "reason": each.reason}


@routes.read("GET", "/adjustments", gives=PointsAdjustmentSchema(many=True))
def list_adjustments(desk: Desk) -> list[Json]:
    setup = desk.event.setup
    return [_shown(setup, each) for each in setup.adjustments]


@routes.write(
    "POST",
    "/adjustments",
    "Adding or taking away points",
    takes=PointsAdjustmentSchema,
    gives=PointsAdjustmentSchema,
    status=201,
)
def adjust(body: Json, desk: Desk) -> Json:
    """Everyone sees the points and the reason under the standings."""
    made = desk.run(Adjust(**body))
    return _shown(desk.event.setup, made)


@routes.write("DELETE", "/adjustments/<adjustment_id>", "Taking back points")
def take_back(desk: Desk, adjustment_id: str) -> None:
    """The history keeps both the adjustment and its taking back."""
    desk.run(TakeBackAdjustment(adjustment_id))
