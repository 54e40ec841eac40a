"""Seeded cards and totals with the engine's answers, which the phone's scoring must reproduce."""

from dataclasses import asdict, replace
from random import Random
from typing import Any

from upcard_engine.faults import Fault
from upcard_engine.game import Lineup
from upcard_engine.rules.presets import LEAGUE, LEGION
from upcard_engine.rules.settings import Fines, Points, Redeal, Rules
from upcard_engine.scoring.hand import Hand, Result
from upcard_engine.scoring.scorecard import Card, Start
from upcard_engine.scoring.table import REASONS, compile_rules

_RULE_SETS = (
    LEGION,
    LEAGUE,
    replace(LEGION, hands=12, points=Points(march_alone_bonus=1, euchred_alone=3, renege=4)),
    replace(LEGION, hands=4, stick_dealer=False, redeal=Redeal(next_dealer=True, counts=True)),
    replace(LEGION, hands=0, minutes=20, fines=Fines(renege=100, misdeal=10)),
    replace(LEAGUE, hands=12, target=13, points=Points(defended_alone=4, march_alone_bonus=1)),
)
_LINEUPS = (
    Lineup(("d", "a", "c", "b")),
    Lineup(("c", "a", "b")),
    Lineup(("a", "b", "c", "d"), ("y", "x")),
)
_RESULTS: tuple[Result, ...] = ("made", "made", "made", "march", "euchred", "renege", "redeal")


def scoring_vectors(cards_each: int = 150, seed: int = 0) -> list[dict[str, Any]]:
    """For each rule set, its table and cards with the tally or the fault's code. Ready for JSON."""
    chance = Random(seed)
    return [
        {
            "scoring": asdict(compile_rules(rules)),
            "cases": [
                _case(_card(chance, rules, lineup))
                for lineup in _LINEUPS
                for _ in range(cards_each)
            ],
        }
        for rules in _RULE_SETS
    ]


def _hand(chance: Random, seats: tuple[str, ...], rules: Rules) -> Hand:
    def sometimes(odds: float, *choices: Any) -> Any:
        return chance.choice(choices) if chance.random() < odds else None

    result = chance.choice(_RESULTS)
    return Hand(
        result,
        maker=sometimes(0.005, "stranger") or sometimes(0.995, *seats),
        alone=chance.random() < 0.25,
        offender=sometimes(0.97, *seats) if result == "renege" else None,
        reason=sometimes(0.5, "misdeal", *REASONS) if result == "redeal" else None,
        defender=sometimes(0.1 if rules.points.defended_alone else 0.005, *seats),
        dealer=sometimes(0.2 if rules.steal_deal else 0.01, *seats),
        tricks=sometimes(0.02, *range(6)),
        played_by=sometimes(0.05, {chance.choice(seats): chance.choice(["left", *seats])}),
    )


def _card(chance: Random, rules: Rules, lineup: Lineup) -> Card:
    def score(most: int) -> dict[str, int]:
        by_side = [(side, chance.randint(0, most)) for side in lineup.sides]
        return {e: points + (chance.random() < 0.1) for side, points in by_side for e in side}

    kind = chance.random()
    count = chance.randint(0, 2 if kind < 0.4 else 14)
    return Card(
        rules,
        lineup,
        tuple(_hand(chance, lineup.seats, rules) for _ in range(count)),
        first_dealer=chance.choice([*lineup.seats, None]),
        totals=score(14) if kind < 0.25 else None,
        start=Start(chance.randint(0, 6), score(6)) if 0.25 <= kind < 0.4 else None,
        bell=chance.random() < (0.5 if rules.minutes else 0.01),
    )


def _case(card: Card) -> dict[str, Any]:
    written = {
        "round": card.round,
        "number": card.number,
        "seats": card.lineup.seats,
        "teams": card.lineup.teams or None,
        "hands": [_filled(asdict(hand)) for hand in card.hands],
        "first_dealer": card.first_dealer,
        "start": card.start and asdict(card.start),
        "totals": card.totals,
        "bell": card.bell,
    }
    case = {"card": _filled(written), "key": card.game.key}
    try:
        return case | {"tally": _filled(asdict(card.tally))}
    except Fault as fault:
        return case | {"fault": fault.code}


def _filled(values: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value is not None}
