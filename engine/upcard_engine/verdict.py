"""The merge rule: one verdict from the set of a game's cards and rulings, in any order."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from upcard_engine.game import Game, Score
from upcard_engine.rulings import Ruling, RulingKind, standing_rulings
from upcard_engine.scorecard import Card

__all__ = ["Ruling", "RulingKind", "Status", "Verdict", "by_mark", "merge", "standing_cards"]

Status = Literal["playing", "reported", "verified", "conflict", "ruled"]


@dataclass(frozen=True)
class Verdict:
    game: Game
    status: Status
    points: Score | None = None
    """The score that counts. None for a void game, a conflict or a game in play."""
    card: Card | None = None
    """The fullest card behind that score or, in a game still in play, the furthest on."""
    ruling: Ruling | None = None
    cards: tuple[Card, ...] = ()
    rulings: tuple[Ruling, ...] = ()
    """Those neither withdrawn nor replaced."""
    unseen: tuple[Card, ...] = ()
    """Cards that go against a ruling which did not see them."""

    @property
    def account(self) -> Card | None:
        """The fullest account of the hands, even where another score counts. It gives the fines."""
        if self.card and self.card.complete:
            return self.card
        return _fullest([*filter(None, [self.card]), *self.cards])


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
    binding = [ruling for ruling in latest if ruling.kind != "reopen"]
    if binding:
        return _ruled(game, standing, latest, binding)

    finished = [card for card in standing if card.tally.finished]
    if not finished:
        furthest = max(standing, key=_progress, default=None)
        return Verdict(game, "playing", card=furthest, cards=standing, rulings=latest)
    points = finished[0].tally.points
    if any(card.tally.points != points for card in finished) or any(
        card.disputes == points for card in standing
    ):
        return Verdict(game, "conflict", cards=standing, rulings=latest)
    witnesses = {
        game.side_of(card.lineup.entrant_of(card.author))
        for card in finished
        if card.author in card.lineup.seats
    }
    status: Status = "verified" if len(witnesses) > 1 else "reported"
    return Verdict(game, status, points, _fullest(finished), cards=standing, rulings=latest)


def _ruled(
    game: Game, cards: tuple[Card, ...], latest: tuple[Ruling, ...], binding: list[Ruling]
) -> Verdict:
    ruling = binding[0]
    if any(other.effect != ruling.effect for other in binding):
        return Verdict(game, "conflict", cards=cards, rulings=latest)
    points = ruling.points if ruling.kind == "score" else None
    if ruling.kind == "forfeit":
        points = dict.fromkeys(game.entrants, 0)
    saw = {mark for each in binding for mark in each.saw}
    finished = [card for card in cards if card.tally.finished]
    agreeing = [card for card in finished if ruling.kind == "score" and card.tally.points == points]
    against = [card for card in finished if card not in agreeing]
    against += [card for card in cards if card.disputes and card.disputes == points]
    unseen = tuple(card for card in cards if card in against and card.mark not in saw)
    return Verdict(game, "ruled", points, _fullest(agreeing), ruling, cards, latest, unseen)


def by_mark(cards: list[Card]) -> tuple[Card, ...]:
    """One order for the same cards, however they arrived."""
    if len({card.mark for card in cards}) < len(cards):
        return tuple(sorted(cards, key=lambda card: (card.mark, repr(card))))
    return tuple(sorted(cards, key=lambda card: card.mark))


def _fullest(cards: list[Card]) -> Card | None:
    """A tie goes to the card saved most often: a correction, not the copy that confirmed it."""
    return max(
        cards, key=lambda card: (card.complete, len(card.hands), card.revision), default=None
    )


def _progress(card: Card) -> tuple[int, int, int]:
    return card.tally.hands, sum(card.tally.points.values()), len(card.hands)
