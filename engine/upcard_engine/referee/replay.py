"""A deal replayed card by card."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from upcard_engine.faults import Fault
from upcard_engine.game import Lineup
from upcard_engine.referee import bidding
from upcard_engine.referee.bidding import LAST_TURN, ORDER, PASS, SEATS, partner, play_order
from upcard_engine.referee.cards import (
    HAND_SIZE,
    SUITS,
    following,
    has_natural,
    named,
    suit_of,
    winner,
)
from upcard_engine.referee.deal import Deal, SeatFault, Variant
from upcard_engine.referee.going_under import after_the_trade, trade_faults
from upcard_engine.referee.holdings import Holdings
from upcard_engine.rules.settings import Rules
from upcard_engine.scoring.hand import Hand, Result

_RENEGES = ("renege", "wrong_lead")
_MAJORITY = 3


@dataclass(frozen=True)
class Replayed:
    faults: tuple[SeatFault, ...]
    hand: Hand | None = None
    """What goes on the card under the house rules. None if the deal cannot have happened."""
    as_played: Hand | None = None
    """The result by tricks, with no penalty."""
    winners: tuple[int, ...] = ()
    """The seat that took each trick."""


def replay_deal(
    rules: Rules, lineup: Lineup, deal: Deal, variant: Variant | None = None
) -> Replayed:
    """Every fault of a deal, and its hand. Raises `Fault` only for a malformed deal."""
    variant = variant or Variant()
    deal.check_form(variant)
    if len(lineup.seats) != SEATS:
        raise Fault("bad_lineup", "Only a deal to four players can be replayed.")
    turn = next((at for at, call in enumerate(deal.calls) if call != PASS), len(deal.calls))
    if faults := tuple(trade_faults(rules, deal)):
        return Replayed(faults)
    deal = after_the_trade(deal)
    faults = tuple(_bidding_faults(rules, variant, deal, turn))
    if turn <= LAST_TURN and turn < len(deal.calls):
        return _Play(rules, lineup, deal, turn).replayed(faults)
    faults += tuple(Holdings(deal, picked_up=False).faults)
    if faults:
        return Replayed(faults)
    thrown_in = Hand("redeal", reason="all_pass", dealer=lineup.seats[deal.dealer])
    return Replayed((), thrown_in, thrown_in)


def _bidding_faults(rules: Rules, variant: Variant, deal: Deal, turn: int) -> Iterator[SeatFault]:
    """`turn` is the first that was not a pass."""
    last = min(turn, LAST_TURN)
    seat = bidding.bidder(deal.dealer, last)
    if len(deal.calls) > last + 1:
        late = bidding.bidder(deal.dealer, last + 1)
        yield SeatFault(late, "bid_out_of_turn", "Bid after the bidding had ended.")
    if turn > LAST_TURN:
        if not bidding.may_pass(rules, LAST_TURN):
            yield SeatFault(seat, "dealer_passed", "Passed, though the dealer is stuck.")
        elif any(deal.tricks):
            yield SeatFault(seat, "no_trump", "Cards were played, though everyone passed.")
        return
    if turn == len(deal.calls):
        yield SeatFault(seat, "unfinished", "The bidding stops before this player's turn.")
        return
    trump, turned_down = _trump(deal, turn), turn >= SEATS
    if trump not in bidding.callable_suits(deal.upcard, turned_down):
        code, why = (
            ("turned_down_suit", "had been turned down")
            if turned_down
            else ("not_upcard_suit", "was still showing")
        )
        yield SeatFault(seat, code, f"Called {SUITS[trump]} when {named(deal.upcard)} {why}.")
    canadian = rules.canadian_loner or variant.canadian
    if canadian and not turned_down and seat == partner(deal.dealer) and not deal.alone:
        yield SeatFault(seat, "must_go_alone", "Ordered up a partner without going alone.")
    if deal.defender is not None and not rules.points.defended_alone:
        yield SeatFault(deal.defender, "no_defending_alone", "Defended alone, which is barred.")
    elif deal.defender in (seat, partner(seat)):
        yield SeatFault(seat, "maker_defends", "A player on the maker's side defended alone.")


def _trump(deal: Deal, turn: int) -> str:
    return deal.upcard[1] if deal.calls[turn] == ORDER else deal.calls[turn]


class _Play:
    """The tricks of a deal in which trump was called."""

    def __init__(self, rules: Rules, lineup: Lineup, deal: Deal, turn: int) -> None:
        self.rules, self.lineup, self.deal = rules, lineup, deal
        self.maker, self.trump = bidding.bidder(deal.dealer, turn), _trump(deal, turn)
        self.out = {partner(self.maker)} if deal.alone else set()
        if deal.defender is not None and deal.defender % 2 != self.maker % 2:
            self.out.add(partner(deal.defender))
        stuck = not bidding.may_pass(rules, turn)
        from_kitty = 2 if stuck and rules.stuck_dealer_kitty else 0
        self.swapped = bool(from_kitty)
        self.holdings = Holdings(deal, picked_up=turn < SEATS, from_kitty=from_kitty)
        self.faults: list[SeatFault] = [*self.holdings.faults]
        self.plays: list[list[str]] = [[] for _ in range(SEATS)]
        self.orders: list[tuple[int, ...]] = []
        self.winners: list[int] = []
        self.sound = 0 if self.faults else HAND_SIZE
        """How many tricks come before any impossible card. Later ones prove no renege."""

    def replayed(self, bidding_faults: Sequence[SeatFault]) -> Replayed:
        next_to_play = self._play(self._leader())
        result = self._result()
        possible = not bidding_faults and all(fault.code in _RENEGES for fault in self.faults)
        void = list(self._natural_trump()) if possible else []
        reneges = [] if bidding_faults else list(self._reneges())
        faults = [*bidding_faults, *void, *self.faults, *reneges]
        offender = next((fault.seat for fault in faults if fault.code in _RENEGES), None)
        # A renege or a re-deal ends a hand wherever it stands.
        if result is None and not faults:
            message = "The play stops here, before the result is certain."
            faults.append(SeatFault(next_to_play, "unfinished", message))
        if not possible:
            return Replayed(tuple(faults), winners=tuple(self.winners))
        as_played = self._hand(result) if result else None
        hand = as_played
        if void:
            hand = Hand("redeal", reason=void[0].code, dealer=self.lineup.seats[self.deal.dealer])
        elif offender is not None:
            hand = replace(self._hand("renege"), offender=self.lineup.seats[offender], tricks=None)
        return Replayed(tuple(faults), hand, as_played, tuple(self.winners))

    def _leader(self) -> int:
        deal = self.deal
        due = bidding.first_leader(
            self.rules, deal.dealer, self.maker if deal.alone else None, self.out
        )
        leader = due if deal.leader is None else play_order(deal.leader, self.out)[0]
        if leader != due:
            self.faults.append(SeatFault(leader, "wrong_lead", "Led the first trick out of turn."))
        return leader

    def _play(self, leader: int) -> int:
        """Gives the seat that is next to play."""
        tricks = list(self.deal.tricks)
        while tricks and not tricks[-1]:
            tricks.pop()
        fell: dict[str, int] = {}
        for at, trick in enumerate(tricks):
            order = play_order(leader, self.out)
            if at == HAND_SIZE:
                self._impossible(at, leader, "too_many_tricks", "Led to a sixth trick.")
                break
            if len(trick) > len(order) or (len(trick) < len(order) and tricks[at + 1 :]):
                message = f"Trick {at + 1} needs {len(order)} cards and has {len(trick)}."
                self._impossible(at, leader, "wrong_trick_size", message)
                break
            self.orders.append(order)
            for seat, card in zip(order, trick, strict=False):
                played = f"Played {named(card)} to trick {at + 1}"
                if card in fell:
                    message = f"{played}, but it had already fallen in trick {fell[card] + 1}."
                    self._impossible(fell[card], seat, "played_twice", message)
                elif why := self.holdings.take(seat, card):
                    self._impossible(at, seat, "not_held", f"{played}, a card that {why}.")
                fell.setdefault(card, at)
                self.plays[seat].append(card)
            if len(trick) < len(order):
                return order[len(trick)]
            leader = order[trick.index(winner(trick, self.trump))]
            self.winners.append(leader)
        return leader

    def _impossible(self, trick: int, seat: int, code: str, message: str) -> None:
        self.faults.append(SeatFault(seat, code, message))
        self.sound = min(self.sound, trick)

    def _reneges(self) -> Iterator[SeatFault]:
        trump, whole = self.trump, self.sound == HAND_SIZE
        for at, order in enumerate(self.orders[: self.sound]):
            trick = self.deal.tricks[at]
            for seat, card in zip(order, trick, strict=False):
                if following([card], trick[0], trump):
                    continue
                plays = self.plays[seat]
                if whole:
                    kept = self.holdings.withheld(seat, plays, at, trick[0], trump)
                else:
                    kept = next(iter(following(plays[at + 1 : self.sound], trick[0], trump)), None)
                if kept:
                    yield SeatFault(
                        seat,
                        "renege",
                        f"Did not follow {SUITS[suit_of(trick[0], trump)]} in trick {at + 1}: "
                        f"played {named(card, trump)} while holding {named(kept, trump)}.",
                    )

    def _natural_trump(self) -> Iterator[SeatFault]:
        """Judged only where all five cards dealt to the maker are known."""
        deal = self.deal
        dealt = [card for card in self.holdings.of(self.maker) if card != deal.upcard]
        if self.swapped:
            dealt = list(deal.hands[self.maker]) if deal.hands else []
        known = len(dealt) == HAND_SIZE
        if self.rules.natural_trump and known and not has_natural(dealt, self.trump):
            message = f"Called {SUITS[self.trump]} with no natural trump."
            yield SeatFault(self.maker, "no_natural_trump", message)

    def _taken(self) -> int:
        return sum(seat % 2 == self.maker % 2 for seat in self.winners)

    def _result(self) -> Result | None:
        taken = self._taken()
        lost = len(self.winners) - taken
        if lost >= _MAJORITY:
            return "euchred"
        if taken == HAND_SIZE:
            return "march"
        return "made" if taken >= _MAJORITY and lost else None

    def _hand(self, result: Result) -> Hand:
        deal, seats = self.deal, self.lineup.seats
        return Hand(
            result,
            maker=seats[self.maker],
            alone=deal.alone,
            defender=None if deal.defender is None else seats[deal.defender],
            dealer=seats[deal.dealer],
            trump=self.trump,
            tricks=self._taken() if len(self.winners) == HAND_SIZE else None,
        )
