"""One phone's whole card for one game, and the tally that follows from it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from upcard_engine.faults import Fault
from upcard_engine.game import Game, Lineup, Score
from upcard_engine.rules.settings import Rules
from upcard_engine.scoring.hand import Hand, Worth, who_played, worth
from upcard_engine.scoring.table import Scoring, compile_rules
from upcard_engine.scoring.totals import can_stand, check_final, in_order, written

DESK = "desk"
"""The author of a card that an organizer entered for a table."""


@dataclass(frozen=True)
class Start:
    """Where a game stood when this card took over: "5–3 after 5 hands"."""

    hands: int
    points: Score


@dataclass(frozen=True)
class Confirmed:
    """The save of another's card that a player agreed with, and what it came to."""

    id: str
    revision: int
    points: Score
    fines: Score


@dataclass(frozen=True)
class Tally:
    points: Score
    fines: Score = field(default_factory=dict)
    """Cents, by player."""
    hands: int = 0
    """How many have counted so far."""
    finished: bool = False
    dealer: str | None = None
    """Whose deal is next, where the card says."""
    each: tuple[Worth, ...] = ()


@dataclass(frozen=True)
class Card:
    rules: Rules
    lineup: Lineup
    hands: tuple[Hand, ...] = ()
    round: int = 1
    number: int = 1
    id: str = ""
    revision: int = 1
    digest: str = ""
    """Tells apart two different saves of one revision."""
    author: str = DESK
    first_dealer: str | None = None
    """Who dealt the first hand written on this card."""
    start: Start | None = None
    totals: Score | None = None
    """The final score alone. It replaces the hands as the result."""
    bell: bool = False
    disputes: Score | None = None
    """A final score that the author says is wrong."""
    replaces: tuple[tuple[str, int], ...] = ()
    """The author's cards from another phone, as (id, revision), that this one carries on."""
    confirms: Confirmed | None = None
    """Makes this card a copy that only bears another out, for as long as it comes to the same."""
    disputed_fines: Score | None = None
    """The fines that went with the disputed score, so that correcting them answers the dispute."""
    vouches_fines: bool = False
    """Earlier hands may be joined to this card's start, and other fines are a disagreement.

    Older cards do not say this, so their games keep the verdicts and fines that they had.
    """
    table: int = 0
    """Where it was played, in a format whose tables follow from the results. 0 if not known."""
    moves: str | None = None
    """Where winners move and this game has none: a player of the side that moves as winners do."""

    @cached_property
    def game(self) -> Game:
        return Game.of(self.round, self.lineup.sides, self.number)

    @cached_property
    def scoring(self) -> Scoring:
        return compile_rules(self.rules)

    @cached_property
    def tally(self) -> Tally:
        """Raises `Fault` for a card that cannot have happened."""
        return _tally(self)

    @cached_property
    def players(self) -> Mapping[str, str]:
        """Everyone who played, with their entrant: those seated, and any who left in mid-game."""
        lineup = self.lineup
        earlier = (who_played(lineup, hand) for hand in self.hands if hand.played_by)
        left = {who: lineup.entrant_of(seat) for each in earlier for seat, who in each.items()}
        return left | {person: lineup.entrant_of(person) for person in lineup.seats}

    @property
    def mark(self) -> str:
        """Names this very save, so that a ruling can say what it saw."""
        return f"{self.id}:{self.revision}:{self.digest}"

    @property
    def has_play(self) -> bool:
        """False for a card that only names the dealer or disputes, or whose hands were undone."""
        return bool(self.hands or self.start or self.totals or self.bell)

    @property
    def complete(self) -> bool:
        """Whether every hand of the game is on the card, so that fines and statistics are whole."""
        return self.totals is None and self.start is None and self.tally.finished


def _tally(card: Card) -> Tally:
    scoring, lineup = card.scoring, card.lineup
    if card.first_dealer is not None and card.first_dealer not in lineup.seats:
        raise Fault("not_at_table", "The first dealer is not at this table.")
    if card.bell and not scoring.bell:
        raise Fault("no_bell", "A game does not end at a bell under these rules.")
    if card.disputes is not None:
        in_order(card.game, card.disputes)
    points, played = _opening(card)
    fines: Counter[str] = Counter()
    each: list[Worth] = []
    dealer = card.first_dealer
    for index, hand in enumerate(card.hands):
        try:
            _check_open(scoring, points, played)
            one = worth(scoring, lineup, hand, hand.dealer or dealer)
            if dealer and hand.dealer not in (None, dealer) and not scoring.steal_deal:
                raise Fault("stolen_deal", "The deal cannot be stolen under these rules.")
        except Fault as fault:
            raise Fault(fault.code, f"Hand {played + 1}: {fault.message}", index) from None
        each.append(one)
        points = {entrant: points[entrant] + one.points[entrant] for entrant in points}
        fines.update(one.fines)
        played += one.counts
        dealer = hand.dealer or dealer
        if dealer and one.next_dealer:
            dealer = lineup.left_of(dealer)
    finished = card.bell or _over(scoring, points, played)
    if card.totals is not None:
        check_final(scoring, card.game, card.totals)
        points, finished = dict(card.totals), True
    return Tally(points, dict(fines), played, finished, dealer, tuple(each))


def _opening(card: Card) -> tuple[dict[str, int], int]:
    if card.start is None:
        return dict.fromkeys(card.game.entrants, 0), 0
    start, game = card.start, card.game
    if not can_stand(card.scoring, game.shape, in_order(game, start.points), start.hands):
        raise Fault(
            "impossible_start",
            f"A game under way cannot stand {written(game, start.points)} "
            f"after {start.hands} hands.",
        )
    return dict(start.points), start.hands


def _over(scoring: Scoring, points: Score, played: int) -> bool:
    return 0 < scoring.hands <= played or 0 < scoring.target <= max(points.values())


def _check_open(scoring: Scoring, points: Score, played: int) -> None:
    if 0 < scoring.target <= max(points.values()):
        raise Fault("game_over", f"The game ended when a side reached {scoring.target}.")
    if played >= (scoring.hands or scoring.max_hands):
        raise Fault("game_over", f"The game ended after {played} hands.")


def first_difference(one: Card, other: Card) -> int | None:
    """The number of the first counted hand whose points differ, where both cards have it."""
    ours, theirs = _by_number(one), _by_number(other)
    return next((at for at in sorted(ours.keys() & theirs.keys()) if ours[at] != theirs[at]), None)


def _by_number(card: Card) -> dict[int, Score]:
    counted = (each.points for each in card.tally.each if each.counts)
    return dict(enumerate(counted, (card.start.hands if card.start else 0) + 1))
