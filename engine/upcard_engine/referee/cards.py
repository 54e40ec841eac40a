"""Playing cards, written rank then suit: "Jh" is the jack of hearts and "Ts" the ten of spades."""

from collections.abc import Iterable, Sequence

from upcard_engine.faults import Fault

SUITS = {"c": "clubs", "d": "diamonds", "h": "hearts", "s": "spades"}
RANKS = {
    "7": "seven",
    "8": "eight",
    "9": "nine",
    "T": "ten",
    "J": "jack",
    "Q": "queen",
    "K": "king",
    "A": "ace",
}
"""Lowest first. Sevens and eights are only in the longer decks of some recorded games."""
HAND_SIZE = 5

_SAME_COLOR = {"c": "s", "s": "c", "d": "h", "h": "d"}
_HEIGHT = {rank: height for height, rank in enumerate(RANKS)}


def deck(lowest: str = "9") -> tuple[str, ...]:
    return tuple(rank + suit for rank in list(RANKS)[_HEIGHT[lowest] :] for suit in SUITS)


DECK = deck()


def check_cards(cards: Iterable[str], within: Sequence[str] = DECK) -> None:
    for card in cards:
        if card not in within:
            raise Fault("bad_card", f"{card!r} is not a card of the {len(within)}-card deck.")


def named(card: str, trump: str | None = None) -> str:
    bower = " (the left bower)" if trump and card == left_bower(trump) else ""
    return f"the {RANKS[card[0]]} of {SUITS[card[1]]}{bower}"


def left_bower(trump: str) -> str:
    return "J" + _SAME_COLOR[trump]


def suit_of(card: str, trump: str) -> str:
    """The suit that a card follows, which for the left bower is not the one printed on it."""
    return trump if card == left_bower(trump) else card[1]


def height(card: str, trump: str) -> int:
    """Of two cards that follow the same suit, the higher wins."""
    if card[0] == "J" and suit_of(card, trump) == trump:
        return len(RANKS) + (card[1] == trump)
    return _HEIGHT[card[0]]


def following(hand: Iterable[str], led: str, trump: str) -> tuple[str, ...]:
    """The cards of a hand that follow the card led."""
    suit = suit_of(led, trump)
    return tuple(card for card in hand if suit_of(card, trump) == suit)


def playable(hand: Sequence[str], led: str | None, trump: str) -> tuple[str, ...]:
    return (following(hand, led, trump) if led else ()) or tuple(hand)


def winner(trick: Sequence[str], trump: str) -> str:
    """The card that takes a trick, given in the order played."""
    trumps = [card for card in trick if suit_of(card, trump) == trump]
    return max(trumps or following(trick, trick[0], trump), key=lambda card: height(card, trump))


def has_natural(hand: Iterable[str], suit: str) -> bool:
    return any(card[1] == suit for card in hand)
