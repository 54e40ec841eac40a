"""A rule set compiled into the lookup table that the engine and the phone both score from."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from upcard_engine.game import Shape
from upcard_engine.rules.settings import MAX_HANDS, Rules

REASONS = {
    "misdeal": "Wrong number of cards dealt",
    "exposed_card": "A card was exposed in the deal",
    "wrong_kitty": "The kitty was wrong",
    "no_discard": "The dealer did not discard",
    "nines_and_tens": "A hand of only nines and tens",
    "ace_no_face": "Ace, no face",
    "table_talk": "Table talk or a long hesitation",
    "bid_out_of_turn": "A bid out of turn",
    "no_natural_trump": "Called with no natural trump",
    "all_pass": "Everyone passed",
}
_DEALERS_FAULT = ("misdeal", "exposed_card", "wrong_kitty", "no_discard")


@dataclass(frozen=True)
class Row:
    """One result. The actor is the maker or, for a renege, the offender."""

    actor: int = 0
    partner: int = 0
    others: int = 0
    actor_fine: int = 0
    partner_fine: int = 0


@dataclass(frozen=True)
class RedealRow:
    label: str
    counts: bool
    next_dealer: bool
    dealer_fine: int = 0


@dataclass(frozen=True)
class Scoring:
    """All that decides a card's points. Rule sets with equal tables score every card alike."""

    hands: int
    target: int
    bell: bool
    steal_deal: bool
    rows: Mapping[str, Row]
    """Keyed by result, then `.alone` and `.defended` where they apply."""
    redeals: Mapping[str, RedealRow]
    """Keyed by reason. The empty key is a re-deal with no reason given."""
    steps: Mapping[Shape, tuple[tuple[int, ...], ...]]
    """What one counted hand can add to each entrant, side by side."""
    max_hands: int = MAX_HANDS


@lru_cache(maxsize=256)
def compile_rules(rules: Rules) -> Scoring:
    rows, redeals = _rows(rules), _redeals(rules)
    blank = any(row.counts for row in redeals.values())
    return Scoring(
        hands=rules.hands,
        target=rules.target,
        bell=rules.minutes > 0,
        steal_deal=rules.steal_deal,
        rows=rows,
        redeals=redeals,
        steps=_steps(rows, blank),
    )


def _rows(rules: Rules) -> dict[str, Row]:
    points, fines = rules.points, rules.fines
    each = {"actor_fine": fines.euchred, "partner_fine": fines.euchred}
    rows = {
        "made": Row(points.made, points.made),
        "made.alone": Row(points.made_alone, points.made_alone),
        "march": Row(points.march, points.march),
        "march.alone": Row(points.march_alone + points.march_alone_bonus, points.march_alone),
        "euchred": Row(others=points.euchred, **each),
        "euchred.alone": Row(others=points.euchred_alone, actor_fine=fines.euchred_alone),
        "renege": Row(others=points.renege, actor_fine=fines.renege),
        "renege.alone": Row(others=points.renege_alone, actor_fine=fines.renege),
    }
    if points.defended_alone:
        rows["euchred.defended"] = Row(others=points.defended_alone, **each)
        rows["euchred.alone.defended"] = Row(
            others=max(points.defended_alone, points.euchred_alone),
            actor_fine=fines.euchred_alone,
        )
    return rows


def _redeals(rules: Rules) -> dict[str, RedealRow]:
    redeal = rules.redeal
    reasons: list[str] = [*redeal.grounds, *(["no_natural_trump"] if rules.natural_trump else [])]
    rows = {"": RedealRow("Re-deal", redeal.counts, redeal.next_dealer)}
    for reason in reasons:
        fine = rules.fines.misdeal if reason in _DEALERS_FAULT else 0
        rows[reason] = RedealRow(REASONS[reason], redeal.counts, redeal.next_dealer, fine)
    if not rules.stick_dealer:
        rows["all_pass"] = RedealRow(
            REASONS["all_pass"], redeal.all_pass_counts, redeal.all_pass_next_dealer
        )
    return rows


def _steps(rows: Mapping[str, Row], blank: bool) -> dict[Shape, tuple[tuple[int, ...], ...]]:
    found: dict[Shape, set[tuple[int, ...]]] = {"pairs": set(), "three": set(), "teams": set()}
    for kind, row in [*rows.items(), *([("", Row())] if blank else [])]:
        a, p, o = row.actor, row.partner, row.others
        found["pairs"] |= {(a, p, o, o), (p, a, o, o), (o, o, a, p), (o, o, p, a)}
        found["teams"] |= {(a, o), (o, a)}
        if not kind.endswith(".defended"):
            found["three"] |= {(a, o, o), (o, a, o), (o, o, a)}
    return {shape: tuple(sorted(steps, reverse=True)) for shape, steps in found.items()}
