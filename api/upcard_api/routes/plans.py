import secrets

from marshmallow import Schema, fields

from upcard_api.auth import access, limits
from upcard_api.auth.access import Viewer
from upcard_api.routes.blueprint import EVENT, Blueprint
from upcard_api.snapshot.event import PlanPartSchema
from upcard_api.store.change import change
from upcard_api.store.formats import Json, RoundSchema, many, read_plan, text, whole, write_plan
from upcard_api.store.seating.assigning import assign_tables

blp = Blueprint("plans", "A night's seating.", EVENT)


class NewPlanSchema(Schema):
    seed = whole(0, 2**31)
    rounds = many(
        fields.Nested(RoundSchema), 20, 1, metadata={"description": "A seating of your own."}
    )
    saw = text(
        40,
        metadata={
            "description": "The id of the plan that the caller saw, or empty for none. "
            "If another is in force, the reply is `already_seated`."
        },
    )


@blp.post("/plans")
@limits.costly
@access.event_organizer
@blp.arguments(NewPlanSchema)
@blp.response(201, PlanPartSchema)
def seat_night(body: Json, viewer: Viewer) -> Json:
    """Seat the whole night. Once play has begun, change the seating instead."""
    own = read_plan(body["rounds"]) if "rounds" in body else None
    with change(viewer.event_id, viewer.who) as made:
        plan = assign_tables(made, own, body.get("seed", secrets.randbits(31)), body.get("saw"))
    return {"id": made.after.setup.plan_rows[-1].id, "rounds": write_plan(plan)}
