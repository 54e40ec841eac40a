"""The cash box and its ledger, for the desk."""

from typing import get_args

from marshmallow import Schema, fields

from upcard_api.snapshot.part import Part, boolean, integer, keyed, listed, string
from upcard_api.store.closing import latest_closing
from upcard_api.store.formats import Json, one_of
from upcard_api.store.ledger import ledger_of, names_off_the_list, transfer_rows
from upcard_api.store.preview import preview_of
from upcard_api.store.state import Results, State
from upcard_api.store.till import cash_box, till_of
from upcard_engine.money.cash import Kind
from upcard_engine.money.takings import RefundCause, payers, refund_cause


class RefundDueSchema(Schema):
    entrant = string()
    cents = integer()
    why = one_of(*get_args(RefundCause), required=True)


class CashSchema(Schema):
    payments_cents = integer()
    refunded_cents = integer()
    cup_cents = integer()
    handed_out_cents = integer()
    holds_cents = integer(metadata={"description": "Payments and cup, less what has gone out."})
    short_cents = integer(
        metadata={"description": "Of the envelopes and refunds still due. Below 0, it is spare."}
    )
    paid = keyed(fields.Integer(metadata={"description": "Payments less refunds."}))
    owes = keyed(fields.Integer())
    refunds_due = listed(RefundDueSchema)
    given = fields.List(
        fields.String(), required=True, metadata={"description": "Left their buy-in in the pot."}
    )
    handed_out = keyed(fields.Integer())
    names = keyed(fields.String(metadata={"description": "Of those no longer on the list."}))


class LedgerLineSchema(Schema):
    id = string()
    at = integer(metadata={"description": "0 where the time was not recorded."})
    by = string()
    kind = one_of(*get_args(Kind), required=True)
    party = string(metadata={"description": "An entrant, or `host`."})
    cents = integer(metadata={"description": "Into the box. Below 0, out of it."})
    undoes = fields.String(required=True, allow_none=True)
    stands = boolean(metadata={"description": "It is neither undone nor an undoing."})


class LedgerPartSchema(Schema):
    lines = listed(LedgerLineSchema)


def cash_json(results: Results) -> Json:
    setup, box = results.setup, cash_box(results)
    ledger, till = box.ledger, till_of(setup)
    outcome = latest_closing(setup) or preview_of(results).outcome
    statuses = {each.id: each.status for each in setup.entrants.values()}
    owing = payers(results.review, statuses, till.excused, given=())
    return {
        "payments_cents": ledger.total("payment"),
        "refunded_cents": -ledger.total("refund"),
        "cup_cents": box.cup_cents,
        "handed_out_cents": -ledger.total("handout"),
        "holds_cents": box.holds_cents,
        "short_cents": box.short_of(outcome.total_cents),
        "paid": ledger.paid,
        "owes": {who: each.owes_cents for who, each in box.accounts.items() if each.owes_cents},
        "refunds_due": [
            {
                "entrant": who,
                "cents": each.refund_cents,
                "why": refund_cause(statuses.get(who), who in box.payers, who in till.excused),
            }
            for who, each in box.accounts.items()
            if each.refund_cents
        ],
        "given": [each for each in box.payers if each not in owing],
        "handed_out": {to: cents for to, cents in ledger.handed_out.items() if cents},
        "names": names_off_the_list(setup),
    }


def _ledger(state: State, _person: str) -> Json | None:
    ledger = ledger_of(state.setup)
    standing = {line.id for line in ledger.standing}
    lines = [
        vars(line) | {"at": row.at, "by": row.by, "stands": line.id in standing}
        for line, row in zip(ledger.transfers, transfer_rows(state.setup), strict=True)
    ]
    return {"lines": lines} if lines else None


LEDGER = Part("ledger", LedgerPartSchema, _ledger, "setup", ("organizer",))
