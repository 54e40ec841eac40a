"""Buy-ins, refunds and envelopes. Each is judged against the ledger, so a repeat does nothing."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from upcard_engine.event.change import Change, Command
from upcard_engine.event.money.closings import latest_closing
from upcard_engine.event.money.envelopes import envelopes
from upcard_engine.event.money.facts import Tick
from upcard_engine.event.money.ledger import HOST, ledger_of, record
from upcard_engine.event.money.prices import due_cents, in_advance, prices_of
from upcard_engine.event.money.till import buy_in_cents, buy_ins, cash_box, till_of
from upcard_engine.event.setup import Setup
from upcard_engine.faults import Conflict, Fault, Missing
from upcard_engine.money.cash import Transfer
from upcard_engine.wording import dollars, tag


@dataclass(frozen=True)
class Mark(Command[None]):
    """Says who has paid the buy-in, who need not or pays less, or who has gone home."""

    entrants: Sequence[str]
    buy_in: Literal["paid", "owed", "excused"] | None = None
    buy_in_cents: int | None = None
    """The usual buy-in that the organizer saw. Each pays their own `due_cents`."""
    excused: bool | None = None
    in_pot: bool | None = None
    gone: bool | None = None
    advance: bool | None = None
    """They get the advance price, or else the door price."""

    def carry_out(self, change: Change) -> None:
        setup = change.setup
        entrants = list(dict.fromkeys(map(setup.kept, self.entrants)))
        ledger, till = ledger_of(setup), till_of(setup)
        if not all(each in setup.entrants or each in ledger.paid for each in entrants):
            raise _no_player()
        price = price_seen(change, self.buy_in_cents)
        if self.advance is not None:
            _set_price(change, entrants, self.advance)
        if self.buy_in == "paid":
            take_payments(change, entrants, price)
        elif self.buy_in == "owed":
            dues = _dues(change, [each for each in entrants if each not in till.excused], price)
            record(change, [line for e, due in dues.items() for line in ledger.unpay(e, due)])
        if self.buy_in or self.excused is not None:
            excuse = self.buy_in == "excused" if self.excused is None else self.excused
            changed = [each for each in entrants if (each in till.excused) != excuse]
            words = "No buy-in due" if excuse else "Buy-in due after all"
            _mark(change, changed, words, buy_in="excused" if excuse else "owed")
        if self.in_pot is not None:
            changed = [each for each in entrants if (each in till.given) != self.in_pot]
            words = "Buy-in left in the pot" if self.in_pot else "Buy-in to be given back"
            _mark(change, changed, words, in_pot=self.in_pot)
        if self.gone is not None:
            _mark(change, entrants, "Gone home" if self.gone else "Still here", gone=self.gone)


def _no_player() -> Fault:
    return Missing("no_player", "That player is not in this event.")


def _set_price(change: Change, entrants: list[str], advance: bool) -> None:
    # A desk that had the price took cash at it, and that must not be set aside with the mark.
    if advance and change.seen is None and not prices_of(change.setup).advance:
        raise Conflict("one_price", "There is no advance price. Set one under House rules.")
    changed = [each for each in entrants if (each in in_advance(change.setup)) != advance]
    _mark(change, changed, "Advance price" if advance else "Door price", advance=advance)


def check_price(setup: Setup, seen_cents: int | None) -> None:
    if seen_cents not in (None, price := buy_in_cents(setup)):
        raise Conflict("changed", f"The buy-in is now {dollars(price)}. Check the amount.")


def price_seen(change: Change, seen_cents: int | None) -> int:
    """Cash that a desk has already taken is recorded as it was, whatever the buy-in is now."""
    if change.seen is None:
        check_price(change.setup, seen_cents)
    return change.decide("price", lambda: buy_in_cents(change.setup))


def _dues(change: Change, entrants: list[str], price: int) -> Mapping[str, int]:
    """Each one's buy-in. The outcome keeps those that are not the usual `price`."""
    now = change.now
    if change.seen is None:
        dues = {each: due_cents(now, each) for each in entrants}
        dues = {each: cents for each, cents in dues.items() if cents != buy_in_cents(now)}
    else:
        dues = {now.kept(each): cents for each, cents in change.seen.get("dues", {}).items()}
    if dues:
        change.outcome.setdefault("dues", {}).update(dues)
    return {each: dues.get(each, price) for each in entrants}


