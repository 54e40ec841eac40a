"""Import paths from earlier releases, which keep working. New code uses a name's own module."""

import sys
from functools import partial
from importlib import import_module
from types import ModuleType

HOMES = {
    "bidding": ("referee.bidding",),
    "bracket": ("stages.bracket",),
    "cards": ("referee.cards",),
    "deal": ("referee.deal",),
    "hand": ("scoring.hand",),
    "highlights": ("results.highlights",),
    "holdings": ("referee.holdings",),
    "house_rules": ("rulebook.sentences", "wording"),
    "money": ("rules.money", "wording"),
    "payouts": ("money.payouts",),
    "phone": ("event.phone",),
    "playoffs": ("stages.playoffs",),
    "presets": ("rules.presets",),
    "prizes": ("money.prizes",),
    "record": ("referee.record",),
    "referee": ("referee.judging",),
    "referee_table": ("referee.table",),
    "referee_vectors": ("vectors.referee",),
    "replay": ("referee.replay",),
    "reschedule": ("stages.reschedule",),
    "review": ("results.review",),
    "round_robin": ("stages.pairings",),
    "rulebook": ("rulebook.money", "rulebook.sections"),
    "rules": ("rules.refusals", "rules.settings"),
    "rules_example": ("rulebook.example",),
    "rules_file": ("rules.files",),
    "rules_form": ("rulebook.form",),
    "rules_words": ("rulebook.words",),
    "schedule": ("stages.schedule",),
    "scorecard": ("scoring.scorecard",),
    "scoring": ("scoring.table",),
    "standings": ("results.standings",),
    "stats": ("results.stats",),
    "ties": ("results.ties",),
    "totals": ("scoring.totals",),
    "vectors": ("vectors.scoring",),
    "verdict": ("results.verdict",),
}
"""For each released module, the modules that now hold its names."""

RENAMED = {"record": {"Outcome": "GameResult"}}


def keep_released_paths() -> None:
    """Each old module finds a name when it is asked for one, so none is imported until then."""
    engine = sys.modules["upcard_engine"]
    packages = {home.partition(".")[0] for homes in HOMES.values() for home in homes}
    for old in HOMES:
        path = f"upcard_engine.{old}"
        module = import_module(path) if old in packages else ModuleType(path)
        vars(module)["__getattr__"] = partial(_find, old)
        sys.modules[path] = vars(engine)[old] = module


def _find(old: str, name: str) -> object:
    if name == "__all__" or not name.startswith("_"):
        found: dict[str, object] = {}
        for home in HOMES[old]:
            found |= vars(import_module(f"upcard_engine.{home}"))
        found |= {was: found[now] for was, now in RENAMED.get(old, {}).items()}
        found.setdefault("__all__", [each for each in found if not each.startswith("_")])
        if name in found:
            return found[name]
    raise AttributeError(f"module 'upcard_engine.{old}' has no attribute {name!r}")
