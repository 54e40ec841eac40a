"""Whatever an organizer does, the cash adds up and nothing that happened is rewritten."""

from dataclasses import replace
from random import Random

import pytest

from tests.support.bookkeeper import ACTS, Bookkeeper
from tests.support.cashier import cash
from upcard_engine.event.money import till
from upcard_engine.event.money.facts import LedgerLine
from upcard_engine.event.setup import Setup


def facts_of(snapshot):
    """A merge changes whose a line is, which the tally checks."""
    lines = snapshot.get("ledger", {"lines": []})["lines"]
    return [
        [line[name] for name in ("id", "at", "by", "kind", "cents", "undoes")] for line in lines
    ]


def check(books, before):
    now = books.seen = books.night.snapshot()
    found, balances = now["till"]["cash"], books.balances
    assert found["holds_cents"] == books.box, "the box"
    assert found["paid"] == +books.paid, "who has paid"
    assert found["owes"] == {who: -cents for who, cents in balances.items() if cents < 0}
    refunds = {each["entrant"]: each["cents"] for each in found["refunds_due"]}
    assert refunds == {who: cents for who, cents in balances.items() if cents > 0}
    assert set(refunds) <= {*now["roster"]["names"], *found["names"]}
    if not books.closed_price:
        assert found["short_cents"] == sum(found["owes"].values())

    assert facts_of(now)[: len(facts_of(before))] == facts_of(before), "a line was rewritten"
    closed, closed_before = ([each["at"] for each in s["till"]["closings"]] for s in (now, before))
    assert closed[: len(closed_before)] == closed_before
    planned = {table.key: table.seats for table in books.night.tables()}
    for key, seats in books.lineups.items():
        (card,) = now["review"]["games"][key]["cards"]
        assert card["card"]["seats"] == seats, "a lineup was rewritten"
        assert key in books.void or planned[key] == seats


def run(organizer, seed):
    """Each pass makes every act in a new order, waiting for those that do not apply yet."""
    rng = Random(seed)
    books, done, waiting = Bookkeeper(organizer, rng), set(), []

    def act(name):
        before = books.seen
        if getattr(books, name)() is False:
            return False
        done.add(name)
        check(books, before)
        return True

    act("play")
    act("reseat")
    for _ in range(3):
        for name in rng.sample(ACTS, len(ACTS)):
            waiting = [each for each in dict.fromkeys([name, *waiting]) if not act(each)]
    return books, done, act


@pytest.mark.parametrize("seed", range(3))
def test_the_box_holds_what_was_taken_less_what_was_handed_out(organizer, seed):
    books, done, act = run(organizer, seed)
    assert done == set(ACTS)
    act("reopen")
    act("rule")
    assert act("close")
    while act("hand_over") or act("refund"):
        pass
    owed = -sum(books.balances.values())
    assert (books.box, cash(books.night)["short_cents"]) == (-owed, owed)


def _repriced(setup, kind):
    found = _real_all(setup, kind)
    if kind is not LedgerLine:
        return found
    price = setup.rules.money.buy_in_cents
    return [replace(e, cents=price) if e.kind == "payment" and not e.undoes else e for e in found]


def _undo_deletes(setup, kind):
    found = _real_all(setup, kind)
    if kind is not LedgerLine:
        return found
    undone = {line.undoes for line in found}
    return [line for line in found if not line.undoes and line.id not in undone]


def _rulings_empty_the_cup(review, counted=None):
    found = _real_cup(review, counted)
    unruled = {k: v for k, v in found.fines.items() if not review.entries[k].verdict.ruling}
    return replace(found, fines=unruled)


_real_all, _real_cup = Setup.all, till.cup


@pytest.mark.parametrize(
    ("module", "name", "bug", "caught_by"),
    [
        (Setup, "all", _repriced, "the box"),
        (Setup, "all", _undo_deletes, "a line was rewritten"),
        (till, "cup", _rulings_empty_the_cup, "the box"),
    ],
    ids=["a payment follows the buy-in", "an undo deletes", "a ruling takes fines"],
)
def test_a_planted_bug_is_caught(organizer, monkeypatch, module, name, bug, caught_by):
    monkeypatch.setattr(module, name, bug)
    with pytest.raises(AssertionError, match=caught_by):
        run(organizer, 0)
