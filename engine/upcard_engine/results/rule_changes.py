"""When a change of rules takes effect in an event that is under way."""

from collections import Counter
from dataclasses import replace

from upcard_engine.results.review import Facts, Review
from upcard_engine.rules.settings import Rules
from upcard_engine.scoring.table import compile_rules


def games_begun(review: Review) -> Counter[int]:
    """By round."""
    return Counter(entry.verdict.game.round for entry in review.entries.values() if entry.begun)


def leaves_play_alone(old: Rules, new: Rules) -> bool:
    """Whether they differ, and only in what holds for the whole event."""
    return new != old and new == replace(old, name=new.name, ranking=new.ranking, money=new.money)


def keeps_its_round(facts: Facts, rules: Rules) -> bool:
    """Whether `rules` is the newest set with other prizes or ranking, or that edit sent again."""
    *earlier, (first, newest) = facts.rules
    if rules == newest and earlier and earlier[-1][0] == first:
        return leaves_play_alone(earlier[-1][1], rules)
    return leaves_play_alone(newest, rules)


def games_held(review: Review, rules: Rules, first: int) -> int:
    """The games whose cards count now, and would be under the wrong rules after the change."""
    scoring = compile_rules(rules)
    verdicts = (entry.verdict for entry in review.entries.values())
    return sum(
        any(card.scoring != scoring and card.has_play for card in verdict.cards)
        for verdict in verdicts
        if verdict.game.round >= first and not verdict.ruling
    )
