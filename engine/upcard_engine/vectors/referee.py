"""Seeded questions with the engine's answers, which the phone's referee must reproduce."""

from collections.abc import Iterator
from dataclasses import asdict, replace
from random import Random
from typing import Any

from upcard_engine.referee.cards import DECK, SUITS
from upcard_engine.referee.judging import (
    Answer,
    is_redeal,
    may_call,
    may_go_under,
    was_renege,
    who_takes,
)
from upcard_engine.referee.table import referee_table
from upcard_engine.rules.presets import LEAGUE, LEGION
from upcard_engine.rules.settings import Fines, Points, Redeal, Rules

_OTHER_CLUB = replace(
    LEGION,
    stick_dealer=False,
    points=Points(renege=4, renege_alone=5),
    fines=Fines(renege=100),
    redeal=Redeal(grounds=("ace_no_face",), next_dealer=True, counts=True),
)
_RULE_SETS = (
    LEGION,
    LEAGUE,
    _OTHER_CLUB,
    replace(LEAGUE, canadian_loner=True, going_under="three_low"),
    replace(LEGION, canadian_loner=True, going_under="three_alike"),
    replace(_OTHER_CLUB, going_under="five_low"),
)


def referee_vectors(seed: int = 1, each: int = 100) -> list[dict[str, Any]]:
    """One `{"table", "cases"}` for each of six rule sets, ready for JSON.

    `table` is a `RefereeTable`. A case is `{"question", "ask", "answer"}`: the name of a function
    of `referee`, its arguments by name (without `rules`), and the fields of its `Answer`. There
    are `each` cases of each question.
    """
    chance = Random(seed)
    return [
        {
            "table": asdict(referee_table(rules)),
            "cases": [
                {"question": question, "ask": ask, "answer": asdict(answer)}
                for _ in range(each)
                for question, ask, answer in _cases(rules, chance)
            ],
        }
        for rules in _RULE_SETS
    ]


def _cases(rules: Rules, chance: Random) -> Iterator[tuple[str, dict[str, Any], Answer]]:
    suit, flag = chance.choice(list(SUITS)), chance.random() < 0.5
    # Short decks bring up the bowers and the poor hands, which a fair deal seldom does.
    ranks = chance.choice(("9TJQKA", "9TJQKA", "9JA", "9TA", "9T"))
    cards = chance.sample([card for card in DECK if card[0] in ranks], 6)
    ask: dict[str, Any] = {"trick": cards[: chance.randint(2, 4)], "trump": suit}
    yield "who_takes", ask, who_takes(**ask)
    held = cards[2 : chance.randint(2, 6)]
    ask = {"led": cards[0], "played": cards[1], "held": held, "trump": suit, "alone": flag}
    yield "was_renege", ask, was_renege(**ask)
    ask = {"suit": suit, "hand": cards[:5], "upcard": cards[5], "turned_down": flag}
    yield "may_call", ask, may_call(rules, **ask)
    ask = {"hand": cards[: chance.choice((4, 5, 5, 5, 5, 5, 5, 6))]}
    yield "is_redeal", ask, is_redeal(rules, **ask)
    ask = {"hand": cards[:5]}
    yield "may_go_under", ask, may_go_under(rules, **ask)
