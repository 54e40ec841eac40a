"""A seating as the room saw it, so that another copy of the event takes it with no new search."""

from collections.abc import Iterable
from dataclasses import replace

from upcard_engine.event.bodies import Json, read_plan, renamed, write_plan
from upcard_engine.event.change import Change
from upcard_engine.event.door.door import Door
from upcard_engine.event.door.roster import check_entered, person_as_seen
from upcard_engine.event.seating.constraints import Constraints, read_constraints
from upcard_engine.event.seating.proposal import everyone_in
from upcard_engine.event.setup import Setup
from upcard_engine.plan import Plan


def write_seating(change: Change, plan: Plan, constraints: Constraints) -> Json:
    """Call it once the change has given each player their status and number."""
    now, was = change.now, change.setup.entrants
    seated = set().union(*map(everyone_in, plan))
    players = [
        {
            "id": each.id,
            "name": now.names[each.id],
            "status": each.status,
            "number": each.number,
            "left_unplayed": each.left_unplayed,
        }
        for each in now.entrants.values()
        if each.id in seated or each != was.get(each.id)
    ]
    return {"rounds": write_plan(plan), "constraints": constraints.written(), "players": players}


def take_seating(change: Change, seen: Json) -> tuple[Plan, Constraints]:
    """It brings back any player whom this copy lacks, such as a walk-in lost in a restore."""
    people = [person_as_seen(change, each["id"], each["name"]) for each in seen["players"]]
    door = Door(change)
    for person, each in zip(people, seen["players"], strict=True):
        place = {name: each[name] for name in ("status", "number", "left_unplayed")}
        if (placed := replace(door.listed(person), **place)) != door.entrants[person]:
            change.put(placed)
    now = change.now
    return plan_as_seen(now, seen["rounds"]), read_constraints(now, seen["constraints"])


def plan_as_seen(setup: Setup, rounds: Iterable[Json]) -> Plan:
    plan = read_plan(renamed(list(rounds), setup.aliases))
    check_entered(setup, set().union(*map(everyone_in, plan)))
    return plan
