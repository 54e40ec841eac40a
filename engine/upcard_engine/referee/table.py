"""The referee compiled for a phone, which answers offline from this table and `Scoring`.

With `suits = table.suits[trump]`, a card follows the suit whose list holds it, and beats the
cards after it in that list. The left bower is `suits[trump][1]`. An answer has the fields of
`referee.Answer`, and shows `sentences[key]` for each key of `because`:

- Who takes the trick: the first of `suits[trump]` that was played (`trump_wins`, then `bowers`
  if it is a jack), else the first played of the list that holds the card led (`led_wins`).
- A renege: no if the card played follows (`follow`) or no card kept does (`void`). Else yes
  (`follow`), with the kept cards that follow. Next comes `bowers`, if the left bower was led,
  played or kept and the suit led is trump or the one printed on that bower. A yes ends with
  `renege` or `renege.alone`, which is also the row of `Scoring.rows` with the cost.
- A call: no, with the upcard, for any other suit while it shows (`first_round`) or for its suit
  once it is down (`turned_down`). No if `natural_trump` is set and no card of the hand is
  printed in the suit (`natural_trump`, `redeal`; reason `no_natural_trump`). Else yes (that
  round's sentence, `natural_trump`, and `canadian` if `canadian_loner` is set and the upcard
  shows).
- Going under: yes, with the cards, if `poor_hand.count` or more have ranks in one of
  `poor_hand.ranks`. Yes or no, it says `under`.
- A re-deal: the reason is `misdeal` for other than five cards, `nines_and_tens` for only those,
  `ace_no_face` for those and one ace. Yes if it is in `grounds` (the reason, `redeal`), else no
  (the reason). With no reason, no (`playable`). Five cards that may go under add `under`.

The sentences `stuck`, `first_lead` and, where the dealer is not stuck, `all_pass` answer no
question of cards, and are there to be shown.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field

from upcard_engine.referee.cards import DECK, SUITS, height, suit_of
from upcard_engine.referee.going_under import POOR_HANDS, PoorHand
from upcard_engine.referee.judging import sentences
from upcard_engine.rules.settings import Rules


@dataclass(frozen=True)
class RefereeTable:
    """`dataclasses.asdict` makes it ready for JSON."""

    suits: Mapping[str, Mapping[str, tuple[str, ...]]]
    """By trump and then by suit, the cards that follow that suit, best first."""
    natural_trump: bool
    grounds: tuple[str, ...]
    """The reasons for a re-deal that these rules accept and that one hand of cards can show."""
    sentences: Mapping[str, str]
    canadian_loner: bool = False
    poor_hand: PoorHand = field(default_factory=PoorHand)
    """What a player needs to go under. It has no ranks where nobody may."""


def referee_table(rules: Rules) -> RefereeTable:
    said = sentences(rules)
    return RefereeTable(
        suits={trump: _suits(trump) for trump in SUITS},
        natural_trump=rules.natural_trump,
        grounds=tuple(ground for ground in rules.redeal.grounds if ground in said),
        sentences=said,
        canadian_loner=rules.canadian_loner,
        poor_hand=POOR_HANDS[rules.going_under],
    )


def _suits(trump: str) -> dict[str, tuple[str, ...]]:
    best_first = sorted(DECK, key=lambda card: height(card, trump), reverse=True)
    return {suit: tuple(c for c in best_first if suit_of(c, trump) == suit) for suit in SUITS}
