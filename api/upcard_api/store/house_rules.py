"""Rule sets as the editor sends them, and changing an event's rules from a named round."""

import json
from typing import Any

from marshmallow import ValidationError, fields

from upcard_api.errors import Refusal
from upcard_api.models.base import db
from upcard_api.store.change import Change
from upcard_api.store.events import rules_row
from upcard_api.store.formats import Json
from upcard_api.store.state import State
from upcard_engine import Fault, Rules, from_settings
from upcard_engine.results import rule_changes
from upcard_engine.rulebook.words import changes, plain_refusal
from upcard_engine.stages.bracket import FIRST_ROUND as FIRST_PLAYOFF
from upcard_engine.wording import counted

MAX_SETTINGS_LENGTH = 20_000
MAX_RULE_CHANGES = 40
"""Every phone holds every rule set of its event."""


def _short_enough(settings: Json) -> None:
    if len(json.dumps(settings, ensure_ascii=False)) > MAX_SETTINGS_LENGTH:
        raise ValidationError(f"A rule set has at most {MAX_SETTINGS_LENGTH:,} characters.")


def rules_field(**options: Any) -> fields.Dict:
    description = "As in a rules file: settings laid over the preset in `extends`, or `legion`."
    return fields.Dict(validate=_short_enough, metadata={"description": description}, **options)


def edited_rules(settings: Json) -> Rules:
    """Refuses a senseless setting in the editor's words."""
    try:
        return from_settings(settings)
    except Fault as fault:
        raise Fault(fault.code, plain_refusal(fault)[1]) from None


def games_begun(state: State) -> dict[int, int]:
    """For each round that an event's rules can change from, how many games have begun.

    The last has none, so that there is always a way to change only the ranking or the prizes.
    """
    begun = rule_changes.games_begun(state.live)
    event = state.setup.event
    after = FIRST_PLAYOFF if event.kind == "season" else event.rounds + 1
    rounds = {*range(1, event.rounds + 1), *begun, max(after, max(begun, default=0) + 1)}
    rounds.add(state.setup.facts.rules[-1][0])
    return {number: begun[number] for number in sorted(rounds)}


def first_free_round(begun: dict[int, int]) -> int:
    latest = max((number for number, games in begun.items() if games), default=0)
    return min(number for number in begun if number > latest)


def change_rules(
    made: Change, rules: Rules, from_round: int | None, hold_cards: bool, bring_forward: bool
) -> None:
    state, facts = made.before, made.setup.facts
    begun = games_begun(state)
    first = from_round or first_free_round(begun)
    if first not in begun:
        raise Refusal(422, "no_round", f"This event has no {_round_name(state, first)}.")
    # The editor starts from the newest set, so new prizes arrive with a change that is not yet due.
    due_from = facts.rules[-1][0]
    waits = first_free_round(begun) <= first < due_from and not bring_forward
    if waits and rule_changes.keeps_its_round(facts, rules):
        first = due_from
    starts = {first, *(start for start, _ in facts.rules if start > first)}
    if all(facts.rules_for(start) == rules for start in starts):
        return
    if len(facts.rules) > MAX_RULE_CHANGES:
        message = f"An event's rules can be changed {MAX_RULE_CHANGES} times at most."
        raise Refusal(409, "too_many_changes", message)
    if (held := rule_changes.games_held(state.live, rules, first)) and not hold_cards:
        raise Refusal(
            409,
            "round_begun",
            f"From {_round_name(state, first)} on, {counted(held, 'game')} already "
            f"{'has a card' if held == 1 else 'have cards'} scored the old way. Such a game stops "
            "counting until you accept its score or enter a new one, under Tables.",
        )
    db.session.add(rules_row(made.event_id, made.version, rules, first))
    differences = changes(facts.rules_for(first), rules) or changes(made.setup.rules, rules)
    said = "".join(f" {line}." for line in differences)
    whole_event = first == due_from and rule_changes.leaves_play_alone(made.setup.rules, rules)
    when = "for the whole event" if whole_event else f"from {_round_name(state, first)}"
    made.log(f"Changed the rules {when}.{said}")


def _round_name(state: State, number: int) -> str:
    if state.setup.event.kind != "season":
        return f"round {number}"
    playoff = number - FIRST_PLAYOFF + 1
    return f"playoff round {playoff}" if playoff > 0 else f"week {number}"
