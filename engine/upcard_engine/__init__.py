"""The rules of euchre as Upcard enforces them: pure functions over immutable values."""

from upcard_engine.faults import Fault
from upcard_engine.game import Game, Lineup
from upcard_engine.moved import keep_released_paths
from upcard_engine.plan import Fixture, Plan, Round
from upcard_engine.results.rulings import Ruling
from upcard_engine.results.verdict import Verdict, merge
from upcard_engine.rules.files import from_settings, parse_rules, to_settings
from upcard_engine.rules.presets import LEAGUE, LEGION, PRESETS
from upcard_engine.rules.settings import Rules
from upcard_engine.scoring.hand import Hand
from upcard_engine.scoring.scorecard import Card, Start, Tally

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

keep_released_paths()
