"""Seeding the playoffs, and the organizer's decisions in them."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from sqlalchemy import delete

from upcard_api.errors import Refusal
from upcard_api.models.base import db
from upcard_api.models.money import ClosingRow
from upcard_api.models.season import MovedDate, PlayoffChoice, Toss
from upcard_api.store.change import Change, tag
from upcard_api.store.closing import latest_closing
from upcard_api.store.on_record import review_on_record
from upcard_api.store.season import bracket_of, playoffs_of, round_name, season_of, season_row
from upcard_api.store.state import Results, State
from upcard_api.store.teams import check_season, check_team, playing
from upcard_engine import Fault
from upcard_engine.stages import playoffs
from upcard_engine.stages.bracket import FIRST_ROUND, Bracket
from upcard_engine.wording import counted, listed


def seeding(results: Results) -> list[list[str]]:
    """The teams still in, best first. Those in one list are level and need a coin toss.

    A toss settles seeds even where the rules let the standings share a place.
    """
    still_in, tosses = set(playing(results.setup)), season_of(results.setup).tosses
    lines = (line for line in results.review.lines if line.entrant in still_in)
    groups: list[list[str]] = []
    for _, level in groupby(lines, lambda line: line.rank):
        teams = [line.entrant for line in level]
        toss = next((each for each in reversed(tosses) if set(teams) <= set(each)), None)
        groups += [[team] for team in toss if team in teams] if toss else [teams]
    return groups


def unsettled(results: Results) -> int:
    """How many games of the regular season do not count yet."""
    review = results.review
    games = {*review.missing, *(flag.game for flag in review.held.values())}
    games |= {flag.game for flag in review.flags if flag.concern == "conflict"}
    struck = review.facts.struck
    return sum(game.round < FIRST_ROUND and struck.isdisjoint(game.entrants) for game in games)


def start(change: Change, size: int, anyway: bool) -> None:
    setup, results = change.setup, change.before.results
    check_season(setup)
    if season_of(setup).seeds:
        raise Refusal(409, "started", "The playoffs have already started.")
    if size > len(playing(setup)):
        raise Fault("bad_bracket", f"The season has only {counted(len(playing(setup)), 'team')}.")
    if (waiting := unsettled(results)) and not anyway:
        games = counted(waiting, "game")
        raise Refusal(409, "unfinished", f"The season has {games} with no result that counts.")
    seeds: list[str] = []
    for level in seeding(results):
        if len(seeds) >= size:
            break
        if len(level) > 1:
            names = listed([setup.names[team] for team in level])
            raise Refusal(409, "tied", f"{names} are level. Record a coin toss first.")
        seeds += level
    season_row(change.event_id).seeds = seeds
    change.log(f"Started the playoffs, seeded {', '.join(map(tag, seeds))}.")


def under_way(state: State) -> bool:
    return playoffs.under_way(state.live)


def bracket_on_record(results: Results) -> Bracket | None:
    """As it was when the season was last closed, or else as it stands."""
    setup = results.setup
    season, closing = season_of(setup), latest_closing(setup)
    if not (closing and season.seeds):
        return bracket_of(results)
    closed = db.session.get_one(ClosingRow, (setup.event.id, closing.id)).version
    gone = {team: each for team, each in season.withdrawals.items() if each.version < closed}
    return playoffs_of(replace(season, withdrawals=gone), review_on_record(results))[1]


def cancel(change: Change) -> None:
    check_season(change.setup)
    if not season_of(change.setup).seeds:
        raise Refusal(409, "not_started", "The playoffs have not started.")
    if under_way(change.before):
        message = "A playoff game has begun or was forfeited. Void it first, to seed again."
        raise Refusal(409, "under_way", message)
    season_row(change.event_id).seeds = []
    for model in (PlayoffChoice, MovedDate):
        db.session.execute(
            delete(model).where(model.event_id == change.event_id, model.round >= FIRST_ROUND)
        )
    change.log("Took back the playoff seeds.")


def record_toss(change: Change, teams: Sequence[str], drawn: bool) -> None:
    for team in teams:
        check_team(change.setup, team)
    if len(set(teams)) < len(teams):
        raise Fault("bad_toss", "The same team is listed twice.")
    if drawn and any(set(teams) <= set(toss) for toss in season_of(change.setup).tosses):
        raise Refusal(409, "tossed", "These teams already have a coin toss on record.")
    db.session.add(Toss(event_id=change.event_id, version=change.version, teams=list(teams)))
    how = "Had Upcard toss the coin" if drawn else "Recorded a coin toss"
    change.log(f"{how}: {', then '.join(map(tag, teams))}.")


def choose(change: Change, number: int, teams: Sequence[str], decision: str) -> None:
    """A later choice about the same match overrides."""
    games = (e.verdict.game for e in change.before.live.entries.values() if e.begun or e.played)
    if not any(game.round == number and set(game.entrants) == set(teams) for game in games):
        raise Refusal(404, "no_match", "Those teams have not begun a match in that round.")
    db.session.add(
        PlayoffChoice(
            event_id=change.event_id,
            version=change.version,
            round=number,
            teams=list(teams),
            decision=decision,
        )
    )
    match, stage = " against ".join(map(tag, teams)), round_name(change.before.results, number)
    did = f"let {match} stand" if decision == "stand" else f"set {match} aside, for a replay"
    change.log(f"{stage}: {did}.")
