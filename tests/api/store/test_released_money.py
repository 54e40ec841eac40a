"""Money that was stored in format 0001, when a payment was a tick and a ruling took its fines.

Ruled: nine paid $5, one of them left before playing, and a swap took $1 of $1.50 out of the cup
before closing. The host was paid.
Kept: closed at $5. Then came a swap and a buy-in of $10, and the organizer kept the closing.
Open: at $7, Dot paid under two merged names, Gus is excused, and Zed paid and was taken off.
"""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.cashier import cash, close, exported, hand_over, ledger, preview, reopen, till
from tests.support.driver import PASSWORD, Client, Night


@pytest.fixture
def nights(make_app, tmp_path):
    (tmp_path / "data").mkdir()
    with closing(sqlite3.connect(tmp_path / "data" / "upcard.db")) as database:
        database.executescript(Path(__file__).with_name("released_money.sql").read_text("utf-8"))
    organizer = Client(make_app(database_url=""))
    organizer.call("POST", "session", {"email": "marge1@example.org", "password": PASSWORD})
    return {each["name"]: Night(organizer, each) for each in organizer.call("GET", "events")}


def test_a_night_closed_without_a_ruled_games_fines_has_not_changed(nights):
    night = nights["Ruled"]
    assert (till(night)["differs"], preview(night)["buy_ins"]) == (False, 9)
    expected = {"cup_cents": 50, "holds_cents": 2300, "short_cents": 0, "refunds_due": []}
    assert expected.items() <= cash(night).items()
    assert exported(night, "Fines left out")[0]["Note"] == "$1.00 from cards that did not count."
    hand_over(night, "host", paid=False)
    assert cash(night)["holds_cents"] == 4550

    night.rule(night.tables()[1], 2, 7, reason="Sides swapped")
    assert (till(night)["differs"], close(night)["cup_cents"]) == (True, 50)
    assert not till(night)["differs"]
    reopen(night)
    assert cash(night)["cup_cents"] == 150


def test_a_kept_closing_is_still_kept_and_was_paid_at_its_own_buy_in(nights):
    night = nights["Kept"]
    assert (till(night)["differs"], till(night)["kept"]) == (True, True)
    assert [line["cents"] for line in ledger(night)] == [500] * 8
    assert (cash(night)["owes"], len(till(night)["paid"])) == ({}, 8)
    assert (cash(night)["holds_cents"], cash(night)["short_cents"]) == (4150, 0)
    assert exported(night, "Fines left out") == []


def test_each_paid_tick_is_one_payment(nights):
    night = nights["Open"]
    ((zed, name),) = cash(night)["names"].items()
    assert (name, cash(night)["paid"]) == ("Zed", {night.id_of("Dot"): 700, zed: 700})
    assert cash(night)["refunds_due"] == [{"entrant": zed, "cents": 700, "why": "off_list"}]
    assert till(night)["excused"] == [night.id_of("Gus")]
