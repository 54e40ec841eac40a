"""An event as rows: its standings, and a hand sheet that reads back to the same standings."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count

from upcard_api.files.limits import MAX_NAME_LENGTH
from upcard_api.files.sheet_rows import OPTIONAL, SEATS, SIDE_POINTS, TEAMS, USUAL
from upcard_api.files.writer import Cell, dollars
from upcard_engine import PRESETS, Card, Game, Hand, Rules, to_settings
from upcard_engine.game import Score
from upcard_engine.names import name_key, tidy
from upcard_engine.referee.cards import SUITS
from upcard_engine.results.memberships import members_in
from upcard_engine.results.review import Review
from upcard_engine.results.standings import Line, Played
from upcard_engine.results.stats import counted_games
from upcard_engine.scoring.hand import who_played
from upcard_engine.scoring.table import compile_rules

_Row = dict[str, Cell]
_NO_REASON = "The organizer's decision"


def distinct_names(names: Mapping[str, str], longest: int = MAX_NAME_LENGTH) -> dict[str, str]:
    """A second Bob becomes `Bob (2)`, so that a reader keeps the two apart."""
    given = {name_key(tidy(name[:longest])) for name in names.values()}
    used: set[str] = set()
    distinct = {}
    for key, text in names.items():
        # A team that goes by its players' names can have a longer one than a reader takes.
        name = tidy(tidy(text)[:longest])
        if name_key(name) in used:
            stem = name[: longest - 7].rstrip()
            options = (f"{stem} ({number})" for number in count(2))
            name = next(n for n in options if name_key(n) not in used and name_key(n) not in given)
        used.add(name_key(name))
        distinct[key] = name
    return distinct


def standings_rows(lines: Sequence[Line], names: Mapping[str, str]) -> list[list[Cell]]:
    """Headings, then a row for each entrant with the points of every round."""
    shown = distinct_names(names, longest=2 * MAX_NAME_LENGTH + len(" & "))
    rounds = sorted({number for line in lines for number in line.rounds})
    figures = ("points", "points_against", "games", "games_won", "loners_tried", "loners_made")
    rows: list[list[Cell]] = [["rank", "name", *figures, "fines", *(f"round_{n}" for n in rounds)]]
    by_share = any(line.by_share for line in lines)
    rows[0] += ["share_won"] * by_share
    for line in lines:
        row: list[Cell] = [line.rank, shown[line.entrant], *(getattr(line, f) for f in figures)]
        row += [dollars(line.fines_cents), *map(line.rounds.get, rounds)]
        rows.append([*row, line.share] if by_share else row)
    return rows


def hand_rows(
    review: Review,
    names: Mapping[str, str],
    *,
    reasons: Mapping[str, str] | None = None,
    adjustment_reasons: Sequence[str] = (),
    house_rules: bool = False,
) -> list[list[Cell]]:
    """Headings, then a row for each hand. An optional column is there only if it is used.

    `names` holds every entrant and everyone on a card. `reasons` is by ruling id, and
    `adjustment_reasons` is in the order of `review.facts.adjustments`. With `house_rules`, rules
    that are not a preset's go on the sheet, so that it imports with no rules file.
    """
    planned = [game for each in review.facts.plan for game in each.games]
    games = [*planned, *(entry.verdict.game for entry in review.entries.values())]
    season = any(game.shape == "teams" for game in games)
    sheet = _Export(review, distinct_names(names), reasons or {}, season)
    rows = [*sheet.rules(house_rules), *sheet.rounds(), *sheet.decisions(adjustment_reasons)]
    named = {row.get(column) for row in rows for column in (TEAMS if season else SEATS)}
    ranked = (entrant for entrant in review.facts.entrants if entrant not in review.unranked)
    rows += [sheet.about(e, "absent") for e in ranked if sheet.names[e] not in named]
    used = {column for row in rows for column, cell in row.items() if cell is not None}
    columns = [*USUAL, *(column for column in OPTIONAL if column in used)]
    return [list(columns), *([row.get(column) for column in columns] for row in rows)]


@dataclass(frozen=True)
class _Export:
    review: Review
    names: Mapping[str, str]
    reasons: Mapping[str, str]
    season: bool

    def about(self, entrant: str, result: str, **more: Cell) -> _Row:
        return {"ns_team" if self.season else "north": self.names[entrant], "result": result} | more

    def rules(self, house_rules: bool) -> Iterator[_Row]:
        """Where the rules changed, no one rule set could score the sheet, so it carries them."""
        sets = self.review.facts.rules
        if len(sets) > 1 or (house_rules and sets[0][1] not in PRESETS.values()):
            for first, rules in sets:
                yield {"round": first, **_settings(rules)}

    def rounds(self) -> Iterator[_Row]:
        review = self.review
        counted = {played.game.key: played for played in counted_games(review)}
        games = {game.key: game for each in review.facts.plan for game in each.games}
        games |= {key: played.game for key, played in counted.items()}
        busy = {(p.game.round, entrant) for p in counted.values() for entrant in p.game.entrants}
        scored = {played.game.round for played in counted.values()}
        unseated = [each for each in review.from_own_cards if not each.games]
        scored.update(*(each.rounds for each in unseated))
        rows = [
            row
            for game in sorted(
                games.values(), key=lambda g: (review.tables.get(g.key, 0), g.number)
            )
            for row in self._game(game, counted.get(game.key))
        ]
        # A bye on a sheet always scores, so one that has not scored yet is left out.
        rows += [
            self.about(entrant, "bye", round=each.number)
            for each in review.facts.plan
            for entrant in each.byes
            if each.number in scored and (each.number, entrant) not in busy
        ]
        rows += [
            self.about(each.entrant, "own", round=each.award.round, ns_points=each.points)
            for each in unseated
        ]
        return iter(sorted(rows, key=lambda row: int(row["round"] or 0)))

    def decisions(self, reasons: Sequence[str]) -> Iterator[_Row]:
        facts = self.review.facts
        for at, award in enumerate(facts.adjustments):
            reason = (reasons[at] if at < len(reasons) else "") or _NO_REASON
            yield self.about(
                award.entrant,
                "adjustment",
                round=award.round,
                ns_points=award.points,
                reason=reason,
            )
        for number, toss in enumerate(facts.tosses, 1):
            yield from (self.about(entrant, "toss", game=number) for entrant in toss)
        yield from (self.about(e, "struck") for e in facts.entrants if e in facts.struck)
        yield from (self.about(e, "withdrawn") for e in facts.entrants if e in facts.withdrawn)
        if facts.unranked_from is not None:
            yield {"round": facts.unranked_from, "result": "playoffs"}

    def _game(self, game: Game, played: Played | None) -> Iterable[_Row]:
        entry = self.review.entries.get(game.key)
        card = _card_to_write(played) if played else None
        ruling = entry.verdict.ruling if entry else None
        seats = card.lineup.seats if card else self._seats(game, played)
        teams = card.lineup.teams if card else game.entrants if self.season else ()
        table = _Table(self.names, seats, teams)
        rows = list(table.card_rows(card)) if card else []
        if card and card.scoring != compile_rules(self.review.facts.rules_for(game.round)):
            rows.insert(0, _settings(card.rules))
        reason = (self.reasons.get(ruling.id) if ruling else None) or _NO_REASON
        if not played:
            void = ruling is not None and ruling.kind == "void"
            rows.append({"result": "void", "reason": reason} if void else {"result": "unplayed"})
        elif played.both_forfeit:
            rows.append({"result": "double_forfeit", "reason": reason})
        elif loser := played.forfeited_by:
            rows.append({"result": "forfeit", "offender": self.names[loser], "reason": reason})
        elif ruling or card is not played.card:
            reason = reason if ruling else "The final score is from another card"
            rows.append({"result": "ruled", "reason": reason, **table.points(played.points)})
        start: _Row = {"round": game.round, "table": self.review.tables.get(game.key) or None}
        start["game"] = game.number if self.season or game.number > 1 else None
        return [start | table.who() | row for row in rows]

    def _seats(self, game: Game, played: Played | None) -> tuple[str, ...]:
        """For a game with no card. Teams are given their players only where they sat down."""
        if not self.season:
            return _clockwise(game.sides)
        memberships = self.review.facts.memberships
        pairs = [members_in(memberships, team, game.round) for team in game.entrants]
        known = len({person for pair in pairs for person in pair}) == 4
        return _clockwise(pairs) if known and played and not played.forfeited_by else ()


def _card_to_write(played: Played) -> Card | None:
    """A sheet holds one card for a game, so it is the one that gives the fines."""
    card, account = played.card, played.account
    fines = card.tally.fines if card else {}
    return account if account and account.tally.fines != fines else card


@dataclass(frozen=True)
class _Table:
    names: Mapping[str, str]
    seats: tuple[str, ...]
    teams: tuple[str, ...]

    def who(self) -> _Row:
        places = (*zip(SEATS, self.seats, strict=False), *zip(TEAMS, self.teams, strict=False))
        return {column: self.names[key] for column, key in places}

    def points(self, score: Score) -> _Row:
        figures = [score[entrant] for entrant in self.teams or self.seats]
        if self.teams or figures[:2] == figures[2:]:
            return dict(zip(SIDE_POINTS, figures, strict=False))
        return {f"{seat}_points": each for seat, each in zip(SEATS, figures, strict=False)}

    def _for(self, card: Card, hand: Hand) -> "_Table":
        return replace(self, seats=tuple(who_played(card.lineup, hand).values()))

    def card_rows(self, card: Card) -> Iterator[_Row]:
        tally, dealer = card.tally, card.first_dealer
        if card.start:
            start = self.points(card.start.points)
            first = self._for(card, card.hands[0]).who() if card.hands else {}
            yield {**first, "result": "start", "hands_played": card.start.hands, **start}
        for hand, worth in zip(card.hands, tally.each, strict=True):
            dealer = hand.dealer or dealer
            roles = {"maker": hand.maker, "offender": hand.offender, "defender": hand.defender}
            people = who_played(card.lineup, hand)
            yield {
                **self._for(card, hand).who(),
                **{
                    role: self.names[people[key]]
                    for role, key in {**roles, "dealer": dealer}.items()
                    if key
                },
                "alone": "yes" if hand.alone else "no",
                "result": hand.result,
                "reason": hand.reason if hand.result == "redeal" else None,
                "trump": SUITS.get(hand.trump or ""),
                "tricks": hand.tricks,
            }
            if dealer and worth.next_dealer:
                dealer = card.lineup.left_of(dealer)
        if card.bell:
            yield {"result": "bell"}
        if card.totals is not None:
            reason = "Entered in place of the hands" if card.hands or card.start else None
            yield {"result": "total", "reason": reason, **self.points(card.totals)}


def _clockwise(sides: Sequence[Sequence[str]]) -> tuple[str, ...]:
    return tuple(player for facing in zip(*sides, strict=True) for player in facing)


def _settings(rules: Rules) -> _Row:
    return {"result": "rules", "settings": json.dumps(to_settings(rules))}
