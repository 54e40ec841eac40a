"""A whole recorded game, replayed to its score."""

from dataclasses import dataclass, field

from upcard_engine.game import Lineup
from upcard_engine.referee.deal import Deal, SeatFault, Variant
from upcard_engine.referee.replay import replay_deal
from upcard_engine.rules.settings import Rules
from upcard_engine.scoring.hand import worth
from upcard_engine.scoring.table import compile_rules


@dataclass(frozen=True)
class Record:
    """A game as a file records it."""

    rules: Rules
    deals: tuple[tuple[int, Deal], ...]
    """Each with the number that the record gives it."""
    players: tuple[str, ...] = ("Seat 0", "Seat 1", "Seat 2", "Seat 3")
    start: tuple[int, int] = (0, 0)
    variant: Variant = field(default_factory=Variant)


@dataclass(frozen=True)
class GameResult:
    score: tuple[int, int]
    """Of seats 0 and 2, then seats 1 and 3."""
    faults: tuple[tuple[int, SeatFault], ...]
    """Each with its deal's number."""


def replay_game(record: Record) -> GameResult:
    """Each deal scores as it was played, since a record holds no penalties."""
    rules, lineup = record.rules, Lineup(("0", "1", "2", "3"))
    score, counted = record.start, 0
    faults: list[tuple[int, SeatFault]] = []
    for number, deal in record.deals:
        replayed = replay_deal(rules, lineup, deal, record.variant)
        if 0 < rules.hands <= counted or 0 < rules.target <= max(score):
            message = f"Dealt after the game had ended {score[0]}–{score[1]}."
            faults.append((number, SeatFault(deal.dealer, "game_over", message)))
        elif replayed.as_played:
            one = worth(compile_rules(rules), lineup, replayed.as_played)
            score = (score[0] + one.points["0"], score[1] + one.points["1"])
            counted += one.counts
        else:
            counted += 1
        faults += [(number, fault) for fault in replayed.faults]
    return GameResult(score, tuple(faults))
