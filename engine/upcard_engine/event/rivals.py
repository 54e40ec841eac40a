"""Settling what two desks each did while neither could hear the other."""

from dataclasses import dataclass, replace

from upcard_engine.event.change import Change, Command
from upcard_engine.event.facts import Rival, SeatingRecord
from upcard_engine.event.money.ending import ANOTHER_DESK, standing_draws
from upcard_engine.event.money.facts import FishbowlDraw
from upcard_engine.event.seating.constraints import keep, read_constraints
from upcard_engine.event.seating.proposal import everyone_in
from upcard_engine.event.setup import Setup
from upcard_engine.event.tally.cards import score_from_cards
from upcard_engine.faults import Conflict, Missing
from upcard_engine.wording import tag


def open_rivals(setup: Setup) -> list[Rival]:
    """A merge, or an erasure, settles two people of one name."""

    def stands(rival: Rival) -> bool:
        if rival.about != "name":
            return True
        both = (setup.club_people[each] for each in (rival.id, rival.other))
        return not any(each.merged_into or each.erased for each in both)

    return [each for each in setup.all(Rival) if not each.settled and stands(each)]


def can_switch(setup: Setup, rival: Rival) -> bool:
    """To a night's other seating, or to the other draw, while nothing has been built on ours."""
    if rival.about == "seating":
        return not setup.format.pairs and setup.published[-1].id == rival.id
    return rival.about == "draw" and [e.id for e in standing_draws(setup)][-1:] == [rival.id]


@dataclass(frozen=True)
class SettleRival(Command[None]):
    """Both stay on record, and games played under either seating count."""

    rival: str
    use_other: bool = False

    def carry_out(self, change: Change) -> None:
        setup = change.setup
        rival = next((each for each in setup.all(Rival) if each.id == self.rival), None)
        if rival is None:
            raise Missing("no_rival", "That item is not on the list.")
        if rival.settled:
            return
        if self.use_other and not can_switch(setup, rival):
            raise Conflict("changed", "That has changed since, so it cannot be switched.")
        if self.use_other:
            (_use_other_seating if rival.about == "seating" else _use_other_draw)(change, rival)
        change.put(replace(rival, settled=True))
        if rival.about == "name":
            change.log(f"Said that {tag(rival.other)} and {tag(rival.id)} are two people.")
        else:
            which = "first" if self.use_other else "second"
            change.log(f"Two desks each made a {rival.about}. Chose the one that arrived {which}.")


def _use_other_seating(change: Change, rival: Rival) -> None:
    setup = change.setup
    at = [each.id for each in setup.published].index(rival.other)
    plan, version = setup.facts.plans[at], setup.published[at].version
    for player in everyone_in(plan[-1]):
        change.put(replace(setup.entrants[player], status="playing", left_unplayed=False))
    records = [each for each in setup.all(SeatingRecord) if each.version <= version]
    for record in records[-1:]:
        keep(change, read_constraints(setup, record.wishes))
    change.publish_plan(plan)
    score_from_cards(change)


def _use_other_draw(change: Change, rival: Rival) -> None:
    draws = {each.id: each for each in change.setup.all(FishbowlDraw)}
    change.put(
        replace(draws[rival.id], set_aside=ANOTHER_DESK),
        replace(draws[rival.other], set_aside=None),
    )
