"""A season's dates, ties and bracket; who may substitute; and what waits for its organizer."""

from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from typing import get_args

from marshmallow import Schema, fields

from upcard_api.snapshot.part import Part, boolean, integer, keyed, listed, string, strings
from upcard_api.store.formats import Json, one_of
from upcard_api.store.on_record import lines_on_record, review_on_record
from upcard_api.store.playoffs import seeding, under_way, unsettled
from upcard_api.store.season import bracket_of, dates_of, round_name, round_starts, season_of
from upcard_api.store.state import Results, State
from upcard_api.store.teams import playing
from upcard_engine.results.lineups import last_rounds
from upcard_engine.results.review import Review
from upcard_engine.results.ties import explain
from upcard_engine.stages.bracket import FIRST_ROUND, Match
from upcard_engine.stages.dates import ClashKind, clashes
from upcard_engine.stages.weeks import called_off, next_week, table_of

_STARTS = {"description": "`2027-03-04T19:00` on the club's wall clock, or empty."}


class SeasonRoundSchema(Schema):
    number = integer()
    name = string()
    starts = string(metadata=_STARTS)
    moved = boolean()


class MovedMatchSchema(Schema):
    round = integer()
    teams = strings()
    starts = string(metadata=_STARTS)
    night = fields.Integer(
        allow_none=True,
        metadata={"description": "The round that lists it. Null on a day when no round is played."},
    )


class ClashSchema(Schema):
    kind = one_of(*get_args(ClashKind), required=True)
    teams = strings()
    round = integer(allow_none=True, metadata={"description": "Of those teams' other match."})


class ClashingMatchSchema(Schema):
    round = integer()
    teams = strings()
    clashes = listed(ClashSchema)


class SeasonPlaceSchema(Schema):
    rank = integer()
    shared = boolean()


class BracketMatchSchema(Schema):
    teams = fields.List(fields.String(allow_none=True), required=True)
    table = fields.Integer(required=True, allow_none=True)
    bye = boolean()
    wins = fields.List(fields.Integer(), required=True)
    winner = fields.String(required=True, allow_none=True)
    pending = fields.List(
        fields.String(),
        required=True,
        allow_none=True,
        metadata={"description": "Other teams began it. The organizer says stand or replay."},
    )
    stood = boolean()
    over = fields.Boolean(metadata={"description": "With no winner, nobody goes through."})
    forfeit = fields.Boolean(metadata={"description": "It was not won at the table."})
    vacant = fields.List(fields.Boolean(), metadata={"description": "Nobody came through to it."})
    left = fields.List(fields.String(), metadata={"description": "Who gave it up by leaving."})


class BracketRoundSchema(Schema):
    number = integer()
    name = string()
    matches = listed(BracketMatchSchema)


class BracketSchema(Schema):
    seeds = strings()
    rounds = listed(BracketRoundSchema)
    champion = fields.String(required=True, allow_none=True)
    set_aside = strings()
    decided = fields.Boolean(metadata={"description": "The final is over, champion or none."})


class MembershipSchema(Schema):
    team = string()
    person = string()
    first = integer()
    last = fields.Integer(required=True, allow_none=True)


class WithdrawnSchema(Schema):
    struck = boolean()


class SeasonPartSchema(Schema):
    time_zone = string()
    games = integer()
    opponents = integer()
    rounds = listed(SeasonRoundSchema)
    moved = listed(MovedMatchSchema)
    holidays = strings()
    ties = keyed(fields.String())
    withdrawn = keyed(fields.Nested(WithdrawnSchema))
    bracket = fields.Nested(BracketSchema)
    memberships = fields.List(
        fields.Nested(MembershipSchema), metadata={"description": "Of the teams that changed."}
    )
    before_playoffs = fields.Dict(
        fields.String(),
        fields.Nested(SeasonPlaceSchema),
        metadata={"description": "Once closed, the places that the weeks gave."},
    )


class WeeksPartSchema(Schema):
    next = integer(metadata={"description": "The week after the last that has begun."})


class SharesPartSchema(Schema):
    """Present only where the standings rank by the share of games won."""

    won = keyed(fields.String())


class BenchPartSchema(Schema):
    people = strings()
    allowed = keyed(fields.List(fields.String()))
    open_playoffs = boolean(metadata={"description": "Playoff substitutes need no permission."})


class PermissionSchema(Schema):
    team = string()
    person = string()
    by = string()
    reason = string()


class LeaguePartSchema(Schema):
    team_names = keyed(fields.String())
    reasons = keyed(fields.String())
    expelled = strings()
    banned = strings()
    strikes = boolean(metadata={"description": "The rules strike a withdrawn team's results."})
    scheduled = strings()
    next_week = integer()
    unsettled = integer()
    seeding = fields.List(fields.List(fields.String()), required=True)
    playoffs_begun = boolean()
    last_played = fields.Dict(fields.String(), fields.Integer())
    permissions = listed(PermissionSchema)
    clashes = fields.List(fields.Nested(ClashingMatchSchema))


