"""What a season adds to the facts that every event has: dates, withdrawals and playoffs."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import TYPE_CHECKING

from upcard_api.models.base import db
from upcard_api.models.season import (
    MembershipRow,
    MovedDate,
    Permission,
    PlayoffChoice,
    SeasonRow,
    Toss,
    Withdrawal,
)
from upcard_api.store.setup import Setup, rows_of
from upcard_engine import Game
from upcard_engine.results.lineups import seeing_out
from upcard_engine.results.memberships import Membership, joined
from upcard_engine.results.review import Facts, Review, review
from upcard_engine.results.standings import Line
from upcard_engine.stages.bracket import FIRST_ROUND, Bracket
from upcard_engine.stages.dates import Dates, MatchId, match_of
from upcard_engine.stages.playoff_match import Choice
from upcard_engine.stages.playoffs import playoffs
from upcard_engine.stages.schedule import week_dates
from upcard_engine.stages.weeks import reseated

if TYPE_CHECKING:
    from upcard_api.store.state import Results, State


@dataclass(frozen=True)
class Season:
    games: int
    opponents: int
    scheduled: Sequence[str]
    holidays: Sequence[str]
    seeds: Sequence[str]
    moved: Mapping[tuple[int, str], str]
    """By round and `match_key`."""
    tables: Mapping[MatchId, int]
    withdrawals: Mapping[str, Withdrawal]
    tosses: tuple[tuple[str, ...], ...]
    choices: Sequence[Choice]
    permissions: Sequence[Permission]


def season_of(setup: Setup) -> Season:
    return setup.extra(_load)


def season_row(event_id: str) -> SeasonRow:
    """For writing, inside a `change`."""
    row = db.session.get(SeasonRow, event_id) or SeasonRow(event_id=event_id)
    db.session.add(row)
    return row


def _load(setup: Setup) -> Season:
    event_id = setup.event.id
    row = next(iter(rows_of(SeasonRow, event_id)), None)
    moved = rows_of(MovedDate, event_id, MovedDate.teams)
    return Season(
        games=row.games if row else 3,
        opponents=row.opponents if row else 1,
        scheduled=row.scheduled if row else (),
        holidays=row.holidays if row else (),
        seeds=row.seeds if row else (),
        moved=dict(sorted(((each.round, each.teams), each.starts) for each in moved)),
        tables={
            (each.round, tuple(each.teams.split("~"))): each.table_number
            for each in moved
            if each.table_number
        },
        withdrawals={w.team_id: w for w in rows_of(Withdrawal, event_id, Withdrawal.version)},
        tosses=tuple(tuple(each.teams) for each in rows_of(Toss, event_id, Toss.version)),
        choices=[
            Choice(
                c.round, (c.teams[0], c.teams[1]), "stand" if c.decision == "stand" else "replay"
            )
            for c in rows_of(PlayoffChoice, event_id, PlayoffChoice.version)
        ],
        permissions=rows_of(Permission, event_id, Permission.at),
    )


def review_season(setup: Setup, facts: Facts, earlier: Review | None) -> Review:
    season = season_of(setup)
    gone = season.withdrawals
    facts = replace(
        facts,
        tosses=season.tosses,
        struck=frozenset(team for team in gone if gone[team].struck),
        withdrawn=frozenset(team for team in gone if not gone[team].struck),
        unranked_from=FIRST_ROUND,
        eligible=setup.extra(_eligible),
        memberships=memberships_of(setup),
    )
    found = review(facts, earlier)
    found = playoffs_of(season, found)[0] if season.seeds else found
    return reseated(found, dates_of(setup))


def _eligible(setup: Setup) -> Mapping[str, frozenset[str]]:
    permissions = season_of(setup).permissions
    return {
        team: frozenset(setup.kept(each.person_id) for each in permissions if each.team_id == team)
        for team in setup.entrants
    }


def memberships_of(setup: Setup) -> tuple[Membership, ...]:
    """A night has none."""
    return setup.extra(_memberships) if setup.event.kind == "season" else ()


def _memberships(setup: Setup) -> tuple[Membership, ...]:
    stored = [
        Membership(row.team_id, setup.kept(row.person_id), row.first_round, row.last_round)
        for row in rows_of(MembershipRow, setup.event.id, MembershipRow.position)
    ]
    changed = {each.team for each in stored}
    as_entered = (team for team in setup.entrants if team not in changed)
    return joined([*stored, *(Membership(t, p) for t in as_entered for p in setup.members(t))])


def entrant_now(state: "State", person: str) -> str | None:
    """As `Setup.entrant_of`, but a member who is leaving keeps the team to their last game."""
    return seeing_out(state.live, state.setup.kept(person)) or state.setup.entrant_of(person)


def playoffs_of(season: Season, found: Review) -> tuple[Review, Bracket]:
    gone = season.withdrawals
    left = {team: each.playoff_round for team, each in gone.items() if not each.stays_in_bracket}
    return playoffs(found, season.seeds, season.choices, left=left)


def bracket_of(results: "Results") -> Bracket | None:
    """None for a night, and until the playoffs start."""
    return results.extra(_bracket)


def _bracket(results: "Results") -> Bracket | None:
    if results.setup.event.kind != "season":
        return None
    season = season_of(results.setup)
    return playoffs_of(season, results.review)[1] if season.seeds else None


def final_lines(results: "Results") -> list[Line]:
    """The places to pay: by the playoffs where there are any. Final once they are decided."""
    drawn, lines = bracket_of(results), results.review.lines
    return drawn.places(lines) if drawn else lines


def round_name(results: "Results", number: int) -> str:
    """Week 3, Semi-finals or Final."""
    if number < FIRST_ROUND:
        return f"Week {number}"
    drawn = bracket_of(results)
    return (drawn.names if drawn else {}).get(number, f"Playoff round {number - FIRST_ROUND + 1}")


def match_key(teams: Iterable[str]) -> str:
    return "~".join(sorted(teams))


def round_starts(setup: Setup) -> Mapping[int, str]:
    """When each week and playoff round begins, as `2027-03-04T19:00` on the club's wall clock.

    Empty text where there is no date. Playoff rounds take the weeks after the last.
    """
    return setup.extra(_round_starts)


def usual_days(setup: Setup) -> Mapping[int, date]:
    """The day of each round, with holidays skipped and before anything is moved."""
    if not setup.event.starts:
        return {}
    first, numbers = date.fromisoformat(setup.event.starts[:10]), _round_numbers(setup)
    skip = set(map(date.fromisoformat, season_of(setup).holidays))
    return dict(zip(numbers, week_dates(first, len(numbers), skip).values(), strict=True))


def _round_numbers(setup: Setup) -> list[int]:
    depth = max(len(season_of(setup).seeds) - 1, 0).bit_length()
    return [*range(1, setup.event.rounds + 1), *range(FIRST_ROUND, FIRST_ROUND + depth)]


def _round_starts(setup: Setup) -> Mapping[int, str]:
    moved, time = season_of(setup).moved, setup.event.starts[10:]
    usual = {number: f"{day}{time}" for number, day in usual_days(setup).items()}
    return {n: moved.get((n, ""), usual.get(n, "")) for n in _round_numbers(setup)}


def starts_of(setup: Setup, game: Game) -> str:
    """When a game is due, in the form of `round_starts`. A postponed match has its own date."""
    return dates_of(setup).starts(match_of(game))


def dates_of(setup: Setup) -> Dates:
    """A night has none."""
    return setup.extra(_dates) if setup.event.kind == "season" else Dates({})


def _dates(setup: Setup) -> Dates:
    season, rounds = season_of(setup), round_starts(setup)
    moved = {(n, tuple(key.split("~"))): at for (n, key), at in season.moved.items() if key}
    first = min(filter(None, (setup.event.starts, rounds.get(1))), default="")
    return Dates(rounds, moved, season.tables, season.holidays, first[:10])
