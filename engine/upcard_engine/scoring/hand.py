"""One hand as the facts that a scorekeeper records, and what it is worth."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal, get_args

from upcard_engine.faults import Fault
from upcard_engine.game import Lineup, Score
from upcard_engine.scoring.table import Row, Scoring

Result = Literal["made", "march", "euchred", "renege", "redeal"]

_TRICKS = {"made": (3, 4), "march": (5,), "euchred": (0, 1, 2)}


@dataclass(frozen=True)
class Hand:
    result: Result
    maker: str | None = None
    alone: bool = False
    offender: str | None = None
    """Who reneged."""
    reason: str | None = None
    """Why the hand was dealt again."""
    defender: str | None = None
    """Who defended alone."""
    dealer: str | None = None
    trump: str | None = None
    tricks: int | None = None
    """Taken by the makers. Never required, since a hand may be conceded."""
    played_by: Mapping[str, str] | None = field(default=None, hash=False)
    """For a hand from before a substitute sat down: who was then in that substitute's seat.

    The other fields name the card's own seats, so the points add up without this one.
    """


@dataclass(frozen=True)
class Worth:
    points: Score
    fines: Score
    """Cents, by player."""
    counts: bool = True
    next_dealer: bool = True


def who_played(lineup: Lineup, hand: Hand) -> dict[str, str]:
    """For each of the card's seats, the person who played this hand in it.

    Only a team can change a player. A `played_by` that would seat someone twice is ignored.
    """
    earlier = (hand.played_by or {}) if lineup.teams else {}
    people = {seat: earlier.get(seat, seat) for seat in lineup.seats}
    return people if len(set(people.values())) == len(people) else {seat: seat for seat in people}


def worth(scoring: Scoring, lineup: Lineup, hand: Hand, dealer: str | None = None) -> Worth:
    """The points and fines of a hand. Raises `Fault` for one that cannot have happened."""
    for role in ("maker", "offender", "defender", "dealer"):
        player = getattr(hand, role)
        if player is not None and player not in lineup.seats:
            raise Fault("not_at_table", f"The {role} is not at this table.")
    points = dict.fromkeys(lineup.teams or lineup.seats, 0)
    if hand.result == "redeal":
        redeal = scoring.redeals.get(hand.reason or "")
        if redeal is None:
            raise Fault("no_grounds", "That is no reason for a re-deal under these rules.")
        fines = {dealer: redeal.dealer_fine} if dealer and redeal.dealer_fine else {}
        return Worth(points, _charged(lineup, hand, fines), redeal.counts, redeal.next_dealer)

    actor, row = _actor(hand), _row(scoring, lineup, hand)
    partner = lineup.partner_of(actor)
    for player in lineup.seats:
        gain = row.actor if player == actor else row.partner if player == partner else row.others
        entrant = lineup.entrant_of(player)
        points[entrant] = max(points[entrant], gain)
    owed = ((actor, row.actor_fine), (partner, row.partner_fine))
    fines = {player: cents for player, cents in owed if player and cents}
    return _shared(tuple(points.items()), tuple(_charged(lineup, hand, fines).items()))


@lru_cache(maxsize=1024)
def _shared(points: tuple[tuple[str, int], ...], fines: tuple[tuple[str, int], ...]) -> Worth:
    """A game's hands have only a few values, and a server holds a great many hands."""
    return Worth(dict(points), dict(fines))


def _charged(lineup: Lineup, hand: Hand, fines: Score) -> Score:
    if not hand.played_by:
        return fines
    people = who_played(lineup, hand)
    return {people[seat]: cents for seat, cents in fines.items()}


def _actor(hand: Hand) -> str:
    if hand.result == "renege":
        if hand.offender is None:
            raise Fault("no_offender", "A renege needs the name of who reneged.")
        return hand.offender
    if hand.maker is None:
        raise Fault("no_maker", "The hand needs the name of who called trump.")
    return hand.maker


def _row(scoring: Scoring, lineup: Lineup, hand: Hand) -> Row:
    kind = hand.result + (".alone" if hand.alone else "")
    if hand.result not in get_args(Result):
        raise Fault("bad_result", f"{hand.result!r} is not a result of a hand.")
    if hand.tricks is not None and hand.tricks not in _TRICKS.get(hand.result, range(6)):
        raise Fault("wrong_tricks", f"With {hand.tricks} tricks the result is not {hand.result}.")
    if hand.defender is None:
        return scoring.rows[kind]
    if "euchred.defended" not in scoring.rows or len(lineup.seats) == 3:
        raise Fault("no_defending_alone", "There is no defending alone in this game.")
    if hand.maker in (hand.defender, lineup.partner_of(hand.defender)):
        raise Fault("maker_defends", "A player on the maker's side cannot defend alone.")
    return scoring.rows.get(f"{kind}.defended", scoring.rows[kind])
