from marshmallow import Schema, fields

from upcard_api.desk.routes import Desk, Routes
from upcard_engine.event.bodies import Json
from upcard_engine.event.rivals import SettleRival

routes = Routes("rivals", "What two desks each did while neither could hear the other.")


class RivalChoiceSchema(Schema):
    use_other = fields.Boolean(metadata={"description": "Go back to the one that arrived first."})


@routes.write("PUT", "/rivals/<rival_id>", "Choosing between two desks", takes=RivalChoiceSchema)
def settle_rival(body: Json, desk: Desk, rival_id: str) -> None:
    """Take it off the review list. To make two people one, merge them instead."""
    desk.run(SettleRival(rival_id, **body))
