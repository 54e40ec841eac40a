"""The cash box, from a ledger of what changed hands. A later rule never reprices a payment."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

from upcard_engine.faults import Fault
from upcard_engine.wording import dollars

Kind = Literal["payment", "refund", "handout"]


@dataclass(frozen=True)
class Transfer:
    """One line of the ledger. A mistake is put right by a further line that undoes it."""

    kind: Kind
    party: str
    """An entrant or, for a handout, the host."""
    cents: int
    """Into the box. A refund or a prize is less than nothing."""
    undoes: str | None = None
    id: str = ""
    """Empty until it is recorded."""

    def undone(self) -> "Transfer":
        return replace(self, cents=-self.cents, undoes=self.id, id="")


@dataclass(frozen=True)
class Account:
    """One entrant's buy-in."""

    due_cents: int = 0
    paid_cents: int = 0
    """Payments less refunds."""

    @property
    def owes_cents(self) -> int:
        return max(0, self.due_cents - self.paid_cents)

    @property
    def refund_cents(self) -> int:
        return max(0, self.paid_cents - self.due_cents)


@dataclass(frozen=True)
class Ledger:
    transfers: Sequence[Transfer] = ()
    """Oldest first."""

    @cached_property
    def standing(self) -> tuple[Transfer, ...]:
        """Without the mistakes, and the lines that undid them."""
        undone = {each.undoes for each in self.transfers}
        return tuple(each for each in self.transfers if not each.undoes and each.id not in undone)

    @cached_property
    def paid(self) -> Mapping[str, int]:
        """Payments less refunds, for each entrant with money in the box."""
        totals = _by_party(each for each in self.standing if each.kind != "handout")
        return {party: cents for party, cents in totals.items() if cents}

    @cached_property
    def handed_out(self) -> Mapping[str, int]:
        totals = _by_party(each for each in self.standing if each.kind == "handout")
        return {party: -cents for party, cents in totals.items()}

    def total(self, kind: Kind) -> int:
        return sum(each.cents for each in self.standing if each.kind == kind)

    def has_paid(self, entrant: str, buy_in_cents: int) -> bool:
        return _covers(self.paid.get(entrant, 0), buy_in_cents)

    def pay(self, entrant: str, buy_in_cents: int) -> list[Transfer]:
        """What is still lacking, so that saying it twice pays once."""
        lacking = buy_in_cents - self.paid.get(entrant, 0)
        return [Transfer("payment", entrant, lacking)] if lacking > 0 else []

    def unpay(self, entrant: str, buy_in_cents: int) -> list[Transfer]:
        """Undoes the newest lines until the buy-in is not covered. An earlier part of it stays."""
        lines = [each for each in self.standing if each.party == entrant and each.kind != "handout"]
        undone = []
        while _covers(sum(each.cents for each in lines), buy_in_cents):
            undone.append(lines.pop().undone())
        return undone

    def undo(self, transfer_id: str) -> list[Transfer]:
        """Nothing, for a line that is undone already."""
        line = next((each for each in self.standing if each.id == transfer_id), None)
        if line is None:
            return []
        if line.kind == "payment" and line.cents > self.paid.get(line.party, 0):
            raise Fault("refunded", "That payment has been refunded. Undo the refund first.")
        if line.kind == "handout" and -line.cents > self.handed_out[line.party]:
            raise Fault("taken_back", "Some of that was taken back since. Undo that line first.")
        return [line.undone()]


@dataclass(frozen=True)
class CashBox:
    ledger: Ledger
    payers: Collection[str]
    """Whose buy-in the prizes count on."""
    buy_in_cents: int
    cup_cents: int
    dues: Mapping[str, int] = field(default_factory=dict)
    """Each buy-in that is not `buy_in_cents`."""
    extras_cents: int = 0

    def due_cents(self, entrant: str) -> int:
        return self.dues.get(entrant, self.buy_in_cents)

    @cached_property
    def accounts(self) -> Mapping[str, Account]:
        """Of everyone who should pay or has paid."""
        paid = self.ledger.paid
        due = {each: self.due_cents(each) for each in self.payers}
        return {each: Account(due.get(each, 0), paid.get(each, 0)) for each in {**due, **paid}}

    @property
    def holds_cents(self) -> int:
        """With the cup and the extra takings tipped in."""
        moved = sum(each.cents for each in self.ledger.transfers)
        return self.cup_cents + self.extras_cents + moved

    @property
    def owed_cents(self) -> int:
        return sum(each.owes_cents for each in self.accounts.values())

    @property
    def refunds_due_cents(self) -> int:
        return sum(each.refund_cents for each in self.accounts.values())

    def short_of(self, envelopes_cents: int) -> int:
        """What the box lacks to settle every envelope and refund. Below 0, it has some to spare."""
        to_hand_out = envelopes_cents + self.ledger.total("handout")
        return to_hand_out + self.refunds_due_cents - self.holds_cents

    def refund(self, entrant: str, cents: int) -> list[Transfer]:
        """`cents` is what the organizer saw was due. Nothing, once it has been given back."""
        due = self.accounts.get(entrant, Account()).refund_cents
        if due and due != cents:
            raise Fault("refund_changed", f"The refund is now {dollars(due)}. Check it again.")
        return [Transfer("refund", entrant, -due)] if due else []


def _covers(paid_cents: int, buy_in_cents: int) -> bool:
    return paid_cents > 0 and paid_cents >= buy_in_cents


def _by_party(transfers: Iterable[Transfer]) -> Mapping[str, int]:
    totals: Counter[str] = Counter()
    for each in transfers:
        totals[each.party] += each.cents
    return totals
