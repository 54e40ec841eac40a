"""Each act here is judged against the ledger under the event's lock, so a repeat does nothing."""

from marshmallow import Schema, fields
from sqlalchemy import select

from upcard_api.auth import access
from upcard_api.auth.access import Viewer
from upcard_api.errors import Refusal
from upcard_api.models.base import db
from upcard_api.models.money import Tick
from upcard_api.routes.blueprint import EVENT, Blueprint
from upcard_api.store.change import Change, change, tag
from upcard_api.store.closing import latest_closing
from upcard_api.store.envelopes import envelopes
from upcard_api.store.formats import Json, id_field, many, one_of, whole
from upcard_api.store.ledger import ledger_of, record
from upcard_api.store.roster import MAX_PLAYERS
from upcard_api.store.till import buy_in_cents, cash_box, till_of
from upcard_engine.money.cash import Transfer
from upcard_engine.rules.money import MAX_CENTS
from upcard_engine.wording import dollars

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


def _no_player() -> Refusal:
    return Refusal(404, "no_player", "That player is not in this event.")


@blp.patch("/ticks")
@access.event_organizer
@blp.arguments(TicksSchema)
@blp.response(204)
def tick(body: Json, viewer: Viewer) -> None:
    """Say who has paid the buy-in, or who has gone home."""
    with change(viewer.event_id, viewer.who) as made:
        setup = made.setup
        entrants = list(dict.fromkeys(map(setup.kept, body["entrants"])))
        paid, excused = ledger_of(setup).paid, till_of(setup).excused
        if not all(each in setup.entrants or each in paid for each in entrants):
            raise _no_player()
        price, said = buy_in_cents(setup), body.get("buy_in")
        if body.get("buy_in_cents", price) != price:
            raise Refusal(409, "changed", f"The buy-in is now {dollars(price)}. Check the amount.")
        if said == "paid":
            _take_payments(made, entrants, price)
        elif said == "owed":
            ledger, paying = ledger_of(setup), (each for each in entrants if each not in excused)
            record(made, [line for each in paying for line in ledger.unpay(each, price)])
        if said or "excused" in body:
            excuse = body.get("excused", said == "excused")
            changed = [each for each in entrants if (each in excused) != excuse]
            words = "No buy-in due" if excuse else "Buy-in due after all"
            _mark(made, changed, words, buy_in="excused" if excuse else "owed")
        if "in_pot" in body:
            given = till_of(setup).given
            changed = [each for each in entrants if (each in given) != body["in_pot"]]
            words = "Buy-in left in the pot" if body["in_pot"] else "Buy-in to be given back"
            _mark(made, changed, words, in_pot=body["in_pot"])
        if "gone" in body:
            _mark(made, entrants, "Gone home" if body["gone"] else "Still here", gone=body["gone"])


def _take_payments(made: Change, entrants: list[str], price: int) -> None:
    setup, box = made.setup, cash_box(made.before.results)
    payments = [line for each in entrants for line in box.ledger.pay(each, price)]
    if any(line.party not in setup.entrants and line.party not in box.payers for line in payments):
        raise _no_player()
    record(made, payments)
    # A buy-in from someone who has already left without playing can only be meant for the pot.
    fresh = [line.party for line in payments if line.party not in box.ledger.paid]
    absent = [e for e in fresh if setup.entrants[e].status == "left" and e not in box.payers]
    _mark(made, [each for each in fresh if each not in absent], "", in_pot=False)
    _mark(made, absent, "Buy-in left in the pot", in_pot=True)


def _mark(made: Change, entrants: list[str], words: str, **values: object) -> None:
    if not entrants:
        return
    ours = select(Tick).where(Tick.event_id == made.event_id).order_by(Tick.entrant_id)
    rows = {row.entrant_id: row for row in db.session.scalars(ours)}
    new = [Tick(event_id=made.event_id, entrant_id=e) for e in entrants if e not in rows]
    db.session.add_all(new)
    # One person entered twice and merged may have a row under each id.
    for row in [*rows.values(), *new]:
        if made.setup.kept(row.entrant_id) in entrants:
            for name, value in values.items():
                setattr(row, name, value)
    if words:
        made.log(f"{words}: {', '.join(map(tag, entrants))}.")


@blp.post("/refunds")
@access.event_organizer
@blp.arguments(RefundSchema)
@blp.response(204)
def refund(body: Json, viewer: Viewer) -> None:
    """Record that a refund which was due has been given. Sent twice, it is given once."""
    with change(viewer.event_id, viewer.who) as made:
        box, entrant = cash_box(made.before.results), made.setup.kept(body["entrant"])
        if not any(line.party == entrant for line in box.ledger.transfers):
            raise Refusal(404, "no_payment", "There is no payment under that name.")
        record(made, box.refund(entrant, body["cents"]))


@blp.post("/ledger/<line_id>/undo")
@access.event_organizer
@blp.response(204)
def undo_line(viewer: Viewer, line_id: str) -> None:
    """Undo a line that was recorded by mistake. Both lines stay in the ledger."""
    with change(viewer.event_id, viewer.who) as made:
        ledger = ledger_of(made.setup)
        if not any(line.id == line_id and not line.undoes for line in ledger.transfers):
            raise Refusal(404, "no_line", "The ledger has no such payment, refund or handout.")
        record(made, ledger.undo(line_id))


@blp.put("/envelopes/<to>")
@access.event_organizer
@blp.arguments(HandoutSchema)
@blp.response(204)
def tick_envelope(body: Json, viewer: Viewer, to: str) -> None:
    """Record that what was owed to a winner or the `host` has changed hands, or undo that."""
    with change(viewer.event_id, viewer.who) as made:
        setup = made.setup
        closing = latest_closing(setup)
        if closing is None:
            raise Refusal(409, "not_closed", "There are no envelopes until the event is closed.")
        if closing.id != body["closing"]:
            raise Refusal(409, "changed", "The event was closed again. Check the new amounts.")
        envelope = next((each for each in envelopes(setup) if each.to == setup.kept(to)), None)
        if envelope is None:
            raise Refusal(404, "no_envelope", "There is no envelope for that name.")
        owed = envelope.cents - envelope.paid_cents
        if body["paid"] and owed:
            record(made, [Transfer("handout", envelope.to, -owed)])
        elif not body["paid"] and not owed:
            handouts = (line for line in ledger_of(setup).standing if line.kind == "handout")
            record(made, [[line for line in handouts if line.party == envelope.to][-1].undone()])
