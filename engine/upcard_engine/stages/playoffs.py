"""A season's facts and its bracket, each brought up to date with the other."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from upcard_engine.plan import Fixture, Round
from upcard_engine.results.review import Review
from upcard_engine.stages.bracket import FIRST_ROUND, Bracket, bracket
from upcard_engine.stages.bracket_shape import SINGLE, Layout
from upcard_engine.stages.playoff_match import Choice


def playoffs(
    season: Review,
    seeds: Sequence[str],
    choices: Iterable[Choice] = (),
    best_of: int = 3,
    left: Mapping[str, int | None] | None = None,
    *,
    final_best_of: int = 0,
    layout: Layout = SINGLE,
) -> tuple[Review, Bracket]:
    """The bracket, and the review again with the playoff rounds that are due added to its plan.

    `season` is the review of all of an event's cards and rulings under its weekly plans. Only
    the seeds and the choices need storing: playoff rounds are derived, from round 101 on.
    `left` is as in `bracket`, and is by default the teams that the facts say are gone.
    """
    facts = season.facts
    entries = [e for e in season.entries.values() if e.verdict.game.round >= FIRST_ROUND]
    rulings = (entry.verdict.ruling for entry in entries)
    drawn = bracket(
        seeds,
        [e.played for e in entries if e.played and not season.unpermitted(e.verdict)],
        choices,
        begun=[entry.verdict.game for entry in entries if entry.begun],
        void=[ruling.game for ruling in rulings if ruling and ruling.kind == "void"],
        best_of=best_of,
        left=dict.fromkeys(facts.struck | facts.withdrawn) if left is None else left,
        final_best_of=final_best_of,
        layout=layout,
    )
    # A game that is set aside was once due, so it is not held as a lineup in no plan.
    tables = {
        (match.round, team): match.table or 1
        for matches in drawn.rounds
        for match in matches
        for team in match.teams
    }
    once_due = tuple(
        Round(
            game.round,
            (
                Fixture(
                    max(tables.get((game.round, team), 1) for team in game.entrants),
                    game.sides,
                    game.number,
                ),
            ),
        )
        for game in drawn.set_aside
    )
    weeks = tuple(week for week in facts.plan if week.number < FIRST_ROUND)
    plans = (*facts.plans, once_due, weeks + drawn.plan)
    return Review(replace(facts, plans=plans, unranked_from=FIRST_ROUND), season.entries), drawn


def under_way(season: Review) -> bool:
    """Whether the seeds are fixed: a playoff game has begun, or a forfeit in one stands."""
    entries = season.entries.values()
    return any(e.begun or e.played for e in entries if e.verdict.game.round >= FIRST_ROUND)
