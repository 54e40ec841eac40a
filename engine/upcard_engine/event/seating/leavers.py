"""What a change of seating means for the scores of those who leave."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from upcard_engine import Game, Plan
from upcard_engine.event.seating.constraints import Constraints
from upcard_engine.event.seating.request import Turn
from upcard_engine.results.review import Review
from upcard_engine.seating.leaving import byes_after_last_game, without_byes


def last_byes(
    review: Review, plan: Plan, leavers: Iterable[str], begun: Collection[Game]
) -> list[Turn]:
    verdicts = (entry.verdict for entry in review.entries.values())
    void = {each.game for each in verdicts if each.ruling and each.ruling.kind == "void"}
    return [
        Turn(player, number)
        for player in dict.fromkeys(leavers)
        for number in byes_after_last_game(plan, player, begun, void)
    ]


def settle_byes(
    plan: Plan, constraints: Constraints, byes: Collection[Turn], *, keep: bool
) -> Plan:
    """Either way, seating those rounds again must not put the leaver at a table."""
    for bye in byes:
        (constraints.sitting_out if keep else constraints.absent).setdefault(bye.player, set()).add(
            bye.round
        )
    return plan if keep else without_byes(plan, {(bye.player, bye.round) for bye in byes})


def unranked(review: Review, plan: Plan, unplayed: frozenset[str]) -> list[str]:
    """Those of `unplayed` who would have no line in the standings under this plan."""
    facts = replace(review.facts, plans=(*review.facts.plans, plan), left_unplayed=unplayed)
    return sorted(unplayed & Review(facts, review.entries).unranked)
