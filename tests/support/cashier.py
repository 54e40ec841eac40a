"""Plays, draws and closes an event through the API, as its organizer would."""

import csv
import io
import itertools

_ids = itertools.count(1)


def till(night):
    return night.snapshot()["till"]


def preview(night):
    return night.call("GET", "closing/preview")


def enter_scores(night, tables, score=lambda table: (4 + table.table + table.round, table.table)):
    """Totals alone, as from paper, in one request."""
    rulings = [
        {
            "id": f"paper-{next(_ids)}",
            "kind": "score",
            "override": True,
            "reason": "As written",
            "round": table.round,
            "number": table.number,
            "sides": table.sides,
            "points": table.score(*score(table)),
        }
        for table in tables
    ]
    assert night.sync(rulings=rulings)["problems"] == []


def draw(night, **more):
    return night.call("POST", "draws", {"preview": preview(night)["tag"]} | more)


def close(night, **more):
    """Draws first, if names are wanted. Gives the closing."""
    seen = preview(night)
    while seen["to_draw"]:
        seen = draw(night)
    return night.call("POST", "closings", {"preview": seen["tag"]} | more)


def hand_over(night, to, paid=True):
    closing = night.snapshot()["closing"]["id"]
    night.call("PUT", f"envelopes/{to}", {"closing": closing, "paid": paid})


def winners(outcome, kind):
    """Cents by entrant."""
    return {each["entrant"]: each["cents"] for each in outcome["prizes"] if each["kind"] == kind}


def cash(night):
    return till(night)["cash"]


def ledger(night):
    return night.snapshot().get("ledger", {"lines": []})["lines"]


def mark(night, *entrants, **what):
    night.call("PATCH", "ticks", {"entrants": entrants} | what)


def set_buy_in(night, cents):
    rules = night.call("GET", "rules")["rules"]
    rules["money"]["buy_in_cents"] = cents
    night.call("POST", "rules", {"rules": rules})


def reopen(night, reason="One more round"):
    closing = night.snapshot()["closing"]["id"]
    night.call("POST", "reopenings", {"closing": closing, "reason": reason})


def exported(night, *items):
    """The rows of the money export: all of them, or those for these items."""
    sheet = night.send("GET", "exports/money.csv").data.decode("utf-8-sig")
    return [row for row in csv.DictReader(io.StringIO(sheet)) if not items or row["Item"] in items]
