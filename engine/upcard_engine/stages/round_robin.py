"""Each team meets the others in turn. `schedule` makes its plan."""

from dataclasses import dataclass

from upcard_engine.stages.stage import Stage


@dataclass(frozen=True)
class RoundRobin(Stage):
    kind = "round_robin"
