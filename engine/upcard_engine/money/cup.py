"""The euchre cup: the fines that the cards say went into it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from upcard_engine.results.review import Review
from upcard_engine.results.verdict import Verdict
from upcard_engine.rules.money import MAX_CENTS


@dataclass(frozen=True)
class Cup:
    fines: Mapping[str, Mapping[str, int]]
    """Cents by player, for each game that is over and has a card."""
    incomplete: tuple[str, ...]
    """Games with hands that no card lists, and so with fines unknown."""
    counted_cents: int | None = None

    @property
    def by_player(self) -> Mapping[str, int]:
        totals: Counter[str] = Counter()
        for game in self.fines.values():
            totals.update(game)
        return {player: cents for player, cents in totals.items() if cents}

    @property
    def computed_cents(self) -> int:
        return min(MAX_CENTS, sum(self.by_player.values()))

    @property
    def cents(self) -> int:
        return self.computed_cents if self.counted_cents is None else self.counted_cents


def cup(review: Review, counted_cents: int | None = None) -> Cup:
    """Coins stay in the cup whatever becomes of the score: disputed, overruled or left out.

    A held game waits, because it may be a second card for hands that another game already has.
    """
    over = {
        key: entry.verdict
        for key, entry in review.entries.items()
        if key not in review.held and _paid_into_the_cup(entry.verdict)
    }
    return Cup(
        {key: each.account.tally.fines for key, each in over.items() if each.account},
        tuple(
            key
            for key, each in over.items()
            if _lacks_hands(each) and review.facts.rules_for(each.game.round).fines.in_use
        ),
        counted_cents,
    )


def _paid_into_the_cup(verdict: Verdict) -> bool:
    if verdict.ruling and verdict.ruling.kind == "void":
        return verdict.ruling.keeps_fines
    return verdict.status != "playing"


def _lacks_hands(verdict: Verdict) -> bool:
    if verdict.ruling and verdict.ruling.kind != "score":
        return False
    return not (verdict.account and verdict.account.complete)
