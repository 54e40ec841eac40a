"""Each team meets the others in turn. `schedule` makes its plan."""

from dataclasses import dataclass

from upcard_engine.stages.stage import Stage


@dataclass(frozen=True)
class RoundRobin(Stage):
    kind = "round_robin"


@dataclass(frozen=True)
class DropIn(Stage):
    """Each week is paired on the night, among the teams that have come."""

    kind = "drop_in"
