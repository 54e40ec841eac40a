"""An event's rule sets, compiled for the phone to look up with no network."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypedDict

from upcard_engine.event.event import Event
from upcard_engine.event.phone import PhoneRules, phone_rules
from upcard_engine.event.views.part import token_of


class RuleSetView(PhoneRules):
    id: str
    from_round: int


class RulesPart(TypedDict):
    sets: Sequence[RuleSetView]


def rules_change(event: Event, _person: str) -> object:
    return [token_of(each) for each in event.setup.rule_sets]


def rules_part(event: Event, _person: str) -> RulesPart:
    setup = event.setup
    sets: list[RuleSetView] = []
    for each in setup.rule_sets:
        # Ranking and money follow the newest set, whichever round's page is being read.
        rules = replace(each.rules, ranking=setup.rules.ranking, money=setup.rules.money)
        compiled = phone_rules(rules, season=setup.format.pairs)
        sets.append({"id": each.id, "from_round": each.from_round, **compiled})
    return {"sets": sets}
