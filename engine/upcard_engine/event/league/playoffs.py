"""Seeding the playoffs, and the organizer's decisions in them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from itertools import groupby
from typing import Literal

from upcard_engine import Fault
from upcard_engine.event.change import Change, Command
from upcard_engine.event.event import Event, Results
from upcard_engine.event.league.facts import MovedDate, PlayoffChoice, Toss
from upcard_engine.event.league.pools import pool_lines
from upcard_engine.event.league.season import facts_of, playing, withdrawals_of
from upcard_engine.event.league.teams import check_team, check_teams
from upcard_engine.event.money.closings import latest_closing
from upcard_engine.event.on_record import review_on_record
from upcard_engine.event.outline import check_field
from upcard_engine.event.places import bracket_of
from upcard_engine.event.play_settings import check_play
from upcard_engine.event.rounds import entries_of, league_of, round_name, round_numbers
from upcard_engine.faults import Conflict, Missing
from upcard_engine.stages import playoffs
from upcard_engine.stages.bracket import Bracket
from upcard_engine.stages.knockout import Knockout
from upcard_engine.stages.seeding import seeds_apart
from upcard_engine.wording import counted, listed, tag


def seeding(results: Results) -> list[list[str]]:
    """The teams still in, best first. Those in one list are level and need a coin toss.

    A toss settles seeds even where the rules let the standings share a place. With pools, the
    pools' winners come first, then the runners-up, and so on.
    """
    setup, overall = results.setup, results.review.lines
    still_in, tosses = playing(setup), facts_of(setup).tosses
    if not setup.format.first.ranked:
        return [[team] for team in still_in]

    def tossed(groups: Iterable[Iterable[str]]) -> Iterator[list[str]]:
        for teams in map(list, groups):
            toss = next((each for each in reversed(tosses) if set(teams) <= set(each)), None)
            yield from ([team] for team in toss if team in teams) if toss else [teams]

    rank = {line.entrant: line.rank for line in overall}
    merit: dict[str, tuple[int, int]] = {}
    for lines in pool_lines(results).values() or [overall]:
        ours, place = [line for line in lines if line.entrant in still_in], 0
        for level in tossed([e.entrant for e in g] for _, g in groupby(ours, lambda e: e.rank)):
            merit |= dict.fromkeys(level, (place, min(map(rank.__getitem__, level))))
            place += len(level)
    best_first = sorted(merit, key=merit.__getitem__)
    return list(tossed(teams for _, teams in groupby(best_first, merit.__getitem__)))


def unsettled(results: Results) -> int:
    """How many games of the regular season do not count yet."""
    review = results.review
    games = {*review.missing, *(flag.game for flag in review.held.values())}
    games |= {flag.game for flag in review.flags if flag.concern == "conflict"}
    struck = review.facts.struck
    return sum(
        review.facts.is_ranked(game.round) and struck.isdisjoint(game.entrants) for game in games
    )


@dataclass(frozen=True)
class StartPlayoffs(Command[list[str]]):
    """Gives the seeds. With no `starts`, the rounds take the weeks after the last."""

    size: int
    anyway: bool = False
    starts: str = ""
    days_apart: int = 7

    def carry_out(self, change: Change) -> list[str]:
        setup, starts = change.setup, self.starts
        check_teams(setup)
        if league_of(setup).seeds:
            raise Conflict("started", "The playoffs have already started.")
        if not setup.format.stage(Knockout):
            raise Conflict("no_bracket", "This tournament has no bracket. Add one under Details.")
        seeds = change.decide("seeds", lambda: self._seeds(change))
        for team in seeds:
            check_team(setup, team)
        if len(set(seeds)) < len(seeds):
            raise Fault("bad_bracket", "The same team is seeded twice.")
        change.put(replace(league_of(setup), seeds=seeds))
        rounds = [
            number for number in round_numbers(change.now) if not setup.facts.is_ranked(number)
        ]
        for depth, number in enumerate(rounds if starts and setup.format.weekly else ()):
            at = datetime.fromisoformat(starts) + timedelta(depth * self.days_apart)
            change.put(MovedDate(round=number, teams="", starts=at.isoformat(timespec="minutes")))
        change.log(f"Started the playoffs, seeded {', '.join(map(tag, seeds))}.")
        return seeds

    def _seeds(self, change: Change) -> list[str]:
        results, setup, size = change.before.results, change.setup, self.size
        play = setup.format.play
        if not setup.format.first.ranked:
            teams = playing(setup)
            check_field(setup.format, len(teams))
            return change.chance.sample(teams, len(teams)) if play.by_lot else teams
        check_play(setup.format.name, replace(play, qualify=size))
        if size > len(playing(setup)):
            teams_in = counted(len(playing(setup)), "team")
            raise Fault("bad_bracket", f"The {setup.format.name} has only {teams_in}.")
        if (waiting := unsettled(results)) and not self.anyway:
            games = counted(waiting, "game")
            raise Conflict(
                "unfinished", f"The {setup.format.name} has {games} with no result that counts."
            )
        seeds: list[str] = []
        for level in seeding(results):
            if len(seeds) >= size:
                break
            if len(level) > 1:
                names = listed([setup.names[team] for team in level])
                raise Conflict("tied", f"{names} are level. Record a coin toss first.")
            seeds += level
        pool_of = {team: setup.entrants[team].pool for team in seeds}
        return seeds_apart(seeds, pool_of) if play.pools > 1 else seeds


def under_way(event: Event) -> bool:
    return playoffs.under_way(event.live)


def bracket_on_record(results: Results) -> Bracket | None:
    """As it was when the season was last closed, or else as it stands."""
    setup = results.setup
    knockout, entries, closing = (
        setup.format.stage(Knockout),
        entries_of(setup),
        latest_closing(setup),
    )
    if not (knockout and closing and entries.seeds):
        return bracket_of(results)
    gone = withdrawals_of(setup)
    left = {team: at for team, at in entries.left.items() if gone[team].version < closing.version}
    return knockout.played_out(review_on_record(results), replace(entries, left=left))[1]


@dataclass(frozen=True)
class CancelPlayoffs(Command[None]):
    def carry_out(self, change: Change) -> None:
        check_teams(change.setup)
        if not league_of(change.setup).seeds:
            raise Conflict("not_started", "The playoffs have not started.")
        if under_way(change.before):
            message = "A playoff game has begun or was forfeited. Void it first, to seed again."
            raise Conflict("under_way", message)
        setup = change.setup
        moved = (each for each in setup.all(MovedDate) if not setup.facts.is_ranked(each.round))
        change.remove(*setup.all(PlayoffChoice), *moved)
        change.put(replace(league_of(setup), seeds=()))
        change.log("Took back the playoff seeds.")


@dataclass(frozen=True)
class RecordToss(Command[Sequence[str]]):
    """The winner first or, if `drawn`, in any order. Gives them with the winner first."""

    teams: Sequence[str]
    drawn: bool = False

    def carry_out(self, change: Change) -> Sequence[str]:
        teams, drawn = self.teams, self.drawn
        if drawn:
            teams = change.decide("toss", lambda: change.chance.sample(self.teams, len(self.teams)))
        for team in teams:
            check_team(change.setup, team)
        if len(set(teams)) < len(teams):
            raise Fault("bad_toss", "The same team is listed twice.")
        if drawn and any(set(teams) <= set(toss) for toss in facts_of(change.setup).tosses):
            raise Conflict("tossed", "These teams already have a coin toss on record.")
        change.put(Toss(version=change.version, teams=list(teams)))
        how = "Had Upcard toss the coin" if drawn else "Recorded a coin toss"
        change.log(f"{how}: {', then '.join(map(tag, teams))}.")
        return teams


@dataclass(frozen=True)
class DecideMatch(Command[None]):
    """A later choice about the same match overrides."""

    number: int
    teams: Sequence[str]
    decision: Literal["stand", "replay"]

    def carry_out(self, change: Change) -> None:
        number, teams, decision = self.number, self.teams, self.decision
        games = (e.verdict.game for e in change.before.live.entries.values() if e.begun or e.played)
        if not any(game.round == number and set(game.entrants) == set(teams) for game in games):
            raise Missing("no_match", "Those teams have not begun a match in that round.")
        change.put(
            PlayoffChoice(
                version=change.version,
                round=number,
                teams=list(teams),
                decision=decision,
            )
        )
        match, stage = " against ".join(map(tag, teams)), round_name(change.setup, number)
        did = f"let {match} stand" if decision == "stand" else f"set {match} aside, for a replay"
        change.log(f"{stage}: {did}.")
