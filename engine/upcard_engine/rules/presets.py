"""The two rule books that ship with Upcard."""

from collections.abc import Mapping
from types import MappingProxyType

from upcard_engine.rules.money import Money
from upcard_engine.rules.settings import Fines, Points, Ranking, Redeal, Rules

LEGION = Rules()

LEAGUE = Rules(
    name="League",
    hands=0,
    target=10,
    bye_points=0,
    leftover="byes",
    first_dealer="black_jack",
    steal_deal=True,
    stuck_dealer_kitty=False,
    natural_trump=False,
    manners=False,
    points=Points(euchred_alone=2),
    fines=Fines(euchred=0, euchred_alone=0),
    redeal=Redeal(
        grounds=("misdeal", "exposed_card", "wrong_kitty", "no_discard", "bid_out_of_turn")
    ),
    ranking=Ranking(
        order=("games_won", "head_to_head", "difference", "points", "coin_toss"),
        share_when_uneven=True,
    ),
    money=Money(
        enabled=False,
        buy_in_cents=0,
        host_percent=0,
        last_place_cents=0,
        cup="host",
        fishbowl_names=0,
    ),
)

PRESETS: Mapping[str, Rules] = MappingProxyType({"legion": LEGION, "league": LEAGUE})
