from marshmallow import Schema, fields

from upcard_api.desk.routes import Desk, Routes
from upcard_api.web.fields import id_field, many, one_of, whole
from upcard_engine.event.bodies import Json
from upcard_engine.event.door.roster import MAX_PLAYERS
from upcard_engine.event.money.payments import HandOver, Mark, Refund, UndoLine
from upcard_engine.rules.money import MAX_CENTS

routes = Routes("ledger", "Payments, refunds and envelopes. Upcard moves no cash.")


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
    buy_in_cents = whole(0, MAX_CENTS, metadata={"description": "The usual buy-in on screen."})
    excused = fields.Boolean(metadata={"description": "It leaves any payment as it is."})
    in_pot = fields.Boolean(metadata={"description": "Paid, not playing, and wants nothing back."})
    gone = fields.Boolean(metadata={"description": "Out of the fishbowl and of last place."})
    advance = fields.Boolean(metadata={"description": "They get the advance price."})


class RefundSchema(Schema):
    entrant = id_field(required=True)
    cents = whole(
        1, MAX_CENTS * MAX_PLAYERS, required=True, metadata={"description": "As on screen."}
    )


class HandoutSchema(Schema):
    closing = id_field(required=True, metadata={"description": "The closing that was on screen."})
    paid = fields.Boolean(required=True)


@routes.write("PATCH", "/ticks", "Marking a buy-in or a player", takes=TicksSchema)
def tick(body: Json, desk: Desk) -> None:
    """Say who has paid the buy-in, or who has gone home."""
    desk.run(Mark(**body))


@routes.write("POST", "/refunds", "A refund", takes=RefundSchema)
def refund(body: Json, desk: Desk) -> None:
    """Record that a refund which was due has been given. Sent twice, it is given once."""
    desk.run(Refund(**body))


@routes.write("POST", "/ledger/<line_id>/undo", "Undoing a payment")
def undo_line(desk: Desk, line_id: str) -> None:
    """Undo a line that was recorded by mistake. Both lines stay in the ledger."""
    desk.run(UndoLine(line_id))


@routes.write("PUT", "/envelopes/<to>", "Handing over an envelope", takes=HandoutSchema)
def tick_envelope(body: Json, desk: Desk, to: str) -> None:
    """Record that what was owed to a winner or the `host` has changed hands, or undo that."""
    desk.run(HandOver(to, **body))
