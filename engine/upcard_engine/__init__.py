"""The rules of euchre as Upcard enforces them: pure functions over immutable values."""

from upcard_engine.faults import Fault
from upcard_engine.game import Game, Lineup
from upcard_engine.hand import Hand
from upcard_engine.plan import Fixture, Plan, Round
from upcard_engine.presets import LEAGUE, LEGION, PRESETS
from upcard_engine.rules import Rules
from upcard_engine.rules_file import from_settings, parse_rules, to_settings
from upcard_engine.rulings import Ruling
from upcard_engine.scorecard import Card, Start, Tally
from upcard_engine.verdict import Verdict, merge

__all__ = [
    "LEAGUE",
    "LEGION",
    "PRESETS",
    "Card",
    "Fault",
    "Fixture",
    "Game",
    "Hand",
    "Lineup",
    "Plan",
    "Round",
    "Rules",
    "Ruling",
    "Start",
    "Tally",
    "Verdict",
    "from_settings",
    "merge",
    "parse_rules",
    "to_settings",
]
