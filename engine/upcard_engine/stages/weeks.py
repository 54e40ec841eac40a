"""How far a season has got. A forfeit can be entered weeks ahead, and a match played early."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from upcard_engine.game import Game, MatchId, by_match
from upcard_engine.results.review import Entry, Review
from upcard_engine.stages.dates import Dates, at_free_tables
from upcard_engine.stages.playoff_match import Match


def next_week(review: Review, dates: Dates) -> int:
    """The week after the last that has begun. A match that was moved says nothing of its week."""
    is_week = review.facts.is_ranked
    weeks = sum(is_week(each.number) for each in review.facts.plan)
    begun = (entry.verdict.game for entry in review.entries.values() if entry.begun)
    usual = (g.round for g in begun if is_week(g.round) and g.match not in dates.moved)
    return min(max(usual, default=0), weeks) + 1


def rounds_played(review: Review, dates: Dates = Dates({})) -> list[int]:  # noqa: B008
    """In order, the rounds that the standings have reached. Results from ahead reach round 1."""
    ranked = [each for each in review.played if review.facts.is_ranked(each.game.round)]
    games = (each.game for each in ranked if not each.forfeited_by)
    rounds = {game.round for game in games if not dates.is_early(game.match)}
    rounds.update(*(each.rounds for each in review.from_own_cards))
    return sorted(rounds) or [1] * bool(ranked)


def fixed_games(review: Review) -> list[Game]:
    """The weeks' games that a new schedule must keep: those begun, forfeited or void."""
    kept = (e for e in review.entries.values() if e.begun or e.verdict.status != "playing")
    return [
        entry.verdict.game for entry in kept if review.facts.is_ranked(entry.verdict.game.round)
    ]


def called_off(review: Review) -> frozenset[MatchId]:
    """The matches that nobody need come to, since each of their games is forfeited or void."""
    return frozenset(
        match
        for match, entries in _entries(review).items()
        if all(entry and entry.verdict.ruling and not entry.begun for entry in entries)
    )


def _entries(review: Review) -> Mapping[MatchId, Sequence[Entry | None]]:
    matches = by_match(game for each in review.facts.plan for game in each.games)
    return {key: [review.entries.get(game.key) for game in own] for key, own in matches.items()}


def table_of(review: Review, match: Match) -> int | None:
    """A playoff match's table, which is not the bracket's own if the match was moved."""
    one, other = match.teams
    game = Game.of(match.round, ((one,), (other,))) if one and other else None
    return review.tables.get(game.key, match.table) if game else match.table


def reseated(review: Review, dates: Dates) -> Review:
    """The review with each moved match at a table that is free on its day."""
    facts = review.facts
    if not any(dates.moved.values()):
        return review
    plans = (*facts.plans[:-1], at_free_tables(facts.plan, dates))
    return Review(replace(facts, plans=plans), review.entries)
