from marshmallow import Schema, fields

from upcard_api.auth import access, limits
from upcard_api.auth.access import Viewer
from upcard_api.routes.blueprint import EVENT, Blueprint
from upcard_api.store.transaction import run
from upcard_api.web.bodies import RoundSchema
from upcard_api.web.described import schema_of
from upcard_api.web.fields import many, text, whole
from upcard_engine.event.bodies import Json, read_plan
from upcard_engine.event.seating.commands import AssignTables
from upcard_engine.event.views.roster import PlanPart, plan_part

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
@blp.response(201, schema_of(PlanPart))
def seat_night(body: Json, viewer: Viewer) -> PlanPart:
    """Seat the whole night. Once play has begun, change the seating instead."""
    own = read_plan(body.pop("rounds")) if "rounds" in body else None
    event, _ = run(viewer, AssignTables(own, **body))
    return plan_part(event, "")
