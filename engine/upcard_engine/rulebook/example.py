"""What a rule set does to some sample hands and a sample field, worked out by the real scoring."""

from dataclasses import dataclass

from upcard_engine.game import Lineup
from upcard_engine.money.prizes import Amount, prize_table
from upcard_engine.rules.settings import Rules
from upcard_engine.scoring.hand import Hand, Worth, worth
from upcard_engine.scoring.table import compile_rules
from upcard_engine.wording import dollars, listed, ordinal

_SEATS = ("Dot", "Gus", "Hazel", "Mack")
_TEAMS = ("Dot & Hazel", "Gus & Mack")
_HANDS = {
    "Dot calls and makes it": Hand("made", "Dot"),
    "Dot calls and they take all five": Hand("march", "Dot"),
    "Dot takes all five alone": Hand("march", "Dot", alone=True),
    "Dot calls and is euchred": Hand("euchred", "Dot"),
    "Dot goes alone and is euchred": Hand("euchred", "Dot", alone=True),
    "Gus defends alone and euchres Dot": Hand("euchred", "Dot", defender="Gus"),
    "Dot reneges": Hand("renege", offender="Dot"),
}


@dataclass(frozen=True)
class SampleHand:
    what: str
    points: str
    fines: str


def sample_hands(rules: Rules, *, season: bool = False) -> list[SampleHand]:
    """Dot and Hazel play Gus and Mack."""
    scoring, lineup = compile_rules(rules), Lineup(_SEATS, _TEAMS if season else ())
    return [
        _described(what, worth(scoring, lineup, hand))
        for what, hand in _HANDS.items()
        if rules.points.defended_alone or not hand.defender
    ]


def _described(what: str, result: Worth) -> SampleHand:
    points = ", ".join(f"{who} +{gain}" for who, gain in result.points.items() if gain)
    fines = listed([f"{dollars(cents)} from {who}" for who, cents in result.fines.items()])
    return SampleHand(what, points, fines)


def sample_prizes(rules: Rules, players: int, cup_cents: int) -> list[tuple[str, Amount]]:
    """Who gets what, leaving out those who get nothing."""
    table = prize_table(rules.money, players, cup_cents)
    rows = [
        *((f"{ordinal(place)} place", prize) for place, prize in enumerate(table.places, 1)),
        ("Last place", table.last_place),
        ("Most loners", table.most_loners),
        ("High game", table.high_game),
        *(("Fishbowl", share) for share in table.fishbowl),
        ("Host", table.host),
        ("Left over, to the host", table.leftover),
    ]
    return [(to, amount) for to, amount in rows if amount.cents]
