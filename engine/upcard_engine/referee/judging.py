"""Settle it: the arguments that tables have, each answered with the house rule."""

from collections.abc import Sequence
from dataclasses import dataclass

from upcard_engine.faults import Fault
from upcard_engine.referee.bidding import callable_suits
from upcard_engine.referee.cards import (
    HAND_SIZE,
    SUITS,
    check_cards,
    following,
    has_natural,
    left_bower,
    named,
    suit_of,
    winner,
)
from upcard_engine.referee.going_under import poor_cards
from upcard_engine.rulebook import sentences as house
from upcard_engine.rules.settings import Rules
from upcard_engine.scoring.table import compile_rules

_POOR_HANDS = {
    "misdeal": "A hand of more or fewer than five cards",
    "nines_and_tens": "A hand of nothing but nines and tens",
    "ace_no_face": "A hand of one ace with only nines and tens",
}


@dataclass(frozen=True)
class Answer:
    yes: bool
    because: tuple[str, ...]
    """Keys of `sentences`, in the order to read them."""
    cards: tuple[str, ...] = ()
    """The cards that decide it."""
    renege: str | None = None
    """The row of the scoring table that gives the cost: `renege` or `renege.alone`."""
    redeal: str | None = None
    """The reason to record for a re-deal."""

    def rule(self, rules: Rules) -> str:
        said = sentences(rules)
        return " ".join(said[key] for key in self.because)


def sentences(rules: Rules) -> dict[str, str]:
    """Everything that the referee can say under these rules."""
    redeals = compile_rules(rules).redeals
    return {
        "bowers": house.BOWERS,
        "trump_wins": house.TRUMP_WINS,
        "led_wins": house.LED_WINS,
        "follow": house.FOLLOW,
        "void": "With no card of the suit led, you may play anything.",
        "renege": house.renege_cost(rules, alone=False),
        "renege.alone": house.renege_cost(rules, alone=True),
        "first_round": house.FIRST_ROUND,
        "turned_down": house.TURNED_DOWN,
        "natural_trump": house.natural_trump(rules),
        "stuck": house.stuck(rules),
        "first_lead": house.first_lead(rules),
        "under": house.going_under(rules),
        **({"canadian": house.CANADIAN} if rules.canadian_loner else {}),
        **{
            reason: f"{hand} is {'a' if reason in redeals else 'no reason for a'} re-deal here."
            for reason, hand in _POOR_HANDS.items()
        },
        "playable": "Nothing in these five cards calls for a re-deal.",
        "redeal": house.after_redeal(redeals[""]),
        **({"all_pass": house.after_redeal(redeals["all_pass"])} if "all_pass" in redeals else {}),
    }


def who_takes(trick: Sequence[str], trump: str) -> Answer:
    """Who takes this trick? It is in the order played, and the answer's one card takes it."""
    _check(trick, trump)
    if not 2 <= len(trick) <= 4:
        raise Fault("wrong_trick_size", "A trick has two to four cards.")
    best = winner(trick, trump)
    trumped = suit_of(best, trump) == trump
    bowers = ("bowers",) if trumped and best[0] == "J" else ()
    return Answer(True, ("trump_wins" if trumped else "led_wins", *bowers), (best,))


def was_renege(
    led: str, played: str, held: Sequence[str], trump: str, *, alone: bool = False
) -> Answer:
    """Was that a renege? `held` is what the player kept, and `alone` that anyone went alone."""
    _check([led, played, *held], trump)
    if len(held) >= HAND_SIZE:
        raise Fault("too_many_cards", "A player keeps at most four cards after playing one.")
    # The left bower is worth explaining where it is in the suit led by rule or by appearance.
    left = left_bower(trump)
    confusing = left in (led, played, *held) and suit_of(led, trump) in (trump, left[1])
    bowers = ("bowers",) if confusing else ()
    if following([played], led, trump):
        return Answer(False, ("follow", *bowers))
    withheld = following(held, led, trump)
    if not withheld:
        return Answer(False, ("void", *bowers))
    row = "renege.alone" if alone else "renege"
    return Answer(True, ("follow", *bowers, row), withheld, renege=row)


def may_call(
    rules: Rules, suit: str, hand: Sequence[str], upcard: str, *, turned_down: bool
) -> Answer:
    """May I call this suit with this hand? The hand is as dealt, without the upcard."""
    _check([*hand, upcard], suit)
    if len(hand) != HAND_SIZE:
        raise Fault("wrong_hand_size", "A hand has five cards.")
    bidding = "turned_down" if turned_down else "first_round"
    if suit not in callable_suits(upcard, turned_down):
        return Answer(False, (bidding,), (upcard,))
    if rules.natural_trump and not has_natural(hand, suit):
        return Answer(False, ("natural_trump", "redeal"), redeal="no_natural_trump")
    canadian = ("canadian",) if rules.canadian_loner and not turned_down else ()
    return Answer(True, (bidding, "natural_trump", *canadian))


def may_go_under(rules: Rules, hand: Sequence[str]) -> Answer:
    """May I go under with this hand? The answer's cards are those that may be traded."""
    _check(hand)
    if len(hand) != HAND_SIZE:
        raise Fault("wrong_hand_size", "A hand has five cards.")
    cards = poor_cards(rules, hand)
    return Answer(bool(cards), ("under",), cards)


def is_redeal(rules: Rules, hand: Sequence[str]) -> Answer:
    """Is this a re-deal? Only the grounds that show in one hand of cards are judged."""
    _check(hand)
    high = "".join(card[0] for card in hand if card[0] not in "9T")
    poor = {"": "nines_and_tens", "A": "ace_no_face"}
    reason = poor.get(high) if len(hand) == HAND_SIZE else "misdeal"
    under = ("under",) if len(hand) == HAND_SIZE and poor_cards(rules, hand) else ()
    if reason is None:
        return Answer(False, ("playable", *under))
    if reason not in rules.redeal.grounds:
        return Answer(False, (reason, *under))
    return Answer(True, (reason, "redeal", *under), redeal=reason)


def _check(cards: Sequence[str], *suits: str) -> None:
    check_cards(cards)
    for suit in suits:
        if suit not in SUITS:
            raise Fault("bad_suit", f"{suit!r} is not a suit: use c, d, h or s.")
    for at, card in enumerate(cards):
        if card in cards[:at]:
            raise Fault("same_card", f"There is only one of {named(card)}.")
