"""One game of a hand sheet: its rows become a card, a ruling or both."""

from dataclasses import dataclass, field, replace
from itertools import pairwise

from upcard_api.files.sheet_rows import DECISIONS, HANDS, SheetRow
from upcard_api.files.sheet_seats import Seated
from upcard_api.files.table import heading_key, quoted
from upcard_engine import Card, Fault, Game, Hand, Lineup, Rules, Ruling, Start
from upcard_engine.game import Score
from upcard_engine.names import name_key
from upcard_engine.referee.cards import SUITS
from upcard_engine.scoring.hand import Result, worth
from upcard_engine.scoring.table import REASONS, compile_rules
from upcard_engine.scoring.totals import check_final, written

_SIGNS = {"c": "♣♧", "d": "♦♢", "h": "♥♡", "s": "♠♤"}
_GROUNDS = {
    heading_key(text): reason for reason, label in REASONS.items() for text in (reason, label)
}
_RESULTS: dict[str, Result] = {
    "made": "made",
    "march": "march",
    "euchred": "euchred",
    "renege": "renege",
    "redeal": "redeal",
}


@dataclass
class SheetGame:
    game: Game
    rules: Rules
    rows: list[Seated] = field(default_factory=list)

    @property
    def title(self) -> str:
        sides = " against ".join(" and ".join(side) for side in self.rows[0].sides)
        return f"In round {self.game.round}, the game of {sides}"

    def only(self, *results: str) -> Seated | None:
        found = [each for each in self.rows if each.row.result in results]
        if len(found) > 1:
            raise found[1].row.fault(
                "two_results",
                f"{self.title} already has a {found[0].row.result} row, "
                f"row {found[0].row.source.number}. A further game needs its number under game.",
            )
        return found[0] if found else None

    @property
    def decision(self) -> Seated | None:
        return self.only(*DECISIONS)

    def card(self, card_id: str, notes: list[str]) -> Card | None:
        played = [each for each in self.rows if each.row.result in HANDS]
        start, total, bell = self.only("start"), self.only("total"), self.only("bell")
        if not (played or start or total or bell) or not self.rows[0].seats:
            return None
        lineup = self._lineup(notes)
        card = Card(self.rules, lineup, round=self.game.round, number=self.game.number, id=card_id)
        if start:
            hands_played = start.row.number("hands_played") or 0
            card = _checked(replace(card, start=Start(hands_played, start.score())), start)
        hands = tuple(self._hand(each, lineup, notes) for each in played)
        card = replace(card, hands=hands, first_dealer=hands[0].dealer if hands else None)
        try:
            tally = card.tally
        except Fault as fault:
            raise played[fault.hand or 0].row.fault(fault.code, fault.message) from None
        for each, one in zip(played, tally.each, strict=True):
            self._check_points(each, one.points)
        if bell:
            card = _checked(replace(card, bell=True), bell)
        if total:
            card = self._with_total(card, total)
        if not card.tally.finished and not self.decision:
            ends = [f"has {self.rules.hands} hands"] * bool(self.rules.hands)
            ends += [f"goes to {self.rules.target}"] * bool(self.rules.target)
            ends += ["ends with a bell row"] * bool(self.rules.minutes)
            raise self.rows[-1].row.fault(
                "unfinished",
                f"{self.title} stops at {written(self.game, tally.points)} after {tally.hands} "
                f"hand{'s' * (tally.hands != 1)}, but a game {' or '.join(ends)}. "
                "Check the names, add the missing hands, or add a total row.",
            )
        return card

    def ruling(self, ruling_id: str, card: Card | None) -> Ruling | None:
        decision = self.decision
        saw = frozenset([card.mark] if card else [])
        if decision is None:
            total = self.only("total")
            if card:
                return None
            if total is None or len(self.rows) > 1:
                raise self.rows[0].row.fault("bad_lineup", "The four players' names are missing.")
            # A card needs people in its seats, so a score between teams alone is a ruling.
            score = total.score()
            with total.row.source.blamed():
                check_final(compile_rules(self.rules), self.game, score)
            return Ruling(ruling_id, self.game, "score", score)
        row = decision.row
        if row.result == "ruled":
            if not row["reason"]:
                raise row.fault("no_reason", "A ruled score needs a reason.")
            return Ruling(ruling_id, self.game, "score", decision.score(), saw=saw)
        if row.result == "forfeit":
            return Ruling(ruling_id, self.game, "forfeit", loser=self._loser(decision), saw=saw)
        if row.result == "double_forfeit":
            loser = self.game.entrants[0]
            return Ruling(ruling_id, self.game, "forfeit", loser=loser, saw=saw, both=True)
        if row.result == "void":
            return Ruling(ruling_id, self.game, "void", saw=saw)
        if card and card.tally.finished:
            raise row.fault("two_results", f"{self.title} has a result, so it is not unplayed.")
        return None

    def _lineup(self, notes: list[str]) -> Lineup:
        """Those who finished the game. A team's player may have been replaced on the way."""
        seated = [each for each in self.rows if each.seats]
        for before, after in pairwise(seated):
            if new := [p for p in after.lineup.seats if p not in before.lineup.seats]:
                notes.append(
                    f"{after.row.source.place}: {' and '.join(new)} came in during the game. "
                    "If not, check the spelling."
                )
        first, last = seated[0].lineup, seated[-1].lineup
        return first if set(first.seats) == set(last.seats) else last

    def _loser(self, seated: Seated) -> str:
        for team in seated.teams:
            if name_key(team) == name_key(seated.row["offender"]):
                return team
        player = seated.player("offender")
        if player is None:
            raise seated.row.fault("no_offender", "Name who forfeits in a column headed offender.")
        return seated.lineup.entrant_of(player)

    def _with_total(self, card: Card, total: Seated) -> Card:
        score, tally = total.score(), card.tally
        if tally.finished and score == tally.points:
            return card
        clash = tally.finished or any(tally.points[entrant] > score[entrant] for entrant in score)
        if clash and not total.row["reason"]:
            raise total.row.fault(
                "wrong_total",
                f"The total is {written(self.game, score)}, but the hands add up to "
                f"{written(self.game, tally.points)}. Correct one, or give a reason.",
            )
        return _checked(replace(card, totals=score), total)

    def _hand(self, seated: Seated, lineup: Lineup, notes: list[str]) -> Hand:
        row, reason = seated.row, None
        if row.result == "redeal" and row["reason"]:
            reason = _GROUNDS.get(heading_key(row["reason"]))
            if reason is None:
                known = ", ".join(filter(None, compile_rules(self.rules).redeals))
                raise row.fault(
                    "no_grounds",
                    f"{quoted(row['reason'])} is no reason for a re-deal. "
                    f"Leave it empty or use one of {known}.",
                )
        successors = seated.successors(lineup)

        def seat(role: str) -> str | None:
            person = seated.player(role)
            return successors.get(person or "", person)

        hand = Hand(
            _RESULTS[row.result],
            maker=seat("maker"),
            alone=row.alone,
            offender=seat("offender"),
            reason=reason,
            defender=seat("defender"),
            dealer=seat("dealer"),
            trump=_trump(row),
            tricks=row.number("tricks", 0, 5),
            played_by={seat: person for person, seat in successors.items()} or None,
        )
        if hand.result == "renege" and hand.offender is None:
            return self._with_offender(hand, seated, lineup, notes)
        return hand

    def _with_offender(self, hand: Hand, seated: Seated, lineup: Lineup, notes: list[str]) -> Hand:
        """The points show which side reneged. That is enough unless a player pays a fine."""
        scored = {entrant for entrant, points in seated.points().items() if points}
        suspects = [player for player in lineup.seats if lineup.entrant_of(player) not in scored]
        if len(suspects) != len(lineup.seats) - 2:
            raise seated.row.fault(
                "no_offender",
                "The row does not say who reneged. Name them in a column headed offender, "
                "or give the hand's points under ns_points and ew_points.",
            )
        blamed = replace(hand, offender=hand.maker if hand.maker in suspects else suspects[0])
        if len(suspects) > 1:
            with seated.row.source.blamed():
                fines = worth(compile_rules(self.rules), lineup, blamed).fines
            if fines:
                raise seated.row.fault(
                    "no_offender",
                    "A renege is fined, so name who pays in a column headed offender.",
                )
            notes.append(
                f"{seated.row.source.place}: The points show that {' or '.join(suspects)} reneged. "
                f"It is entered under {blamed.offender}; the standings are the same either way."
            )
        return blamed

    def _check_points(self, seated: Seated, due: Score) -> None:
        own = {name for seat, name in seated.seats.items() if seated.row[f"{seat}_points"]}
        for entrant, points in seated.points().items():
            # Where a loner earns more than the partner, a side's column may hold either figure.
            side = (entrant,) if entrant in own else self.game.side_of(entrant)
            if all(points != due[each] for each in side):
                raise seated.row.fault(
                    "wrong_points",
                    f"By its result this hand gives {entrant} {due[entrant]}, "
                    f"but the row says {points}.",
                )


def _checked(card: Card, seated: Seated) -> Card:
    with seated.row.source.blamed():
        _ = card.tally
    return card


def _trump(row: SheetRow) -> str | None:
    text = row["trump"].casefold().rstrip("\ufe0f")
    if not text:
        return None
    for suit, name in SUITS.items():
        if text in (suit, name, name[:-1], *_SIGNS[suit]):
            return suit
    raise row.fault("bad_trump", f"{quoted(row['trump'])} is not a suit.")
