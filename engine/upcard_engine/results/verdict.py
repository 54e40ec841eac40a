"""The merge rule: one verdict from the set of a game's cards and rulings, in any order."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import combinations
from typing import Literal

from upcard_engine.game import Game, Score
from upcard_engine.results.answers import Answers, differ
from upcard_engine.results.rulings import Ruling, RulingKind, standing_rulings
from upcard_engine.scoring.scorecard import Card

__all__ = ["Ruling", "RulingKind", "Status", "Verdict", "by_mark", "merge", "standing_cards"]

Status = Literal["playing", "reported", "verified", "conflict", "ruled"]


@dataclass(frozen=True)
class Verdict:
    game: Game
    status: Status
    points: Score | None = None
    """The score that counts. None for a void game, a conflict or a game in play."""
    card: Card | None = None
    """The fullest card behind that score or, in a game still in play, the furthest on.

    Hands from another phone are joined to its typed start. `cards` has it as it was saved.
    """
    ruling: Ruling | None = None
    cards: tuple[Card, ...] = ()
    rulings: tuple[Ruling, ...] = ()
    """Those neither withdrawn nor replaced."""
    unseen: tuple[Card, ...] = ()
    """Cards that go against a ruling which did not see them."""
    answers: Answers = field(default=Answers(), repr=False, compare=False)
    """Which of the cards' confirmations and disputes still hold."""

    @property
    def account(self) -> Card | None:
        """The fullest account of the hands, even where another score counts. It gives the fines."""
        if self.card and (self.card.complete or self.card.start):
            return self.card
        return _fullest([*filter(None, [self.card]), *self.answers.cards], self.answers)

    @property
    def lapsed(self) -> tuple[Card, ...]:
        """Confirmations of a score that has been withdrawn. They count for nothing."""
        standing = {card.mark for card in self.answers.cards}
        return tuple(card for card in self.cards if card.mark not in standing)


def standing_cards(cards: Iterable[Card]) -> list[Card]:
    """Each card at its highest revision. Two different saves of one revision both stand."""
    saves: dict[str, list[Card]] = {}
    for card in cards:
        known = saves.get(card.id)
        if not known or card.revision > known[0].revision:
            saves[card.id] = [card]
        elif card.revision == known[0].revision and card not in known:
            known.append(card)
    heads = [card for versions in saves.values() for card in versions]
    carried_on: dict[tuple[str, str], int] = {}
    for card in heads:
        for other, revision in card.replaces:
            if other != card.id:
                latest = carried_on.get((card.author, other), 0)
                carried_on[card.author, other] = max(latest, revision)
    return [card for card in heads if card.revision > carried_on.get((card.author, card.id), 0)]


def merge(game: Game, cards: Iterable[Card], rulings: Iterable[Ruling] = ()) -> Verdict:
    standing = by_mark(standing_cards(cards))
    latest = standing_rulings(rulings)
    answers = Answers(standing)
    undecided = Verdict(game, "conflict", cards=standing, rulings=latest, answers=answers)
    if binding := [ruling for ruling in latest if ruling.kind != "reopen"]:
        return _ruled(undecided, binding)

    finished = [card for card in answers.cards if card.tally.finished]
    if not finished:
        furthest = max(answers.cards, key=_progress, default=None)
        return replace(undecided, status="playing", card=furthest)
    points = finished[0].tally.points
    if answers.disputes or any(card.tally.points != points for card in finished):
        return undecided
    witnesses = {
        game.side_of(card.lineup.entrant_of(card.author))
        for card in finished
        if card.author in card.lineup.seats
    }
    agreed = not any(differ(one, other) for one, other in combinations(answers.claims, 2))
    status: Status = "verified" if agreed and len(witnesses) > 1 else "reported"
    return replace(undecided, status=status, points=points, card=_fullest(finished, answers))


def _ruled(undecided: Verdict, binding: list[Ruling]) -> Verdict:
    ruling, answers, cards = binding[0], undecided.answers, undecided.cards
    if any(other.effect != ruling.effect for other in binding):
        return undecided
    points = ruling.points if ruling.kind == "score" else None
    if ruling.kind == "forfeit":
        points = dict.fromkeys(undecided.game.entrants, 0)
    saw = {mark for each in binding for mark in each.saw}
    finished = [card for card in answers.cards if card.tally.finished]
    agreeing = [card for card in finished if ruling.kind == "score" and card.tally.points == points]
    against = {card.mark for card in finished if card not in agreeing}
    disputing = [card for card, _ in answers.disputes] if agreeing else cards
    against |= {card.mark for card in disputing if card.disputes and card.disputes == points}
    return replace(
        undecided,
        status="ruled",
        points=points,
        card=_fullest(agreeing, answers),
        ruling=ruling,
        unseen=tuple(card for card in cards if card.mark in against - saw),
    )


def by_mark(cards: list[Card]) -> tuple[Card, ...]:
    """One order for the same cards, however they arrived."""
    if len({card.mark for card in cards}) < len(cards):
        return tuple(sorted(cards, key=lambda card: (card.mark, repr(card))))
    return tuple(sorted(cards, key=lambda card: card.mark))


def _fullest(cards: list[Card], answers: Answers) -> Card | None:
    """A tie goes to a correction, not the copy that confirmed it: older copies have fewer saves."""

    def fullness(card: Card) -> tuple[bool, int, bool, int]:
        copy = card.tally.finished and card.confirms is not None and card not in answers.claims
        return card.complete, len(card.hands), not copy, card.revision

    return max(cards, key=fullness, default=None)


def _progress(card: Card) -> tuple[int, int, int]:
    return card.tally.hands, sum(card.tally.points.values()), len(card.hands)
