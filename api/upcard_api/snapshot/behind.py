"""The phones that hold an old seating."""

from collections.abc import Iterator

from upcard_api.snapshot.building import Built
from upcard_api.store.phones import devices_in
from upcard_engine.event.bodies import Json, write_plan
from upcard_engine.event.event import Event
from upcard_engine.event.seating.begun import begun_games, players_in
from upcard_engine.event.views.part import as_json
from upcard_engine.event.views.view import PLAN
from upcard_engine.plan import Plan
from upcard_engine.seating import moves


def _hash_as_sent(plan_id: str, plan: Plan) -> str:
    """Of the plan part as it once was, which is all that a phone reports."""
    return Built.of(PLAN.name, as_json({"id": plan_id, "rounds": write_plan(plan)})).hash


def phones_behind(event: Event) -> Iterator[Json]:
    setup, begun = event.setup, begun_games(event.live)
    if not all(setup.format.first.is_published(each.number) for each in setup.facts.plan):
        return
    plans = {
        _hash_as_sent(published.id, plan): plan
        for published, plan in zip(setup.published, setup.facts.plans, strict=True)
    }
    phones = [
        phone
        for phone in devices_in(setup.details.id)
        if phone.current and not phone.revoked and phone.plan_tag not in list(plans)[-1:]
    ]
    held = {phone.plan_tag for phone in phones}
    missed = {tag: moves(plans.get(tag, ()), setup.facts.plan) for tag in held}
    for phone in phones if plans else ():
        person = setup.kept(phone.person_id)
        rounds = [move.round for move in missed[phone.plan_tag] if move.entrant == person]
        wrong = [number for number in rounds if person not in players_in(begun, number)]
        yield {"id": phone.id, "person": person, "rounds": wrong}
