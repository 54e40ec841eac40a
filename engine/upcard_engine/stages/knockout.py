"""Single elimination. Its games are never published: they follow from the seeds and results."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from upcard_engine.results.review import Review
from upcard_engine.results.standings import Line
from upcard_engine.stages.bracket import FIRST_ROUND, Bracket, bracket
from upcard_engine.stages.playoffs import playoffs
from upcard_engine.stages.stage import Entries, Stage


@dataclass(frozen=True)
class Knockout(Stage):
    kind = "bracket"
    first_round = FIRST_ROUND
    ranked = False
    final_games: int = 0
    """The final is the best of so many. 0 is the same as `games`."""
    double: bool = False
    third_place: bool = False
    second_final: bool = True
    """In double elimination, where the unbeaten team loses the first."""

    def played_out(self, review: Review, entries: Entries) -> tuple[Review, Bracket]:
        return playoffs(review, entries.seeds, entries.choices, self.games, entries.left)

    def rounds(self, planned: int, entries: Entries) -> range:
        depth = max(len(entries.seeds) - 1, 0).bit_length()
        return range(self.first_round, self.first_round + depth)

    def round_name(self, number: int, word: str, entries: Entries) -> str:
        names = _names(len(entries.seeds)) if entries.seeds else {}
        return names.get(number, f"Playoff round {number - self.first_round + 1}")

    def with_games_due(self, review: Review, entries: Entries) -> Review:
        return self.played_out(review, entries)[0] if entries.seeds else review

    def places(self, review: Review, entries: Entries, earlier: list[Line]) -> list[Line]:
        return self.played_out(review, entries)[1].places(earlier) if entries.seeds else earlier


@cache
def _names(teams: int) -> Mapping[int, str]:
    return bracket([str(seed) for seed in range(teams)], []).names
