"""Whatever an organizer does, the cash adds up and nothing that happened is rewritten."""

from dataclasses import replace
from random import Random

import pytest

from tests.support.bookkeeper import Bookkeeper
from tests.support.cashier import cash
from upcard_api.store import ledger, till
from upcard_engine.money.cash import Ledger

ACTS = (
    *("pay", "pay", "unpay", "excuse", "refund", "refund", "undo_a_refund", "leave_in_the_pot"),
    *("change_the_buy_in", "change_other_rules"),
    *("admit_a_guest", "admit_a_guest", "take_off_the_list", "merge", "reseat"),
    *("play", "rule", "swap_the_sides", "void_a_game", "count_the_cup"),
    *("draw", "close", "reopen", "hand_over", "hand_over", "undo_a_handout"),
)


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


def _repriced(setup):
    price, lines = setup.rules.money.buy_in_cents, _real_ledger(setup).transfers
    return Ledger(
        [replace(e, cents=price) if e.kind == "payment" and not e.undoes else e for e in lines]
    )


def _undo_deletes(setup):
    rows = _real_rows(setup)
    undone = {row.undoes for row in rows}
    return [row for row in rows if not row.undoes and row.id not in undone]


def _rulings_empty_the_cup(review, counted=None):
    found = _real_cup(review, counted)
    unruled = {k: v for k, v in found.fines.items() if not review.entries[k].verdict.ruling}
    return replace(found, fines=unruled)


_real_ledger, _real_rows, _real_cup = ledger._ledger, ledger._rows, till.cup


@pytest.mark.parametrize(
    ("module", "name", "bug", "caught_by"),
    [
        (ledger, "_ledger", _repriced, "the box"),
        (ledger, "_rows", _undo_deletes, "a line was rewritten"),
        (till, "cup", _rulings_empty_the_cup, "the box"),
    ],
    ids=["a payment follows the buy-in", "an undo deletes", "a ruling takes fines"],
)
def test_a_planted_bug_is_caught(organizer, monkeypatch, module, name, bug, caught_by):
    monkeypatch.setattr(module, name, bug)
    with pytest.raises(AssertionError, match=caught_by):
        run(organizer, 0)
