"""A season as its website tells it. Once it is closed, that is as it stood at the closing."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from upcard_engine import Game
from upcard_engine.event.derived import derived
from upcard_engine.event.event import Results
from upcard_engine.event.known_as import known_as
from upcard_engine.event.league.playoffs import bracket_on_record
from upcard_engine.event.league.pools import pool_lines
from upcard_engine.event.league.season import dates_of, withdrawals_of
from upcard_engine.event.money.closings import Closing, figure_of, latest_closing
from upcard_engine.event.on_record import lines_on_record, review_on_record
from upcard_engine.event.rounds import round_in_sentence, round_name
from upcard_engine.event.setup import Setup
from upcard_engine.event.views.bracket import BracketView, bracket_view
from upcard_engine.game import by_match
from upcard_engine.results.lineups import substitutes_in
from upcard_engine.results.review import Review
from upcard_engine.results.standings import Line, Played
from upcard_engine.results.ties import briefly, explain
from upcard_engine.rules.settings import Metric
from upcard_engine.stages.bracket import FIRST_ROUND, Bracket
from upcard_engine.stages.pools import pool_name
from upcard_engine.stages.weeks import called_off, rounds_played


@dataclass(frozen=True)
class GameOver:
    """One game that is over."""

    number: int
    played: Played | None
    """None while the organizer has yet to settle it, and for a void game."""
    void: bool = False


@dataclass(frozen=True)
class Match:
    """All the games between two teams in one round."""

    round: int
    round_name: str
    night: int | None
    """The round that lists it. None on a day when no round is played."""
    teams: tuple[str, ...]
    table: int | None
    starts: str
    moved: bool
    numbers: tuple[int, ...]
    outcomes: tuple[GameOver, ...]
    guests: tuple[tuple[str, str], ...]
    """Each substitute, and the team that they played for."""
    struck: bool
    off: bool
    """Each game is forfeited or void, so nobody need come."""

    @property
    def anchor(self) -> str:
        return f"round-{self.night}" if self.night else f"day-{self.starts[:10]}"

    @property
    def forfeits(self) -> list[Played]:
        return [e.played for e in self.outcomes if e.played and e.played.forfeited_by]

    @property
    def forfeiting(self) -> tuple[str, ...]:
        """The teams that forfeited, where no game has a score."""
        if any(each.played and not each.played.forfeited_by for each in self.outcomes):
            return ()
        return tuple(t for t in self.teams if any(t not in each.winners for each in self.forfeits))

    @property
    def over(self) -> bool:
        return len(self.outcomes) == len(self.numbers)

    def wins(self, team: str) -> int:
        return sum(team in each.played.winners for each in self.outcomes if each.played)


@dataclass(frozen=True)
class MatchNight:
    """A week, a round of the playoffs, or another day to which matches were moved."""

    number: int
    """0 for such a day."""
    name: str
    starts: str
    matches: tuple[Match, ...]
    """Those played that night, whichever round they count for."""
    byes: tuple[str, ...] = ()
    away: tuple[Match, ...] = ()
    """Its own matches that are played on another night."""

    @property
    def anchor(self) -> str:
        return f"round-{self.number}" if self.number else self.matches[0].anchor


@dataclass(frozen=True)
class Row:
    line: Line
    figure: str
    """What ranks the field. Empty where that is games won or points."""
    remark: str
    brief: str
    """The remark where there is little room."""
    pool: str = ""
    """Its name, while the teams are ranked pool by pool."""


@dataclass(frozen=True)
class Website:
    stages: tuple[MatchNight, ...]
    rows: tuple[Row, ...]
    ranked_by: Metric
    bracket: Bracket | None
    closing: Closing | None
    review: Review
    week: int
    """The latest that the standings have reached, or 0."""

    @property
    def drawing(self) -> BracketView | None:
        """The bracket as the app is given it."""
        return bracket_view(self.review, self.bracket) if self.bracket else None

    def matches(self, team: str = "") -> list[Match]:
        every = (match for stage in self.stages for match in stage.matches)
        return [match for match in every if not team or team in match.teams]


@derived
def website_of(results: Results) -> Website:
    setup, review = results.setup, review_on_record(results)
    bracket, closing = bracket_on_record(results), latest_closing(setup)
    ranked_by = setup.rules.ranking.order[0]
    by_playoffs = (
        closing and bracket and (not review.facts.is_ranked(closing.rounds) or bracket.decided)
    )
    placing = bracket if by_playoffs else None
    pools = {} if closing else pool_lines(results)
    tables = {pool_name(pool, weekly=setup.format.weekly): each for pool, each in pools.items()}
    rows = tuple(
        Row(line, figure_of(line, ranked_by), *_remarks(setup, line, placing), pool)
        for pool, lines in (tables or {"": lines_on_record(results)}).items()
        for line in lines
    )
    week = max(rounds_played(review, dates_of(setup)), default=0)
    return Website(_stages(results, review), rows, ranked_by, bracket, closing, review, week)


def _stages(results: Results, review: Review) -> tuple[MatchNight, ...]:
    matches = sorted(
        _matches(results, review), key=lambda m: (m.night != m.round, m.numbers[0], m.table or 0)
    )
    byes = {each.number: each.byes for each in review.facts.plan}
    stages = [
        MatchNight(
            number,
            round_name(results.setup, number),
            starts,
            tuple(match for match in matches if match.night == number),
            byes.get(number, ()),
            tuple(match for match in matches if match.round == number != match.night),
        )
        for number, starts in dates_of(results.setup).rounds.items()
        if results.setup.published or not review.facts.is_ranked(number)
    ]
    apart = [match for match in matches if match.night is None]
    for day in sorted({match.starts[:10] for match in apart}):
        own = tuple(match for match in apart if match.starts.startswith(day))
        later = (at for at, stage in enumerate(stages) if stage.starts > day)
        stages.insert(next(later, len(stages)), MatchNight(0, "Moved matches", day, own))
    return tuple(stages)


def _remarks(setup: Setup, line: Line, placing: Bracket | None) -> tuple[str, str]:
    if fate := _fate(setup, line.entrant, placing):
        return fate, fate
    remark = explain(line, known_as(setup)) if line.games else ""
    return remark, f"Tie-break: {briefly(line)}" if remark and briefly(line) else remark


def _fate(setup: Setup, team: str, placing: Bracket | None) -> str:
    if placing and team in placing.seeds and team not in placing.left:
        reached = max(m.round for each in placing.rounds for m in each if team in m.teams)
        stage = round_in_sentence(setup, reached)
        if placing.shape.rounds[reached - FIRST_ROUND].part == "third_place":
            return "Played for third place"
        return "Champions" if team == placing.champion else f"Reached {stage}"
    return "Withdrew" if team in withdrawals_of(setup) else ""


def _matches(results: Results, review: Review) -> Iterator[Match]:
    setup, dates, off = results.setup, dates_of(results.setup), called_off(review)
    games = [game for each in review.facts.plan for game in each.games]
    # A week's game that was played from an earlier schedule still counts.
    games += [each.game for each in review.played if review.facts.is_ranked(each.game.round)]
    for key, own in by_match(dict.fromkeys(games)).items():
        teams = tuple(
            sorted(own[0].entrants, key=lambda team: known_as(setup).get(team, "").lower())
        )
        outcomes = tuple(filter(None, (_outcome(review, game) for game in own)))
        yield Match(
            round=key[0],
            round_name=round_name(results.setup, key[0]),
            night=dates.night_of(key),
            teams=teams,
            table=review.tables.get(own[0].key),
            starts=dates.starts(key),
            moved=key in dates.moved,
            numbers=tuple(game.number for game in own),
            outcomes=outcomes,
            guests=_guests(review, outcomes),
            struck=not review.facts.struck.isdisjoint(teams),
            off=key in off,
        )


def _outcome(review: Review, game: Game) -> GameOver | None:
    entry = review.entries.get(game.key)
    if entry is None or entry.verdict.status == "playing":
        return None
    ruling = entry.verdict.ruling
    if entry.played is None or game.key in review.held:
        return GameOver(game.number, None, void=ruling is not None and ruling.kind == "void")
    return GameOver(game.number, entry.played)


def _guests(review: Review, outcomes: Sequence[GameOver]) -> tuple[tuple[str, str], ...]:
    found = (substitutes_in(e.played, review.facts.memberships) for e in outcomes if e.played)
    return tuple(dict.fromkeys(pair for game in found for pair in game.items()))