def take_payments(change: Change, entrants: list[str], price: int | None = None) -> None:
    """Records what each lacks of their own buy-in. `price` is the usual one, from `price_seen`."""
    setup = change.now
    ledger = ledger_of(setup)
    dues = _dues(change, entrants, price_seen(change, None) if price is None else price)
    payments = [line for each, due in dues.items() for line in ledger.pay(each, due)]

    def in_the_pot(party: str) -> bool:
        return party in buy_ins(change.before.results)

    if any(line.party not in setup.entrants and not in_the_pot(line.party) for line in payments):
        raise _no_player()
    record(change, payments)
    # A buy-in from someone who has already left without playing can only be meant for the pot.
    fresh = [line.party for line in payments if line.party not in ledger.paid]
    absent = [e for e in fresh if setup.entrants[e].status == "left" and not in_the_pot(e)]
    _mark(change, [each for each in fresh if each not in absent], "", in_pot=False)
    _mark(change, absent, "Buy-in left in the pot", in_pot=True)


def _mark(change: Change, entrants: list[str], words: str, **values: Any) -> None:
    ticks = {each: Tick(entrant_id=each) for each in entrants}
    # One person entered twice and merged may have a tick under each id.
    ticks |= {
        t.entrant_id: t for t in change.now.all(Tick) if change.setup.kept(t.entrant_id) in entrants
    }
    change.put(*(replace(tick, **values) for tick in ticks.values()))
    if words and entrants:
        change.log(f"{words}: {', '.join(map(tag, entrants))}.")


@dataclass(frozen=True)
class Refund(Command[None]):
    entrant: str
    cents: int
    """What the organizer saw was due."""

    def carry_out(self, change: Change) -> None:
        box, entrant = cash_box(change.before.results), change.setup.kept(self.entrant)
        if not any(line.party == entrant for line in box.ledger.transfers):
            raise Missing("no_payment", "There is no payment under that name.")
        record(change, box.refund(entrant, self.cents))


@dataclass(frozen=True)
class UndoLine(Command[None]):
    line: str

    def carry_out(self, change: Change) -> None:
        ledger = ledger_of(change.setup)
        if not any(line.id == self.line and not line.undoes for line in ledger.transfers):
            raise Missing("no_line", "The ledger has no such payment, refund or handout.")
        record(change, ledger.undo(self.line))


@dataclass(frozen=True)
class HandOver(Command[None]):
    """Records that what was owed to a winner or the host has changed hands, or undoes that."""

    to: str
    closing: str
    """The id of the closing that the organizer saw."""
    paid: bool = True

    def carry_out(self, change: Change) -> None:
        setup, ledger, to = change.setup, ledger_of(change.setup), change.setup.kept(self.to)
        cents = change.decide("envelope", lambda: self._in_the_envelope(setup))
        if to != HOST and to not in setup.club_people and to not in setup.entrants:
            raise _no_envelope()
        owed = cents - ledger.handed_out.get(to, 0)
        handouts = [e for e in ledger.standing if e.kind == "handout" and e.party == to]
        if self.paid and owed:
            record(change, [Transfer("handout", to, -owed)])
        elif not self.paid and not owed and handouts:
            record(change, [handouts[-1].undone()])

    def _in_the_envelope(self, setup: Setup) -> int:
        closing = latest_closing(setup)
        if closing is None:
            raise Conflict("not_closed", "There are no envelopes until the event is closed.")
        if closing.id != self.closing:
            raise Conflict("changed", "The event was closed again. Check the new amounts.")
        envelope = next((each for each in envelopes(setup) if each.to == setup.kept(self.to)), None)
        if envelope is None:
            raise _no_envelope()
        return envelope.cents


def _no_envelope() -> Fault:
    return Missing("no_envelope", "There is no envelope for that name.")
