"""A score sheet of any shape, read into the engine's values. Names stand in for ids."""

import json
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import count

from upcard_api.files.doubts import Doubts, Question
from upcard_api.files.limits import MAX_NAMES
from upcard_api.files.sheet_game import SheetGame
from upcard_api.files.sheet_own import OwnScores
from upcard_api.files.sheet_rows import (
    COUNTING,
    OF_THE_EVENT,
    SEAT_POINTS,
    SEATS,
    SIDE_POINTS,
    TEAMS,
    SheetRow,
)
from upcard_api.files.sheet_seats import Seated
from upcard_api.files.sheet_shapes import sheet_rows
from upcard_engine import Card, Fault, Fixture, Game, Lineup, Plan, Round, Rules, Ruling
from upcard_engine.names import clean_name, name_key
from upcard_engine.results.review import Facts
from upcard_engine.results.standings import Award
from upcard_engine.rules.files import from_settings

_OWN = "Their own score, from a table that the sheet does not give."


@dataclass(frozen=True)
class Adjustment:
    entrant: str
    points: int
    reason: str
    round: int | None = None


@dataclass(frozen=True)
class Sheet:
    facts: Facts
    """`review(sheet.facts).lines` are the standings."""
    players: list[str]
    teams: dict[str, tuple[str, ...]]
    """In a season, each team with those who played for it, first seen first."""
    adjustments: list[Adjustment]
    """Those written in the sheet. `facts` also holds the byes of a round with no result."""
    reasons: dict[str, str]
    """By ruling id."""
    notes: list[str]
    """What was skipped or assumed, for the preview."""
    questions: list[Question] = field(default_factory=list)
    """Those of the notes that can be settled."""

    @property
    def plan(self) -> Plan:
        return self.facts.plan

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(self.facts.cards)

    @property
    def rulings(self) -> tuple[Ruling, ...]:
        return tuple(self.facts.rulings)


def read_sheet(data: bytes, rules: Rules, answers: Mapping[str, str] | None = None) -> Sheet:
    """Raises `Fault`, naming the row, for anything that cannot have happened."""
    doubts = Doubts(answers or {})
    rows = sheet_rows(data, rules, doubts)
    reader = _Reader(Facts((), ((1, rules),)), notes=doubts.notes)
    reader.season = any(row[column] for row in rows for column in TEAMS)
    written = Counter(row[column] for row in rows for column in SEATS + TEAMS)
    for text, _ in written.most_common():
        reader.spellings.setdefault(name_key(text), text)
    for row in rows:
        reader.add(reader.seated(row))
    return replace(reader.sheet(), questions=doubts.questions)