def ties(results: Results) -> dict[str, str]:
    """By team. Teams that have yet to play are not said to be tied."""
    lines, names = results.review.lines, results.setup.names
    return {line.entrant: words for line in lines if line.games and (words := explain(line, names))}


def _match(review: Review, match: Match) -> Json:
    own = {name: getattr(match, name) for name in BracketMatchSchema().fields}
    return own | {"table": table_of(review, match)}


def _season(state: State) -> Json:
    setup, results = state.setup, state.results
    season, dates = season_of(setup), dates_of(setup)
    memberships = results.review.facts.memberships
    changed = {each.team for each in memberships if each.last is not None}
    part = {
        "time_zone": setup.club.time_zone,
        "games": season.games,
        "opponents": season.opponents,
        "rounds": [
            {
                "number": number,
                "name": round_name(results, number),
                "starts": starts,
                "moved": (number, "") in season.moved,
            }
            for number, starts in round_starts(setup).items()
        ],
        "moved": [
            {"round": match[0], "teams": match[1], "starts": starts, "night": dates.night_of(match)}
            for match, starts in dates.moved.items()
        ],
        "holidays": season.holidays,
        "memberships": [asdict(each) for each in memberships if each.team in changed],
        "ties": ties(results),
        "withdrawn": {team: {"struck": each.struck} for team, each in season.withdrawals.items()},
    }
    if drawn := bracket_of(results):
        part["bracket"] = {
            "seeds": drawn.seeds,
            "champion": drawn.champion,
            "decided": drawn.decided,
            "rounds": [
                {
                    "number": number,
                    "name": name,
                    "matches": [_match(results.review, m) for m in matches],
                }
                for (number, name), matches in zip(drawn.names.items(), drawn.rounds, strict=True)
            ],
            "set_aside": [game.key for game in drawn.set_aside],
        }
    if drawn and setup.event.closed_at:
        part["before_playoffs"] = {
            line.entrant: {"rank": line.rank, "shared": line.shared}
            for line in review_on_record(results).lines
        }
    return part


def _bench(state: State, *, with_banned: bool = False) -> Json:
    setup = state.setup
    allowed: dict[str, list[str]] = {}
    for each in season_of(setup).permissions:
        allowed.setdefault(each.team_id, []).append(setup.kept(each.person_id))
    return {
        "people": [
            p.id for p in setup.people.values() if not p.erased and (with_banned or not p.banned)
        ],
        "allowed": allowed,
        "open_playoffs": setup.facts.rules_for(FIRST_ROUND).playoff_substitutes,
    }


def _shares(state: State, _person: str) -> Json | None:
    if not state.setup.rules.ranking.share_when_uneven:
        return None
    won = {line.entrant: line.share for line in lines_on_record(state.results) if line.by_share}
    return {"won": won} if won else None


def _weeks(state: State) -> Json:
    return {"next": next_week(state.live, dates_of(state.setup))}


def _league(state: State) -> Json:
    """A week begins with its first hand, and no longer has once that hand is undone."""
    begun = {"next_week": _weeks(state)["next"], "playoffs_begun": under_way(state)}
    return state.results.extra(_settled_league) | begun | {"last_played": last_rounds(state.live)}


def _settled_league(results: Results) -> Json:
    setup, review = results.setup, results.review
    season = season_of(setup)
    clashing = clashes(review.facts.plan, dates_of(setup), called_off(review))
    return {
        "team_names": {team.id: team.team_name for team in setup.entrants.values()},
        "reasons": {team: each.reason for team, each in season.withdrawals.items()},
        "expelled": [team for team, each in season.withdrawals.items() if each.expelled],
        "banned": [
            p for team in playing(setup) for p in setup.members(team) if setup.people[p].banned
        ],
        "strikes": setup.rules.ranking.withdrawn == "strike",
        "scheduled": season.scheduled if setup.plan_rows else playing(setup),
        "unsettled": unsettled(results),
        "seeding": seeding(results),
        "clashes": [
            {"round": number, "teams": teams, "clashes": list(map(asdict, found))}
            for (number, teams), found in clashing.items()
        ],
        "permissions": [
            {"team": p.team_id, "person": setup.kept(p.person_id), "by": p.by, "reason": p.reason}
            for p in season.permissions
        ],
    }


def _of_seasons(build: Callable[[State], Json]) -> Callable[[State, str], Json | None]:
    return lambda state, _person: build(state) if state.setup.event.kind == "season" else None


PARTS = (
    Part("season", SeasonPartSchema, _of_seasons(_season), "results"),
    # Players get the banned too, or the gap between this and the roster would name them.
    Part(
        "bench",
        BenchPartSchema,
        _of_seasons(partial(_bench, with_banned=True)),
        "setup",
        ("player",),
    ),
    Part("bench", BenchPartSchema, _of_seasons(_bench), "setup", ("organizer",)),
    Part("league", LeaguePartSchema, _of_seasons(_league), "live", ("organizer",)),
    Part("weeks", WeeksPartSchema, _of_seasons(_weeks), "live", ("organizer", "public")),
    Part("shares", SharesPartSchema, _shares, "results"),
)
