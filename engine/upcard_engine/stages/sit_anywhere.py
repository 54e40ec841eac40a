"""No seating: each table says who is playing, so the plan is whatever has been played."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from upcard_engine.plan import Fixture, Round
from upcard_engine.results.review import Review
from upcard_engine.results.verdict import Verdict
from upcard_engine.stages.stage import Entries, Stage


@dataclass(frozen=True)
class SitAnywhere(Stage):
    kind = "sit_anywhere"

    def is_published(self, number: int) -> bool:
        return False

    def with_games_due(self, review: Review, entries: Entries) -> Review:
        played = finished_by_round(review)
        plan = tuple(
            Round(number, tuple(Fixture(0, each.game.sides) for each in played.get(number, ())))
            for number in self.rounds(entries.planned, entries)
        )
        plans = (*review.facts.plans, plan) if review.facts.plans or played else ()
        return Review(replace(review.facts, plans=plans), review.entries)


def finished_by_round(review: Review) -> Mapping[int, list[Verdict]]:
    """Games that were played out and are not void.

    One in play is left out, so that a plan made from these stays the same from hand to hand.
    """
    found: dict[int, list[Verdict]] = {}
    for entry in sorted(review.entries.values(), key=lambda each: each.verdict.game.order):
        verdict = entry.verdict
        if verdict.game.number == 1 and (entry.played or verdict.status == "conflict"):
            found.setdefault(verdict.game.round, []).append(verdict)
    return found


def games_behind(review: Review, present: Iterable[str]) -> dict[str, int]:
    """How many fewer games each has finished than whoever has finished the most."""
    games = Counter(e for each in review.facts.plan for game in each.games for e in game.entrants)
    most = max(games.values(), default=0)
    return {player: most - games[player] for player in present if games[player] < most}
