"""Assigning a whole night's tables, before any play."""

from upcard_api.errors import Refusal
from upcard_api.store.change import Change
from upcard_api.store.door import Door
from upcard_api.store.events import publish_plan
from upcard_api.store.seating.begun import must_stand
from upcard_api.store.seating.proposal import everyone_in
from upcard_api.store.seating.wishes import Wishes, draw, keep, wishes_of
from upcard_engine import Plan


def assign_tables(change: Change, own: Plan | None, seed: int, saw: str | None) -> Plan:
    """`own` is the organizer's own seating. `saw` is the plan that they had on screen, if known."""
    setup = change.setup
    if setup.event.kind != "night":
        raise Refusal(409, "teams_only", "A season has a schedule, not a seating.")
    if saw is not None and setup.plan_rows and saw != setup.plan_rows[-1].id:
        words = "The tables have just been assigned, perhaps on another phone. That seating stands."
        raise Refusal(409, "already_seated", words)
    if setup.plan_rows and any(map(must_stand, change.before.live.entries.values())):
        raise Refusal(409, "under_way", "Play has begun, so change the seating instead.")
    door = Door(change)
    if not setup.plan_rows:
        door.hand_over_held_seats()
    players = [each.id for each in door.entrants.values() if each.status == "playing"]
    asked = wishes_of(setup)
    wishes = Wishes(asked.pinned, asked.closed_tables)
    if own and not set().union(*map(everyone_in, own)) <= set(players):
        raise Refusal(422, "unknown_player", "The seating names someone who is not playing.")
    plan = own or draw(setup, wishes, players, setup.event.rounds, seed)
    publish_plan(change, plan)
    keep(change, wishes)
    change.log(f"Seated {len(players)} players for {len(plan)} rounds.")
    return plan
