"""Players' cards held against each other, and against the scores that tables handed in."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from upcard_engine.event.derived import derived
from upcard_engine.event.event import Results
from upcard_engine.event.tally.facts import PlayerCard
from upcard_engine.game import Game, Score
from upcard_engine.results.review import Review
from upcard_engine.results.rulings import Ruling
from upcard_engine.scoring.table import Scoring, compile_rules
from upcard_engine.scoring.totals import can_finish, in_order

FROM_CARDS = "cards-"
"""Begins the id of each ruling that players' cards gave, which they may also take back."""

Mismatch = Literal["partners", "impossible", "table", "total"]


@dataclass(frozen=True)
class Difference:
    """Partners' cards differ, or no game can end so, or a round or a total is not the tables'."""

    kind: Mismatch
    game: Game
    """For a total, the player's last."""
    written: Score
    """What the cards in question say, by player."""
    scored: int | None = None
    """What the table's score, or all of them with the byes, gives that player."""


def is_from_cards(ruling: Ruling) -> bool:
    return ruling.id.startswith(FROM_CARDS)


def scoring_of(review: Review, game: Game) -> Scoring:
    return compile_rules(review.facts.rules_for(game.round))


def most_points(scoring: Scoring) -> int:
    """That one player can have from one game."""
    largest = max(max(step) for steps in scoring.steps.values() for step in steps)
    by_hands = (scoring.hands or scoring.max_hands) * largest
    return min(by_hands, scoring.target - 1 + largest) if scoring.target else by_hands


def written_games(review: Review) -> Mapping[Game, Score]:
    """What the cards that were typed round by round say of each game."""
    found: dict[Game, dict[str, int]] = {}
    for card in review.facts.own_cards:
        for game in review.own.games_of(card.entrant):
            if (points := card.in_round(game.round)) is not None:
                found.setdefault(game, {})[card.entrant] = points
    return found


def read_game(review: Review, game: Game, written: Score) -> tuple[Score | None, list[Difference]]:
    """The score that the cards agree on, if any. Where partners score alike, one card will do."""
    scoring, points = scoring_of(review, game), dict(written)
    if all(step[0] == step[1] for step in scoring.steps["pairs"]):
        sides = [{p: written[p] for p in side if p in written} for side in game.sides]
        if differing := [side for side in sides if len(set(side.values())) > 1]:
            return None, [Difference("partners", game, side) for side in differing]
        points = {partner: each for p, each in written.items() for partner in game.side_of(p)}
    if len(points) < len(game.entrants):
        return None, []
    if not can_finish(scoring, game.shape, in_order(game, points)):
        return None, [Difference("impossible", game, written)]
    return points, []


@derived
def differences(results: Results) -> Sequence[Difference]:
    if not results.review.facts.own_cards:
        return []
    found = [*_in_rounds(results), *_in_totals(results.review)]
    return sorted(found, key=lambda each: each.game.order)


def _in_rounds(results: Results) -> Iterator[Difference]:
    review = results.review
    typed_at = {card.entrant_id: card.version for card in results.setup.all(PlayerCard)}
    for game, written in written_games(review).items():
        entry = review.entries.get(game.key)
        if entry is None or entry.verdict.status == "playing":
            yield from read_game(review, game, written)[1]
        elif entry.played and not entry.played.forfeited_by:
            ruling, scored = entry.verdict.ruling, entry.played.points
            # The organizer's ruling has the last word over the cards that were typed before it.
            ruled_at = results.scores.rulings[ruling.id].stored.version if ruling else 0
            for player, points in written.items():
                if points != scored[player] and typed_at[player] > ruled_at:
                    yield Difference("table", game, {player: points}, scored[player])


def _in_totals(review: Review) -> Iterator[Difference]:
    own = review.own
    for card in review.facts.own_cards:
        games = [game for game in own.games_of(card.entrant) if game.round <= own.last]
        if card.total is not None and games:
            known = own.known_points(card.entrant)
            unscored = [game for game in own.unscored(card.entrant) if game in games]
            most = sum(most_points(scoring_of(review, game)) for game in unscored)
            if not known <= card.total <= known + most:
                yield Difference("total", games[-1], {card.entrant: card.total}, known)
