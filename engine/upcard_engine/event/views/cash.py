"""The cash box and its ledger, for the desk."""

from collections.abc import Mapping, Sequence
from typing import Annotated, NotRequired, TypedDict

from upcard_engine.event.event import Event, Results
from upcard_engine.event.money.closings import latest_closing
from upcard_engine.event.money.facts import LedgerLine
from upcard_engine.event.money.ledger import ledger_of, names_off_the_list
from upcard_engine.event.money.preview import preview_of
from upcard_engine.event.money.till import cash_box, till_of
from upcard_engine.money.cash import Kind
from upcard_engine.money.takings import RefundCause, payers, refund_cause


class RefundDueView(TypedDict):
    entrant: str
    cents: int
    why: RefundCause


class CashView(TypedDict):
    payments_cents: int
    refunded_cents: int
    cup_cents: int
    extras_cents: NotRequired[int]
    handed_out_cents: int
    holds_cents: Annotated[int, "Payments, cup and extras, less what has gone out."]
    short_cents: Annotated[int, "Of the envelopes and refunds still due. Below 0, it is spare."]
    paid: Mapping[str, Annotated[int, "Payments less refunds."]]
    owes: Mapping[str, int]
    refunds_due: Sequence[RefundDueView]
    given: Annotated[Sequence[str], "Left their buy-in in the pot."]
    handed_out: Mapping[str, int]
    names: Mapping[str, Annotated[str, "Of those no longer on the list."]]


class LedgerLineView(TypedDict):
    id: str
    at: Annotated[int, "0 where the time was not recorded."]
    by: str
    kind: Kind
    party: Annotated[str, "An entrant, or `host`."]
    cents: Annotated[int, "Into the box. Below 0, out of it."]
    undoes: str | None
    stands: Annotated[bool, "It is neither undone nor an undoing."]


class LedgerPart(TypedDict):
    lines: Sequence[LedgerLineView]


def cash_view(results: Results) -> CashView:
    setup, box = results.setup, cash_box(results)
    ledger, till = box.ledger, till_of(setup)
    settlement = latest_closing(setup) or preview_of(results).settlement
    statuses = {each.id: each.status for each in setup.entrants.values()}
    owing = payers(results.review, statuses, till.excused, given=())
    return {
        "payments_cents": ledger.total("payment"),
        "refunded_cents": -ledger.total("refund"),
        "cup_cents": box.cup_cents,
        "extras_cents": box.extras_cents,
        "handed_out_cents": -ledger.total("handout"),
        "holds_cents": box.holds_cents,
        "short_cents": box.short_of(settlement.total_cents),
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


def ledger_part(event: Event, _person: str) -> LedgerPart | None:
    standing = {line.id for line in ledger_of(event.setup).standing}
    lines: list[LedgerLineView] = [
        {
            "id": line.id,
            "at": line.at,
            "by": line.by,
            "kind": line.kind,
            "party": event.setup.kept(line.party),
            "cents": line.cents,
            "undoes": line.undoes,
            "stands": line.id in standing,
        }
        for line in event.setup.all(LedgerLine)
    ]
    return {"lines": lines} if lines else None
