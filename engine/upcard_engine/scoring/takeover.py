"""A card that took over from a typed score gets its first hands from the phone that had them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from upcard_engine.faults import Fault
from upcard_engine.scoring.scorecard import Card, Start


def with_earlier_hands(cards: Sequence[Card]) -> tuple[Card, ...]:
    """The same cards in the same order, each typed start replaced by hands that add up to it.

    The earliest start goes first, so that a game taken over twice is joined up whole.
    """
    found = list(cards)
    starts = [
        (sum(card.start.points.values()), card.start.hands, at)
        for at, card in enumerate(cards)
        if card.start and card.vouches_fines
    ]
    for *_, at in sorted(starts):
        # The phone that stopped is a better source than a later copy of its hands.
        sources = sorted(found, key=lambda card: card.tally.finished)
        joins = (_joined(source, found[at]) for source in sources)
        found[at] = next(filter(None, joins), found[at])
    return tuple(found)


def _joined(source: Card, card: Card) -> Card | None:
    if source.start or not card.start or set(source.lineup.seats) != set(card.lineup.seats):
        return None
    count = _hands_before(source, card.start)
    if count is None:
        return None
    fines = Counter(card.tally.fines)
    for each in source.tally.each[:count]:
        fines.update(each.fines)
    whole = replace(card, start=None, hands=source.hands[:count] + card.hands)
    fitting = (each for each in _seatings(whole, source) if each.tally.fines == dict(fines))
    return max(fitting, key=lambda each: each.tally.dealer == card.tally.dealer, default=None)


def _hands_before(source: Card, start: Start) -> int | None:
    """How many of a card's first hands add up to the start. Re-deals at its very end come too."""
    points, counted, fits = dict.fromkeys(start.points, 0), 0, []
    uncounted = not (start.hands or source.scoring.hands)
    for count, each in enumerate(source.tally.each, 1):
        points = {entrant: points[entrant] + each.points[entrant] for entrant in points}
        counted += each.counts
        if points == start.points and (uncounted or counted == start.hands):
            fits.append(count)
    return len(source.hands) if len(source.hands) in fits else min(fits, default=None)


def _seatings(whole: Card, source: Card) -> Iterator[Card]:
    """Two phones may disagree on who sits to the left, and a misdeal's fine follows the deal."""
    for lineup in (whole.lineup, source.lineup):
        for dealer in (source.first_dealer, *lineup.seats):
            with suppress(Fault):
                seated = replace(whole, lineup=lineup, first_dealer=dealer)
                _ = seated.tally
                yield seated
