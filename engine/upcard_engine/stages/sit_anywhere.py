from dataclasses import dataclass

from upcard_engine.stages.stage import Stage


@dataclass(frozen=True)
class SitAnywhere(Stage):
    kind = "sit_anywhere"
