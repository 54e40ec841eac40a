"""A solo player in a partners tournament owes half of a team's buy-in."""

from dataclasses import dataclass, replace

import pytest

from upcard_engine import from_settings
from upcard_engine.event.change import Command, apply
from upcard_engine.event.event import new_event
from upcard_engine.event.facts import Details, Entrant, Person
from upcard_engine.event.money.ledger import ledger_of, record
from upcard_engine.event.money.payments import Mark
from upcard_engine.event.money.prices import due_cents
from upcard_engine.event.views.view import Onlooker, view
from upcard_engine.money.cash import Transfer

MONEY = {"enabled": True, "buy_in_cents": 2501, "advance_cents": 2001, "places_percent": [100]}


@dataclass(frozen=True)
class Pair(Command):
    """Bo joins Ann's entry, and what Bo paid goes with him."""

    def carry_out(self, change):
        setup = change.setup
        lines = [line for line in ledger_of(setup).standing if line.party == "bo-solo"]
        moved = [Transfer("payment", "ann-solo", line.cents) for line in lines]
        record(change, [*(line.undone() for line in lines), *moved])
        change.remove(setup.entrants["bo-solo"])
        change.put(replace(setup.entrants["ann-solo"], members=["ann", "bo"]))


@pytest.fixture
def event():
    rules = from_settings({"extends": "league", "money": MONEY})
    people = [Person(name, name.title()) for name in ("ann", "bo", "cy", "di")]
    blank = new_event(Details(name="Pairs", kind="tournament"), rules, people)
    entrants = [
        Entrant(id="ann-solo", position=1, members=["ann"]),
        Entrant(id="bo-solo", position=2, members=["bo"]),
        Entrant(id="team", position=3, members=["cy", "di"]),
    ]
    return blank.with_setup(blank.setup.with_facts(entrants))


def after(event, *commands):
    for command in commands:
        event = apply(event, command).event
    return event


def test_a_solo_owes_half_rounded_down_and_the_pot_counts_that(event):
    assert [due_cents(event.setup, each) for each in event.setup.entrants] == [1250, 1250, 2501]
    seen = view(event, Onlooker(organizer=True))
    assert seen["till"]["dues"] == {"ann-solo": 1250, "bo-solo": 1250}
    assert seen["pot"]["places"][0]["cents"] == 5001


@pytest.mark.parametrize(("bo_in_advance", "paid"), [(False, 2500), (True, 2250)])
def test_a_team_with_two_halves_has_paid(event, bo_in_advance, paid):
    pay = Mark(["ann-solo", "bo-solo", "team"], "paid")
    event = after(event, Mark(["bo-solo"], advance=bo_in_advance), pay, Pair())
    seen = view(event, Onlooker(organizer=True))
    assert seen["till"]["paid"] == ["ann-solo", "team"]
    assert (seen["till"]["cash"]["owes"], seen["till"]["cash"]["refunds_due"]) == ({}, [])
    assert seen["pot"]["places"][0]["cents"] == seen["till"]["cash"]["holds_cents"] == paid + 2501


def test_a_team_with_one_half_owes_the_rest(event):
    event = after(event, Mark(["bo-solo"], "paid"), Pair())
    assert view(event, Onlooker(organizer=True))["till"]["cash"]["owes"]["ann-solo"] == 1251
