"""What each round is called, which stage it is in, and how its games group into matches."""

from collections.abc import Sequence
from typing import Annotated, TypedDict

from upcard_engine.event.event import Event
from upcard_engine.event.rounds import round_name, round_numbers
from upcard_engine.event.views.part import token_of
from upcard_engine.event.views.roster import plan_changes
from upcard_engine.stages.stage import StageKind


class RoundFactsView(TypedDict):
    number: int
    name: str
    stage: StageKind
    ranked: Annotated[bool, "Its games count in the standings."]
    matches: Annotated[Sequence[Sequence[int]], "The places of each match's games in the plan."]


class RoundsPart(TypedDict):
    rounds: Sequence[RoundFactsView]


def rounds_change(event: Event, person: str) -> object:
    return plan_changes(event, person), token_of(event.setup)


def rounds_part(event: Event, _person: str) -> RoundsPart:
    setup = event.setup
    planned = {each.number: each for each in event.results.review.facts.plan}
    return {
        "rounds": [
            {
                "number": number,
                "name": round_name(setup, number),
                "stage": setup.format.stage_of(number).kind,
                "ranked": setup.format.stage_of(number).ranked,
                "matches": list(planned[number].matches.values()) if number in planned else [],
            }
            for number in sorted({*round_numbers(setup), *planned})
        ]
    }
