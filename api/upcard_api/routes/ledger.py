from marshmallow import Schema, fields

from upcard_api.auth import access
from upcard_api.auth.access import Viewer
from upcard_api.routes.blueprint import EVENT, Blueprint
from upcard_api.store.transaction import run
from upcard_api.web.fields import id_field, many, one_of, whole
from upcard_engine.event.bodies import Json
from upcard_engine.event.door.roster import MAX_PLAYERS
from upcard_engine.event.money.payments import HandOver, Mark, Refund, UndoLine
from upcard_engine.rules.money import MAX_CENTS

blp = Blueprint("ledger", "Payments, refunds and envelopes. Upcard moves no cash.", EVENT)


class TicksSchema(Schema):
    entrants = many(id_field(), MAX_PLAYERS, 1, required=True)
    buy_in = one_of(
        "paid",
        "owed",
        "excused",
        metadata={
            "description": "`paid` records what is lacking. `excused` adds nothing to the pot. "
            "`owed` ends an excusal or, where there is none, undoes the payment."
        },
    )
    buy_in_cents = whole(0, MAX_CENTS, metadata={"description": "The buy-in that was on screen."})
    excused = fields.Boolean(metadata={"description": "It leaves any payment as it is."})
    in_pot = fields.Boolean(metadata={"description": "Paid, not playing, and wants nothing back."})
    gone = fields.Boolean(metadata={"description": "Out of the fishbowl and of last place."})


class RefundSchema(Schema):
    entrant = id_field(required=True)
    cents = whole(
        1, MAX_CENTS * MAX_PLAYERS, required=True, metadata={"description": "As on screen."}
    )


class HandoutSchema(Schema):
    closing = id_field(required=True, metadata={"description": "The closing that was on screen."})
    paid = fields.Boolean(required=True)


@blp.patch("/ticks")
@access.event_organizer
@blp.arguments(TicksSchema)
@blp.response(204)
def tick(body: Json, viewer: Viewer) -> None:
    """Say who has paid the buy-in, or who has gone home."""
    run(viewer, Mark(**body))


@blp.post("/refunds")
@access.event_organizer
@blp.arguments(RefundSchema)
@blp.response(204)
def refund(body: Json, viewer: Viewer) -> None:
    """Record that a refund which was due has been given. Sent twice, it is given once."""
    run(viewer, Refund(**body))


@blp.post("/ledger/<line_id>/undo")
@access.event_organizer
@blp.response(204)
def undo_line(viewer: Viewer, line_id: str) -> None:
    """Undo a line that was recorded by mistake. Both lines stay in the ledger."""
    run(viewer, UndoLine(line_id))


@blp.put("/envelopes/<to>")
@access.event_organizer
@blp.arguments(HandoutSchema)
@blp.response(204)
def tick_envelope(body: Json, viewer: Viewer, to: str) -> None:
    """Record that what was owed to a winner or the `host` has changed hands, or undo that."""
    run(viewer, HandOver(to, **body))