@dataclass
class _Reader:
    facts: Facts
    season: bool = False
    notes: list[str] = field(default_factory=list)
    spellings: dict[str, str] = field(default_factory=dict)
    """The commonest way that each name is written."""
    players: dict[str, str] = field(default_factory=dict)
    teams: dict[str, str] = field(default_factory=dict)
    games: dict[Game, list[Seated]] = field(default_factory=dict)
    own_rules: dict[Game, Rules] = field(default_factory=dict)
    byes: dict[tuple[int, str], SheetRow] = field(default_factory=dict)
    own: OwnScores = field(default_factory=OwnScores)
    adjustments: list[Adjustment] = field(default_factory=list)
    tosses: dict[int | None, list[str]] = field(default_factory=dict)

    def seated(self, row: SheetRow) -> Seated:
        def spelled(known: dict[str, str], column: str) -> str:
            key = name_key(row[column])
            return known.setdefault(key, clean_name(self.spellings[key]))

        with row.source.blamed():
            seats = {seat: spelled(self.players, seat) for seat in SEATS if row[seat]}
            teams = tuple(spelled(self.teams, column) for column in TEAMS if row[column])
        if max(len(self.players), len(self.teams)) > MAX_NAMES:
            raise row.fault("too_large", f"The sheet has more than {MAX_NAMES:,} names.")
        return Seated(row, seats, teams)

    def add(self, seated: Seated) -> None:
        row = seated.row
        if row.result == "rules" and seated.seats:
            self.own_rules[self._game(seated)] = _rules(row)
        elif row.result == "rules":
            first, *changes = self.facts.rules
            self.facts = replace(self.facts, rules=(first, *changes, (_round(row), _rules(row))))
        elif row.result == "playoffs":
            self.facts = replace(self.facts, unranked_from=_round(row))
        elif row.result in OF_THE_EVENT:
            named = seated.teams if self.season else tuple(seated.seats.values())
            if not named:
                column = "ns_team" if self.season else "north"
                raise row.fault("no_name", f"A {row.result} row needs a name under {column}.")
            for entrant in named:
                self._add_for(entrant, row)
        else:
            self.games.setdefault(self._game(seated), []).append(seated)

    def _add_for(self, entrant: str, row: SheetRow) -> None:
        if row.result == "bye":
            if earlier := self.byes.get((_round(row), entrant)):
                number = earlier.source.number
                raise row.fault("two_games", f"{entrant} already has this bye, in row {number}.")
            self.byes[_round(row), entrant] = row
        elif row.result == "own":
            self.own.add(entrant, row)
        elif row.result == "adjustment":
            points = _points(row)
            if len(points) != 1 or not row["reason"]:
                raise row.fault("no_points", "An adjustment needs ns_points and a reason.")
            when = row.number("round", 1)
            self.adjustments.append(Adjustment(entrant, points.pop(), row["reason"], when))
        elif row.result == "struck":
            self.facts = replace(self.facts, struck=self.facts.struck | {entrant})
        elif row.result == "withdrawn":
            self.facts = replace(self.facts, withdrawn=self.facts.withdrawn | {entrant})
        elif row.result == "toss":
            self.tosses.setdefault(row.number("game"), []).append(entrant)

    def _game(self, seated: Seated) -> Game:
        row = seated.row
        number, round_number = row.number("game", 1) or 1, _round(row)
        with row.source.blamed():
            if self.season and len(seated.teams) < 2:
                raise Fault("bad_lineup", "In a sheet with teams, every game needs both teams.")
            if seated.seats or not self.season:
                Lineup(tuple(seated.seats.values()), seated.teams)
            return Game.of(round_number, seated.sides, number)

    def sheet(self) -> Sheet:
        if not (self.players or self.teams):
            raise Fault("empty_file", "There are no hands or scores under the headings.")
        games = [
            SheetGame(game, self.own_rules.get(game, self.facts.rules_for(game.round)), rows)
            for game, rows in self.games.items()
        ]
        counting = [
            each for each in games if not each.decision or each.decision.row.result in COUNTING
        ]
        self._check_seats(counting)
        cards, rulings, reasons = [], [], {}
        for number, each in enumerate(games, 1):
            if card := each.card(f"card-{number}", self.notes):
                cards.append(card)
            if ruling := each.ruling(f"ruling-{number}", card):
                rulings.append(ruling)
                reasons[ruling.id] = (each.decision or each.rows[0]).row["reason"]
        played = {e.game.round for e in counting if self.facts.struck.isdisjoint(e.game.entrants)}
        self.own.check(self.facts, [each.game for each in counting], self.byes, self.notes)
        own_cards = () if self.games else self.own.cards(self.facts)
        if own_cards:
            played = self.own.rounds
        else:
            beside = self.own.beside_games(self.facts, played)
            self.adjustments += [Adjustment(e, points, _OWN, n) for e, n, points in beside]
        facts = replace(
            self.facts,
            own_cards=own_cards,
            entrants=tuple((self.teams or self.players).values()),
            plans=(self._plan(),),
            cards=tuple(cards),
            rulings=tuple(rulings),
            adjustments=(
                *(Award(each.entrant, each.points, each.round) for each in self.adjustments),
                *self._lone_byes(played),
            ),
            tosses=tuple(map(tuple, self.tosses.values())),
        )
        players = list(self.players.values())
        return Sheet(facts, players, self._members(), self.adjustments, reasons, self.notes)

    def _check_seats(self, games: list[SheetGame]) -> None:
        taken: dict[tuple[int, int, str], SheetRow] = {}
        for each in games:
            game, row = each.game, each.rows[0].row
            for entrant in game.entrants:
                other = taken.setdefault((game.round, game.number, entrant), row)
                if other is not row:
                    raise row.fault(
                        "two_games",
                        f"{entrant} is in two games of round {game.round}: this one and the one "
                        f"from row {other.source.number}. Check the names in both.",
                    )
                if bye := self.byes.get((game.round, entrant)):
                    raise bye.fault(
                        "two_games",
                        f"{entrant} has a bye in round {game.round} "
                        f"but plays in row {row.source.number}.",
                    )

    def _lone_byes(self, played: set[int]) -> list[Award]:
        """The engine scores a bye once its round has a result. One written down always scores."""
        awards = []
        for (number, entrant), row in self.byes.items():
            due = self.facts.rules_for(number).bye_points
            if row["given"] not in ("", str(due)):
                self.notes.append(
                    f"{row.source.place}: The sheet gives {entrant} {row['given']} for a bye. "
                    f"It scores {due}, as the rules say."
                )
            if wrong := _points(row) - {due, 0}:
                message = f"A bye scores {due} under these rules, but the row says {wrong.pop()}."
                raise row.fault("wrong_points", message)
            ranked = self.facts.unranked_from is None or number < self.facts.unranked_from
            if ranked and number not in played:
                awards.append(Award(entrant, due, number))
        return awards

    def _plan(self) -> Plan:
        fixtures: defaultdict[int, list[Fixture]] = defaultdict(list)
        byes: defaultdict[int, list[str]] = defaultdict(list)
        tables = {game: _table(rows[0].row) for game, rows in self.games.items()}
        used = {(game.round, game.number, table) for game, table in tables.items()}
        free = {key[:2]: count(1) for key in used}
        for game, rows in self.games.items():
            spare = (
                n for n in free[game.round, game.number] if (game.round, game.number, n) not in used
            )
            table = tables[game] or next(spare)
            fixtures[game.round].append(Fixture(table, rows[0].sides, game.number))
        for number, entrant in self.byes:
            byes[number].append(entrant)
        return tuple(
            Round(number, tuple(fixtures[number]), tuple(byes[number]))
            for number in sorted({*fixtures, *byes, *self.own.rounds})
        )

    def _members(self) -> dict[str, tuple[str, ...]]:
        members: dict[str, dict[str, None]] = {team: {} for team in self.teams.values()}
        for seated in (seated for rows in self.games.values() for seated in rows):
            for at, team in enumerate(seated.teams):
                members[team] |= dict.fromkeys(list(seated.seats.values())[at::2])
        return {team: tuple(players) for team, players in members.items()}


def _round(row: SheetRow) -> int:
    number = row.number("round", 1)
    if number is None:
        raise row.fault("no_round", "The round is missing.")
    return number


def _table(row: SheetRow) -> int | None:
    """A table with a letter or a name is given a number, since it decides no score."""
    return row.number("table") if any(map(str.isdigit, row["table"])) else None


def _points(row: SheetRow) -> set[int]:
    given = (row.number(column, -9999, 9999) for column in (*SIDE_POINTS, *SEAT_POINTS))
    return {points for points in given if points is not None}


def _rules(row: SheetRow) -> Rules:
    try:
        settings = json.loads(row["settings"])
    except (ValueError, RecursionError):
        settings = None
    with row.source.blamed():
        if not isinstance(settings, dict):
            raise Fault("bad_rules", "A rules row needs the rule set, as JSON, under settings.")
        return from_settings(settings)
