"""A night from the door to the envelopes, with nothing but the engine."""

import subprocess
import sys

import pytest

from tests.support.server import ROOT
from upcard_engine.event.change import apply
from upcard_engine.event.door.commands import CheckIn
from upcard_engine.event.event import new_event
from upcard_engine.event.facts import Details
from upcard_engine.event.money.ending import Close, DrawNames
from upcard_engine.event.money.envelopes import envelopes
from upcard_engine.event.money.payments import HandOver, Mark
from upcard_engine.event.money.preview import preview_of
from upcard_engine.event.play.intake import HandIn
from upcard_engine.event.seating.commands import AssignTables, ChangeSeating
from upcard_engine.event.seating.proposal import everyone_in, propose
from upcard_engine.event.seating.request import SeatingChange
from upcard_engine.event.views.view import Onlooker, view
from upcard_engine.faults import Fault

NAMES = ["Dot", "Hazel", "Gus", "Pearl", "Mack", "Ruth", "Ivan", "Tess"]
DESK = Onlooker(organizer=True)


class Desk:
    def __init__(self):
        self.event = new_event(Details(name="Thursday", rounds=3))

    def do(self, command):
        applied = apply(self.event, command)
        self.event = applied.event
        return applied.answer

    def play(self, number):
        """At each table the first seat makes five hands and loses two. One hand is a euchre."""
        cards = []
        for at, game in enumerate(self.event.live.facts.plan[number - 1].games):
            (north, south), (east, west) = game.sides
            results = [(north, "made")] * 5 + [(east, "made")] * 2 + [(east, "euchred")]
            card = {"format": 1, "id": f"card-{number}-{at}", "revision": 1, "author": "desk"}
            card |= {"rules": self.event.setup.rule_sets[0].id, "round": number, "number": 1}
            hands = [{"maker": maker, "result": result} for maker, result in results]
            cards.append(card | {"seats": [north, east, south, west], "hands": hands})
        assert self.do(HandIn(cards)) == [None] * len(cards)

    def sees(self):
        return view(self.event, DESK)


def test_a_night_with_a_late_arrival_pays_out_what_it_took_in():
    desk = Desk()
    desk.do(Mark(desk.do(CheckIn(NAMES)), buy_in="paid"))
    desk.do(AssignTables(seed=1))
    desk.play(1)

    (late,) = desk.do(CheckIn(["Abe"]))
    desk.do(Mark([late], buy_in="paid"))
    joining = SeatingChange(join=[late])
    desk.do(ChangeSeating(joining, propose(desk.event, joining).token))
    seated = [late in everyone_in(each) for each in desk.event.live.facts.plan]
    assert seated == [False, True, True]
    desk.play(2)
    desk.play(3)

    desk.do(DrawNames(preview_of(desk.event.results).tag))
    desk.do(Close(preview_of(desk.event.results).tag))
    closing = desk.sees()["closing"]
    # Nine buy-ins of $5, and two quarters for the euchre in each of six games.
    assert (closing["buy_ins"], closing["cup_cents"], closing["host"]["cents"]) == (9, 300, 2250)
    assert sum(each["cents"] for each in closing["prizes"]) + closing["leftover"]["cents"] == 2550
    assert desk.sees()["till"]["cash"]["holds_cents"] == 4800
    for envelope in envelopes(desk.event.setup):
        desk.do(HandOver(envelope.to, closing["id"]))
    assert desk.sees()["till"]["cash"]["holds_cents"] == closing["leftover"]["cents"]


def test_the_same_commands_always_give_the_same_night():
    desks = Desk(), Desk()
    for desk in desks:
        desk.do(CheckIn(NAMES, id="first"))
        desk.do(AssignTables(id="second"))
    assert desks[0].sees() == desks[1].sees()


def test_neither_a_command_nor_its_refusal_alters_the_event_that_it_was_given():
    desk = Desk()
    desk.do(CheckIn(NAMES))
    seen = desk.sees()
    apply(desk.event, AssignTables())
    with pytest.raises(Fault, match="no envelopes"):
        apply(desk.event, HandOver("host", "none"))
    assert desk.sees() == seen


def test_the_public_is_shown_no_cards_and_no_cash():
    desk = Desk()
    desk.do(CheckIn(NAMES))
    desk.do(Mark(list(desk.event.setup.entrants), buy_in="paid"))
    hidden = desk.sees().keys() - view(desk.event, Onlooker()).keys()
    assert {"review", "till", "ledger", "door"} <= hidden


def test_all_of_the_engine_loads_with_only_the_standard_library():
    code = (
        "import importlib, pkgutil, upcard_engine as e\n"
        "for each in pkgutil.walk_packages(e.__path__, 'upcard_engine.'):\n"
        "    print(importlib.import_module(each.name).__name__)"
    )
    loaded = subprocess.check_output([sys.executable, "-S", "-E", "-c", code], cwd=ROOT / "engine")
    assert b"upcard_engine.event.views.view" in loaded.split()
