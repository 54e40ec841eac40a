from dataclasses import dataclass

from upcard_engine.stages.stage import Stage


@dataclass(frozen=True)
class WinnersMove(Stage):
    kind = "winners_move"
    losers_move: bool = False
    partners_stay: bool = False
