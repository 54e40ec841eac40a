"""Who holds which numbered card, and whether the seating is still the one printed on them."""

from collections.abc import Iterable, Mapping
from itertools import count

from upcard_engine.event.facts import Entrant
from upcard_engine.event.setup import Setup
from upcard_engine.plan import Plan, Round
from upcard_engine.seating.edits import renamed
from upcard_engine.seating.layout import seats_for
from upcard_engine.seating.sets import card_set


def numbers_of(entrants: Iterable[Entrant]) -> dict[str, int]:
    """A leaver keeps their number beside whoever took the card over."""
    return {each.id: each.number for each in entrants if each.number}


def lowest_free(entrants: Iterable[Entrant]) -> int:
    taken = set(numbers_of(entrants).values())
    return next(number for number in count(1) if number not in taken)


def without_gaps(entrants: Iterable[Entrant]) -> dict[str, int]:
    """Those playing, numbered from 1. Only those with too high a number, or none, get another."""
    playing = [each for each in entrants if each.status == "playing"]
    holders = {e.number: e.id for e in reversed(playing) if 0 < (e.number or 0) <= len(playing)}
    staying = set(holders.values())
    moving = (each.id for each in playing if each.id not in staying)
    return {holders.get(n) or next(moving): n for n in range(1, len(playing) + 1)}


def printed_plan(setup: Setup, numbers: Mapping[str, int]) -> Plan:
    """The set for this many players, with each in their number's place."""
    holders = {str(number): player for player, number in numbers.items()}
    plan = card_set(len(numbers), setup.details.rounds, setup.rules.leftover)
    return tuple(renamed(each, holders) for each in plan)


def rounds_off_the_cards(setup: Setup, plan: Plan, numbers: Mapping[str, int]) -> list[int]:
    """Those in which someone does not sit where their card says."""
    players, leftover = max(numbers.values(), default=0), setup.rules.leftover
    if not (plan and setup.details.numbered_cards):
        return []
    if not seats_for(players, leftover):
        return [each.number for each in plan]
    as_cards = {player: str(number) for player, number in numbers.items()}
    return [
        each.number
        for each, printed in zip(plan, card_set(players, len(plan), leftover), strict=True)
        if _places(renamed(each, as_cards)) != _places(printed)
    ]


def _places(each: Round) -> object:
    tables = {fixture.table: sorted(map(sorted, fixture.sides)) for fixture in each.fixtures}
    return tables, sorted(each.byes)
