"""Changing an event's rules from a named round."""

from dataclasses import dataclass

from upcard_engine import Fault, Rules, from_settings
from upcard_engine.event.bodies import Json
from upcard_engine.event.change import Change, Command
from upcard_engine.event.event import Event
from upcard_engine.event.facts import RulesFrom
from upcard_engine.event.rounds import round_in_sentence, round_name
from upcard_engine.faults import Conflict
from upcard_engine.results import rule_changes
from upcard_engine.rulebook.words import changes, plain_refusal
from upcard_engine.wording import counted

MAX_RULE_CHANGES = 40
"""Every phone holds every rule set of its event."""


def edited_rules(settings: Json) -> Rules:
    """Refuses a senseless setting in the editor's words."""
    try:
        return from_settings(settings)
    except Fault as fault:
        raise Fault(fault.code, plain_refusal(fault)[1]) from None


def games_begun(event: Event) -> dict[int, int]:
    """For each round that an event's rules can change from, how many games have begun.

    The last has none, so that there is always a way to change only the ranking or the prizes.
    """
    begun = rule_changes.games_begun(event.live)
    planned = event.setup.details.rounds
    after = event.setup.format.unranked_from or planned + 1
    rounds = {*range(1, planned + 1), *begun, max(after, max(begun, default=0) + 1)}
    rounds.add(event.setup.facts.rules[-1][0])
    return {number: begun[number] for number in sorted(rounds)}


def first_free_round(begun: dict[int, int]) -> int:
    latest = max((number for number, games in begun.items() if games), default=0)
    return min(number for number in begun if number > latest)


@dataclass(frozen=True)
class ChangeRules(Command[None]):
    """With no `from_round`, from the first round that has not begun."""

    rules: Rules
    from_round: int | None = None
    hold_cards: bool = False
    bring_forward: bool = False

    def carry_out(self, change: Change) -> None:
        rules = self.rules
        event, facts = change.before, change.setup.facts
        begun = games_begun(event)
        first = self.from_round or first_free_round(begun)
        if first not in begun:
            raise Fault("no_round", f"This event has no {round_name(event.setup, first).lower()}.")
        # The editor starts from the newest set, so new prizes come with a change not yet due.
        due_from = facts.rules[-1][0]
        waits = first_free_round(begun) <= first < due_from and not self.bring_forward
        if waits and rule_changes.keeps_its_round(facts, rules):
            first = due_from
        starts = {first, *(start for start, _ in facts.rules if start > first)}
        if all(facts.rules_for(start) == rules for start in starts):
            return
        if len(facts.rules) > MAX_RULE_CHANGES:
            message = f"An event's rules can be changed {MAX_RULE_CHANGES} times at most."
            raise Conflict("too_many_changes", message)
        if (held := rule_changes.games_held(event.live, rules, first)) and not self.hold_cards:
            raise Conflict(
                "round_begun",
                f"From {round_in_sentence(event.setup, first)} on, {counted(held, 'game')} already "
                f"{'has a card' if held == 1 else 'have cards'} scored the old way. "
                "Such a game stops "
                "counting until you accept its score or enter a new one, under Tonight.",
            )
        change.put(RulesFrom.of(rules, first, change.version))
        differences = changes(facts.rules_for(first), rules) or changes(change.setup.rules, rules)
        said = "".join(f" {line}." for line in differences)
        whole_event = first == due_from and rule_changes.leaves_play_alone(
            change.setup.rules, rules
        )
        when = (
            "for the whole event"
            if whole_event
            else f"from {round_in_sentence(event.setup, first)}"
        )
        change.log(f"Changed the rules {when}.{said}")
