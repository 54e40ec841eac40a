from marshmallow import Schema, fields

from upcard_api.desk.routes import Desk, Routes
from upcard_api.web.bodies import RoundSchema
from upcard_api.web.described import schema_of
from upcard_api.web.fields import many, text, whole
from upcard_engine.event.bodies import Json, read_plan
from upcard_engine.event.seating.commands import AssignTables
from upcard_engine.event.views.roster import PlanPart, plan_part

routes = Routes("plans", "A night's seating.")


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


@routes.write(
    "POST",
    "/plans",
    "Assigning tables",
    takes=NewPlanSchema,
    gives=schema_of(PlanPart),
    status=201,
    costly=True,
)
def seat_night(body: Json, desk: Desk) -> PlanPart:
    """Seat the whole night. Once play has begun, change the seating instead."""
    own = read_plan(body.pop("rounds")) if "rounds" in body else None
    desk.run(AssignTables(own, **body))
    return plan_part(desk.event, "")
