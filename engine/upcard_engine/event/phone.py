"""A rule set as a phone holds it: tables to look up, so that the rules are written only here."""

from dataclasses import asdict
from typing import Any

from upcard_engine.referee.table import referee_table
from upcard_engine.rulebook.sections import rulebook
from upcard_engine.rules.settings import Rules
from upcard_engine.scoring.table import compile_rules


def for_phone(rules: Rules, *, season: bool = False) -> dict[str, Any]:
    """Ready for JSON."""
    return {
        "name": rules.name,
        "minutes": rules.minutes,
        "bye_points": rules.bye_points,
        "first_dealer": rules.first_dealer,
        "ranking": rules.ranking.order,
        "scoring": asdict(compile_rules(rules)),
        "book": [asdict(section) for section in rulebook(rules, season=season)],
        "referee": asdict(referee_table(rules)),
    }
