"""A bracket as a stage. Its games are never published: they follow from the seeds and results."""

from dataclasses import dataclass

from upcard_engine.results.review import Review
from upcard_engine.results.standings import Line
from upcard_engine.stages.bracket import FIRST_ROUND, Bracket
from upcard_engine.stages.bracket_shape import Layout, ShapeRound, shape_of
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

    @property
    def layout(self) -> Layout:
        return Layout(self.double, self.third_place, self.second_final)

    def played_out(self, review: Review, entries: Entries) -> tuple[Review, Bracket]:
        return playoffs(
            review,
            entries.seeds,
            entries.choices,
            self.games,
            entries.left,
            final_best_of=self.final_games,
            layout=self.layout,
        )

    def rounds(self, planned: int, entries: Entries) -> range:
        """A second final has its round from the start, whether or not it will be needed."""
        return range(self.first_round, self.first_round + len(self._rounds(entries)))

    def round_name(self, number: int, word: str, entries: Entries) -> str:
        names = {at: each.name for at, each in enumerate(self._rounds(entries), self.first_round)}
        return names.get(number, f"Playoff round {number - self.first_round + 1}")

    def with_games_due(self, review: Review, entries: Entries) -> Review:
        return self.played_out(review, entries)[0] if entries.seeds else review

    def places(self, review: Review, entries: Entries, earlier: list[Line]) -> list[Line]:
        return self.played_out(review, entries)[1].places(earlier) if entries.seeds else earlier

    def _rounds(self, entries: Entries) -> tuple[ShapeRound, ...]:
        teams = len(entries.seeds)
        return shape_of(teams, self.layout).rounds if teams > 1 else ()
