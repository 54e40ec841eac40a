from upcard_api.auth import access
from upcard_api.auth.access import Viewer
from upcard_api.models.base import db
from upcard_api.models.play import Rejected
from upcard_api.routes.blueprint import EVENT, Blueprint
from upcard_api.store.intake import take_in
from upcard_api.store.transaction import change
from upcard_api.web.bodies import RulingSchema
from upcard_api.web.errors import Refusal
from upcard_engine.event.bodies import Json

blp = Blueprint("rulings", "The organizer's word on a game.", EVENT)


@blp.post("/rulings")
@access.event_organizer
@blp.arguments(RulingSchema)
@blp.response(201, RulingSchema)
def rule(body: Json, viewer: Viewer) -> Json:
    """Rule on a game. To replace an earlier ruling, list its id in `saw`.

    The app sends rulings through sync instead, so that they can wait for a signal.
    """
    with change(viewer.event_id, viewer.who, scores_only=True) as opened:
        for _, fault in take_in(opened, viewer, [], [body]):
            raise fault
    return body


@blp.delete("/rejected/<digest>")
@access.event_organizer
@blp.response(204)
def dismiss(viewer: Viewer, digest: str) -> None:
    """Take a bad item off the review list. It stays in the database as it was sent."""
    with change(viewer.event_id, viewer.who):
        row = db.session.get(Rejected, (viewer.event_id, digest))
        if row is None:
            raise Refusal(404, "no_item", "That item is not on the list.")
        row.dismissed = True
