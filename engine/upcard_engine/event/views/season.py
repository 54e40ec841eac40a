"""A season's dates, ties and bracket."""

from collections.abc import Mapping, Sequence
from typing import Annotated, NotRequired, TypedDict

from upcard_engine.event.event import Event, Results
from upcard_engine.event.league.pools import pool_lines
from upcard_engine.event.league.season import dates_of, moved_dates, withdrawals_of
from upcard_engine.event.on_record import lines_on_record, review_on_record
from upcard_engine.event.places import bracket_of
from upcard_engine.event.rounds import league_of, round_name
from upcard_engine.event.views.bracket import (
    BracketMatchView,
    BracketRoundView,
    BracketView,
    bracket_view,
)
from upcard_engine.results.memberships import Membership
from upcard_engine.results.ties import explain
from upcard_engine.stages.weeks import next_week

__all__ = ["BracketMatchView", "BracketRoundView", "BracketView"]

_STARTS = "`2027-03-04T19:00` on the club's wall clock, or empty."


class SeasonRoundView(TypedDict):
    number: int
    name: str
    starts: Annotated[str, _STARTS]
    moved: bool


class MovedMatchView(TypedDict):
    round: int
    teams: Sequence[str]
    starts: Annotated[str, _STARTS]
    night: NotRequired[
        Annotated[int | None, "The round that lists it. Null on a day when no round is played."]
    ]


class SeasonPlaceView(TypedDict):
    rank: int
    shared: bool


class WithdrawnView(TypedDict):
    struck: bool


class SeasonPart(TypedDict):
    time_zone: str
    games: int
    opponents: int
    rounds: Sequence[SeasonRoundView]
    moved: Sequence[MovedMatchView]
    holidays: Sequence[str]
    ties: Mapping[str, str]
    withdrawn: Mapping[str, WithdrawnView]
    bracket: NotRequired[BracketView]
    memberships: NotRequired[Annotated[Sequence[Membership], "Of the teams that changed."]]
    before_playoffs: NotRequired[
        Annotated[Mapping[str, SeasonPlaceView], "Once closed, the places that the weeks gave."]
    ]


class WeeksPart(TypedDict):
    next: Annotated[int, "The week after the last that has begun."]


class SharesPart(TypedDict):
    """Present only where the standings rank by the share of games won."""

    won: Mapping[str, str]


def ties(results: Results) -> dict[str, str]:
    """By team. Teams that have yet to play are not said to be tied."""
    by_pool = [line for lines in pool_lines(results).values() for line in lines]
    lines, names = by_pool or results.review.lines, results.setup.names
    return {line.entrant: words for line in lines if line.games and (words := explain(line, names))}


def season_part(event: Event, _person: str) -> SeasonPart | None:
    if not event.setup.format.pairs:
        return None
    setup, results = event.setup, event.results
    league, dates = league_of(setup), dates_of(setup)
    memberships = results.review.facts.memberships
    changed = {each.team for each in memberships if each.last is not None}
    part: SeasonPart = {
        "time_zone": setup.club.time_zone,
        "games": league.games,
        "opponents": league.opponents,
        "rounds": [
            {
                "number": number,
                "name": round_name(results.setup, number),
                "starts": starts,
                "moved": (number, "") in moved_dates(setup),
            }
            for number, starts in dates_of(setup).rounds.items()
        ],
        "moved": [
            {"round": match[0], "teams": match[1], "starts": starts, "night": dates.night_of(match)}
            for match, starts in dates.moved.items()
        ],
        "holidays": league.holidays,
        "memberships": [each for each in memberships if each.team in changed],
        "ties": ties(results),
        "withdrawn": {
            team: {"struck": each.struck} for team, each in withdrawals_of(setup).items()
        },
    }
    if drawn := bracket_of(results):
        part["bracket"] = bracket_view(results.review, drawn)
    if drawn and setup.details.closed_at:
        part["before_playoffs"] = {
            line.entrant: {"rank": line.rank, "shared": line.shared}
            for line in review_on_record(results).lines
        }
    return part


def shares_part(event: Event, _person: str) -> SharesPart | None:
    if not event.setup.rules.ranking.share_when_uneven:
        return None
    won = {line.entrant: line.share for line in lines_on_record(event.results) if line.by_share}
    return {"won": won} if won else None


def weeks_part(event: Event, _person: str) -> WeeksPart | None:
    weekly = event.setup.format.weekly
    return {"next": next_week(event.live, dates_of(event.setup))} if weekly else None
