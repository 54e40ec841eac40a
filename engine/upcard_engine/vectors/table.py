"""Seeded tables with the merge rule's answers, which a phone with no signal must reproduce."""

from dataclasses import asdict, replace
from random import Random
from typing import Any

from upcard_engine.game import Lineup
from upcard_engine.results.verdict import merge
from upcard_engine.rules.presets import LEAGUE, LEGION
from upcard_engine.rules.settings import Fines, Rules
from upcard_engine.scoring.hand import Hand
from upcard_engine.scoring.scorecard import Card, Confirmed, Start
from upcard_engine.scoring.table import compile_rules

_FINES = Fines(euchred=25, misdeal=10)
_RULE_SETS = (replace(LEGION, hands=4, fines=_FINES), replace(LEAGUE, target=5, fines=_FINES))
_SEATS = ("a", "b", "c", "d")


def table_vectors(tables_each: int = 250, seed: int = 0) -> list[dict[str, Any]]:
    """For each rule set, its table and sets of cards with what they come to. Ready for JSON."""
    chance = Random(seed)
    return [
        {
            "scoring": asdict(compile_rules(rules)),
            "cases": [_case(table_of_cards(chance, rules)) for _ in range(tables_each)],
        }
        for rules in _RULE_SETS
    ]


def table_of_cards(chance: Random, rules: Rules) -> list[Card]:
    """The cards left after some scoring, answering and taking over, often from an old save."""
    saves: list[Card] = []
    latest: dict[str, Card] = {}
    for _ in range(chance.randint(1, 8)):
        author = chance.choice(_SEATS)
        mine = latest.get(author) or Card(rules, Lineup(_SEATS), first_dealer="b", revision=0)
        card = _act(chance, mine, chance.choice(saves[-3:] or [mine]))
        card = replace(card, id=mine.id or author, revision=mine.revision + 1, author=author)
        card = replace(card, replaces=mine.replaces, vouches_fines=chance.random() < 0.9)
        if mine.id and chance.random() < 0.1:
            carried = (*mine.replaces, (mine.id, mine.revision))
            card = replace(card, id=mine.id + "x", revision=1, replaces=carried)
        saves.append(card)
        latest[author] = card
    arrived = [card for card in latest.values() if chance.random() < 0.9]
    return arrived + [card for card in saves if chance.random() < 0.2]


def _act(chance: Random, mine: Card, seen: Card) -> Card:
    tally, luck = seen.tally, chance.random()
    if tally.finished and luck < 0.4:
        said = Confirmed(seen.id, seen.revision, tally.points, tally.fines)
        return replace(seen, confirms=said, disputes=None, disputed_fines=None)
    if tally.finished and luck < 0.6:
        fines = chance.choice([tally.fines, tally.fines, None])
        return replace(mine, disputes=tally.points, disputed_fines=fines)
    kept = replace(seen, hands=seen.hands[: max(0, len(seen.hands) - chance.randint(0, 2))])
    if not kept.tally.finished and kept.hands and chance.random() < 0.6:
        seats = chance.choice([_SEATS, ("a", "d", "c", "b")])
        start = Start(kept.tally.hands if kept.scoring.hands else 0, kept.tally.points)
        kept = Card(kept.rules, Lineup(seats), start=start, first_dealer=chance.choice(seats))
    for _ in range(chance.choice([2, 9, 9])):
        if not kept.tally.finished:
            kept = replace(kept, hands=(*kept.hands, _hand(chance)))
    return kept


def _hand(chance: Random) -> Hand:
    """Few enough kinds that two cards often have the same points and other fines."""
    return chance.choice(
        [
            Hand("march", "a"),
            Hand("euchred", "b"),
            Hand("euchred", "b"),
            Hand("made", "d"),
            Hand("redeal", reason="misdeal"),
        ]
    )


def _case(cards: list[Card]) -> dict[str, Any]:
    verdict = merge(Card(LEGION, Lineup(_SEATS)).game, cards)
    answers, account = verdict.answers, verdict.account
    return {
        "cards": [_written(card) for card in cards],
        "status": verdict.status,
        "points": verdict.points,
        "account": account and [account.id, account.complete, account.tally.fines],
        "standing": [card.id for card in answers.cards],
        "claims": [card.id for card in answers.claims],
        "contested": [card.id for card in answers.contested],
        "silent": answers.silent,
    }


def _written(card: Card) -> dict[str, Any]:
    written = asdict(card, dict_factory=lambda pairs: {k: v for k, v in pairs if v is not None})
    del written["rules"], written["lineup"]
    replaces = [{"id": key, "revision": revision} for key, revision in card.replaces]
    return written | {"seats": card.lineup.seats, "replaces": replaces}
