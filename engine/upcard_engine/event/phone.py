"""A rule set as a phone holds it: tables to look up, so that the rules are written only here."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any, Literal, TypedDict

from upcard_engine.referee.table import RefereeTable, referee_table
from upcard_engine.rulebook.sections import Running, Section, rulebook
from upcard_engine.rules.settings import Rules
from upcard_engine.scoring.table import Scoring, compile_rules


class PhoneRules(TypedDict):
    name: str
    minutes: int
    bye_points: int
    first_dealer: Literal["left_of_scorekeeper", "black_jack"]
    ranking: Sequence[str]
    scoring: Scoring
    book: Sequence[Section]
    referee: RefereeTable


def phone_rules(
    rules: Rules, *, season: bool = False, running: Running | None = None
) -> PhoneRules:
    return {
        "name": rules.name,
        "minutes": rules.minutes,
        "bye_points": rules.bye_points,
        "first_dealer": rules.first_dealer,
        "ranking": rules.ranking.order,
        "scoring": compile_rules(rules),
        "book": rulebook(rules, season=season, running=running),
        "referee": referee_table(rules),
    }


def for_phone(rules: Rules, *, season: bool = False) -> dict[str, Any]:
    """Ready for JSON."""
    found = phone_rules(rules, season=season)
    tables = {"scoring": asdict(found["scoring"]), "referee": asdict(found["referee"])}
    return {**found, **tables, "book": [asdict(section) for section in found["book"]]}
