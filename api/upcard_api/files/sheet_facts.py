"""A hand sheet as the facts of a night that is over."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace

from upcard_api.files.sheet import Sheet
from upcard_engine.event.bodies import CARD_FORMAT, Json, digest, write_plan
from upcard_engine.event.change import Change, Command
from upcard_engine.event.facts import (
    Adjustment,
    Entrant,
    Person,
    PublishedPlan,
    StoredCard,
    StoredRuling,
)
from upcard_engine.event.tally.facts import PlayerCard
from upcard_engine.game import Score
from upcard_engine.plan import Round
from upcard_engine.results.review import Review
from upcard_engine.results.rulings import Ruling
from upcard_engine.rules.files import to_settings
from upcard_engine.scoring.scorecard import DESK, Card

MAX_REASON = 500


@dataclass(frozen=True)
class EnterSheet(Command[None]):
    """For a new event that has the sheet's rules and nothing else."""

    sheet: Sheet
    review: Review
    ids: Mapping[str, str]
    """By name. An id that the club does not know is a new person."""

    def carry_out(self, change: Change) -> None:
        sheet, version = self.sheet, change.version
        for position, (name, key) in enumerate(self.ids.items(), 1):
            if key not in change.setup.club_people:
                change.put(Person(key, name))
            change.put(Entrant(id=key, position=position))
        change.put(
            PublishedPlan(
                id=change.new_id(),
                version=version,
                parent_id=None,
                first_round=1,
                rounds=self._plan(),
            ),
            replace(change.details, closed_at=change.details.created_at),
        )
        reasons = [each.reason for each in sheet.adjustments]
        for at, award in enumerate(sheet.facts.adjustments):
            reason = reasons[at] if at < len(reasons) else f"A bye in round {award.round}"
            change.put(
                Adjustment(
                    id=change.new_id(),
                    version=version,
                    entrant_id=self.ids[award.entrant],
                    points=award.points,
                    reason=reason[:MAX_REASON],
                )
            )
        for own in sheet.facts.own_cards:
            points, entrant = list(own.points), self.ids[own.entrant]
            change.put(
                PlayerCard(entrant_id=entrant, version=version, points=points, total=own.total)
            )

        marks = {}
        for game, card in {card.game: card for card in sheet.cards}.items():
            body = self._card(card, change.new_id(20))
            change.put(
                StoredCard(
                    id=body["id"],
                    revision=1,
                    digest=digest(body),
                    version=version,
                    received_at=change.at,
                    body=body,
                )
            )
            marks[game] = [f"{body['id']}:1:{digest(body)}"]
        # The night is over, so a game that was seated and never finished waits for nobody.
        voids = [Ruling("", game, "void") for game in self.review.missing]
        for ruling in (*sheet.rulings, *voids):
            body = self._ruling(ruling, change.new_id(20), marks.get(ruling.game, []))
            change.put(
                StoredRuling(
                    id=body["id"], version=version, by=change.who, received_at=change.at, body=body
                )
            )
        games, players = len(self.review.played), len(self.ids)
        what = f"{games} games" if games else "the points"
        change.log(f"Imported {what} of {players} players from a score sheet.")

    def _plan(self) -> list[Json]:
        """As it was written, which a plan for a night to come would not be allowed to be."""
        given = {each.number: each for each in self.sheet.plan}
        rounds = write_plan(tuple(given.get(n, Round(n, ())) for n in range(1, max(given) + 1)))
        for each in rounds:
            each["byes"] = [self.ids[name] for name in each["byes"]]
            for fixture in each["fixtures"]:
                fixture["sides"] = [[self.ids[name] for name in side] for side in fixture["sides"]]
        return rounds

    def _score(self, score: Score) -> Json:
        return {self.ids[name]: points for name, points in score.items()}

    def _card(self, card: Card, new_id: str) -> Json:
        people = ("maker", "offender", "defender", "dealer")
        hands = [{k: v for k, v in asdict(hand).items() if v is not None} for hand in card.hands]
        body: Json = {
            "format": CARD_FORMAT,
            "id": new_id,
            "revision": 1,
            "author": DESK,
            "rules": digest(to_settings(card.rules)),
            "round": card.round,
            "number": card.number,
            "seats": [self.ids[name] for name in card.lineup.seats],
            "hands": [{k: self.ids[v] if k in people else v for k, v in h.items()} for h in hands],
        }
        if card.first_dealer:
            body["first_dealer"] = self.ids[card.first_dealer]
        if card.start:
            body["start"] = {"hands": card.start.hands, "points": self._score(card.start.points)}
        if card.totals is not None:
            body["totals"] = self._score(card.totals)
        return body | {"bell": True} if card.bell else body

    def _ruling(self, ruling: Ruling, new_id: str, saw: list[str]) -> Json:
        body: Json = {
            "id": new_id,
            "round": ruling.game.round,
            "number": ruling.game.number,
            "sides": [[self.ids[name] for name in side] for side in ruling.game.sides],
            "kind": ruling.kind,
            "saw": saw,
            "reason": self.sheet.reasons.get(ruling.id, "Not played")[:MAX_REASON],
        }
        if ruling.points:
            body |= {"points": self._score(ruling.points), "override": True}
        if ruling.both:
            body["both"] = True
        return body | {"loser": self.ids[ruling.loser]} if ruling.loser else body
