"""A new partner each round. `seating` makes its plan."""

from dataclasses import dataclass

from upcard_engine.stages.stage import Stage


@dataclass(frozen=True)
class Rotation(Stage):
    kind = "rotation"
    seated = True
