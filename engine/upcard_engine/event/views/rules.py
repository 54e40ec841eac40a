"""An event's rule sets, compiled for the phone to look up with no network."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, NotRequired, TypedDict

from upcard_engine.event.event import Event
from upcard_engine.event.outline import opening
from upcard_engine.event.phone import PhoneRules, phone_rules
from upcard_engine.event.rounds import league_of
from upcard_engine.event.setup import Setup
from upcard_engine.event.views.part import token_of
from upcard_engine.rulebook.sections import Running
from upcard_engine.rulebook.words import changes_in_play


class RuleSetView(PhoneRules):
    id: str
    from_round: int
    changes: NotRequired[Annotated[Sequence[str], "How it differs from the round before's set."]]


class RulesPart(TypedDict):
    sets: Sequence[RuleSetView]


def running_of(setup: Setup) -> Running:
    details, league = setup.details, league_of(setup)
    running = Running(
        details.rounds, details.cap, league.games, league.opponents, host=setup.club.host
    )
    one_day = setup.format.pairs and not setup.format.weekly
    return replace(running, opening=opening(setup.format, running), one_day=one_day)


def rules_change(event: Event, _person: str) -> object:
    return [running_of(event.setup), *map(token_of, event.setup.rule_sets)]


def rules_part(event: Event, _person: str) -> RulesPart:
    setup = event.setup
    sets: list[RuleSetView] = []
    for each in setup.rule_sets:
        # Ranking and money follow the newest set, whichever round's page is being read.
        rules = replace(each.rules, ranking=setup.rules.ranking, money=setup.rules.money)
        compiled = phone_rules(rules, season=setup.format.pairs, running=running_of(setup))
        first = each.from_round
        changes = changes_in_play(setup.facts.rules_for(first - 1), rules) if first > 1 else []
        sets.append({"id": each.id, "from_round": first, "changes": changes, **compiled})
    return {"sets": sets}
