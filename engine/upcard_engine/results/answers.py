"""A player's "That's right" or "That's wrong" is about one score, and lapses with that score."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from upcard_engine.scoring.scorecard import Card
from upcard_engine.scoring.takeover import with_earlier_hands


@dataclass(frozen=True)
class Answers:
    """What the cards of one game say of each other."""

    stored: Sequence[Card] = ()
    """Each at its highest revision, in one order however they arrived."""

    @cached_property
    def _whole(self) -> tuple[Card, ...]:
        return with_earlier_hands(self.stored)

    @cached_property
    def claims(self) -> tuple[Card, ...]:
        """The finished cards that speak for themselves, and do not just confirm another."""
        return tuple(c for c in self._whole if c.tally.finished and not self._leans(c))

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        """All but the confirmations of a score that nobody claims any more."""
        return tuple(
            card
            for card in self._whole
            if not card.tally.finished or any(_same(card, claim) for claim in self.claims)
        )

    @cached_property
    def disputes(self) -> tuple[tuple[Card, Card], ...]:
        """Each dispute that still holds, with the claim that it is against."""
        return tuple(
            (card, claim)
            for card in self.stored
            for claim in self.claims
            if card.disputes == claim.tally.points and self._about_fines_of(card, claim)
        )

    @cached_property
    def contested(self) -> tuple[Card, ...]:
        """The claims whose authors have something to settle."""
        disputed = [claim for _, claim in self.disputes]
        objectors = {card.author for card, _ in self.disputes}
        return tuple(
            claim
            for claim in self.claims
            if claim in disputed
            or (claim.author not in objectors and any(differ(claim, c) for c in self.claims))
        )

    @cached_property
    def silent(self) -> tuple[str, ...]:
        """Those at the table who have said nothing about the score as it now stands."""
        spoken = {card.author for card in self.cards if card.tally.finished}
        spoken |= {card.author for card, _ in self.disputes}
        return tuple(sorted({seat for c in self.claims for seat in c.lineup.seats} - spoken))

    def _about_fines_of(self, dispute: Card, claim: Card) -> bool:
        """Hands joined to the claim since then do not answer the dispute."""
        as_saved = self.stored[self._whole.index(claim)]
        return dispute.disputed_fines in (None, claim.tally.fines, as_saved.tally.fines)

    def _leans(self, card: Card) -> bool:
        """False for two players who took each other's score at once, or both would be lost."""
        passed: list[Card] = []
        source = self._source(card)
        while source and source not in passed:
            if source.mark == card.mark:
                return False
            passed.append(source)
            source = self._source(source)
        return bool(passed)

    def _source(self, card: Card) -> Card | None:
        """What has become of the card that this one confirms, unless that save is yet to arrive."""
        confirmed = card.confirms
        saved = next(each for each in self.stored if each.mark == card.mark).tally
        if not confirmed or not saved.finished:
            return None
        if (saved.points, saved.fines) != (confirmed.points, confirmed.fines):
            return None
        for other in self.stored:
            saves = ((other.id, other.revision), *other.replaces)
            if any(key == confirmed.id and at >= confirmed.revision for key, at in saves):
                return other
        return None


def differ(one: Card, other: Card) -> bool:
    """Whether two finished cards disagree on the points, or on the fines of the same hands."""
    if one.tally.points != other.tally.points:
        return True
    same_hands = one.start == other.start and not (one.totals or other.totals)
    comparable = same_hands and (one.vouches_fines or other.vouches_fines)
    return comparable and one.tally.fines != other.tally.fines


def _same(one: Card, other: Card) -> bool:
    return (one.tally.points, one.tally.fines) == (other.tally.points, other.tally.fines)
