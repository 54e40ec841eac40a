"""What the room needs to know where no seating says who sits together."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Annotated, TypedDict

from upcard_engine.event.event import Event
from upcard_engine.event.money.till import till_of
from upcard_engine.stages.sit_anywhere import SitAnywhere, games_behind
from upcard_engine.stages.winners_move import WinnersMove


class MovingRoundView(TypedDict):
    number: int
    tables: Sequence[int]
    after: Annotated[Mapping[str, Sequence[int]], "By table: its winners' next, and its losers'."]
    heading: Annotated[Mapping[str, int], "The table of each who waits for the rest of it."]
    takes: Annotated[Mapping[str, str], "Each who comes in takes the next seat of another."]


class MovementPart(TypedDict):
    partners_stay: bool
    rounds: Annotated[Sequence[MovingRoundView], "Empty where people sit anywhere."]
    undecided: Annotated[Sequence[str], "Level or void games that do not say who moves."]
    behind: Annotated[Mapping[str, int], "Where people sit anywhere: games fewer than the most."]


def movement_part(event: Event, _person: str) -> MovementPart | None:
    setup, review = event.setup, event.results.review
    stage = setup.format.first
    if isinstance(stage, SitAnywhere):
        here = (each.id for each in setup.entrants.values() if each.status == "playing")
        behind = games_behind(review, (each for each in here if each not in till_of(setup).gone))
        return {"partners_stay": False, "rounds": [], "undecided": [], "behind": behind}
    if not isinstance(stage, WinnersMove):
        return None
    rounds = list(stage.played_out(setup.facts.plan, review))
    return {
        "partners_stay": stage.partners_stay,
        "rounds": [
            {
                "number": each.round.number,
                "tables": each.tables,
                "after": {str(table): to for table, to in each.after.items()},
                "heading": each.heading,
                "takes": each.takes,
            }
            for each in rounds
        ],
        # Once the next round has all of its games, it no longer matters who moved.
        "undecided": [
            game.key
            for each, following in pairwise(rounds)
            for game in each.undecided
            if following.round.waiting
        ],
        "behind": {},
    }
