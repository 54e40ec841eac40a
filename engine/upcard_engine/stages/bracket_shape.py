"""A bracket before any result: its matches in an order of play, and where their teams come from."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import count
from typing import Literal

from upcard_engine.faults import Fault
from upcard_engine.stages.bracket_tables import tables_for
from upcard_engine.stages.schedule import MAX_TEAMS

Part = Literal["main", "third_place", "winners", "losers", "finals"]
"""Single elimination has the first two, and double elimination the others."""

_NAMES = {1: "Final", 2: "Semi-finals", 4: "Quarter-finals"}
_CROSSINGS = {2: (), 4: (0,), 8: (1, 0), 16: (3, 0, 0), 32: (7, 1, 1, 0), 64: (15, 5, 1, 1, 0)}
"""By the size of the full bracket, a number for each winners' round after the first.

The loser of that round's match `m`, from 0 at the top, drops to place `m ^ number` on the losers'
side, away from the teams that it has met. The first number turns the round upside down. The rest
are those that then give the fewest rematches, found by trying them all.
"""


@dataclass(frozen=True)
class Layout:
    double: bool = False
    third_place: bool = False
    """In single elimination, for four teams or more."""
    second_final: bool = True
    """In double elimination, where the unbeaten team loses the first."""


SINGLE = Layout()


@dataclass(frozen=True)
class Source:
    """Where one side of a match comes from."""

    kind: Literal["seed", "winner", "loser"]
    number: int
    """A seed or a match's id, each from 1."""

    @property
    def words(self) -> str:
        return f"{self.kind.title()} {'' if self.kind == 'seed' else 'of match '}{self.number}"


@dataclass(frozen=True)
class Slot:
    """A match's place in the bracket."""

    id: int
    """From 1, in an order of play. A bye has 0."""
    sides: tuple[Source, ...]
    """A bye has only one."""
    table: int | None = None
    if_needed: bool = False
    """The second final, which is played only if the second side of the final wins it."""

    @property
    def feeders(self) -> list[int]:
        return [side.number for side in self.sides if side.kind != "seed"]


@dataclass(frozen=True)
class ShapeRound:
    name: str
    part: Part
    slots: tuple[Slot, ...]
    """Top to bottom. Only the first round lists its byes."""


@dataclass(frozen=True)
class Shape:
    rounds: tuple[ShapeRound, ...]
    """None is empty, and a team's next match is always in a later one."""

    @cached_property
    def matches(self) -> tuple[Slot, ...]:
        """In an order of play, with byes left out."""
        return tuple(slot for each in self.rounds for slot in each.slots if slot.id)

    @cached_property
    def leads_to(self) -> dict[Source, Slot]:
        """The match that each seed, winner and loser goes to, unless it is out."""
        return {side: slot for slot in self.matches for side in slot.sides}

    @cached_property
    def losers_play_on(self) -> bool:
        return any(side.kind == "loser" for side in self.leads_to)

    @cached_property
    def final(self) -> int:
        """Which of the rounds is the final, from 0."""
        return len(self.rounds) - 1 - self.matches[-1].if_needed


@cache
def shape_of(teams: int, layout: Layout = SINGLE) -> Shape:
    """For seeds 1 to `teams`, with byes to the top seeds."""
    if not 2 <= teams <= MAX_TEAMS:
        raise Fault("bad_bracket", f"Playoffs take 2 to {MAX_TEAMS} teams, not {teams}.")
    if layout.double and layout.third_place:
        raise Fault("bad_bracket", "Double elimination settles third place itself.")
    draft = _Draft()
    seeds = [Source("seed", seed + 1) if seed < teams else None for seed in seed_lines(teams)]
    if layout.double:
        _double(draft, seeds, layout.second_final)
    else:
        _single(draft, seeds, layout.third_place)
    # Winners have the first pick of tables, so that the final is at table 1.
    by_turn = sorted(draft.rounds, key=lambda each: each.part not in ("main", "winners"))
    tables = tables_for({s.id: s.feeders for each in by_turn for s in each.slots if s.id})
    return Shape(
        tuple(
            replace(each, slots=tuple(replace(s, table=tables.get(s.id)) for s in each.slots))
            for each in draft.rounds
        )
    )


def seed_lines(teams: int) -> list[int]:
    """Seeds from 0, top to bottom, so that the best meet as late as possible: 0 3 1 2."""
    order = [0]
    while len(order) < teams:
        order = [each for seed in order for each in (seed, 2 * len(order) - 1 - seed)]
    return order


_Lines = Sequence[Source | None]
"""The lines of a full bracket, top to bottom. None is one that a bye leaves empty."""


class _Draft:
    def __init__(self) -> None:
        self.rounds: list[ShapeRound] = []
        self.ids = count(1)

    def play(
        self, name: str, part: Part, lines: _Lines, if_needed: bool = False
    ) -> tuple[_Lines, _Lines]:
        """Adds a round in which neighbors meet. Gives its winners' lines and its losers'."""
        slots: list[Slot] = []
        winners: list[Source | None] = []
        losers: list[Source | None] = []
        for one, other in zip(lines[::2], lines[1::2], strict=True):
            if one and other:
                slots.append(Slot(next(self.ids), (one, other), if_needed=if_needed))
                winners.append(Source("winner", slots[-1].id))
                losers.append(Source("loser", slots[-1].id))
                continue
            if one and not self.rounds:
                slots.append(Slot(0, (one,)))
            winners.append(one or other)
            losers.append(None)
        if slots:
            self.rounds.append(ShapeRound(name, part, tuple(slots)))
        return winners, losers

    def play_side(self, part: Part, lines: _Lines, last: bool = False) -> tuple[_Lines, _Lines]:
        """The next round of the winners' or the losers' side."""
        number = 1 + sum(each.part == part for each in self.rounds)
        return self.play(f"{part.title()}' {'final' if last else f'round {number}'}", part, lines)


def _single(draft: _Draft, lines: _Lines, third_place: bool) -> None:
    losers: _Lines = ()
    while matches := len(lines) // 2:
        if matches == 1 and third_place:
            # A game is known by its round and teams alone. In a round shared with the final, a
            # corrected semi-final would leave no way to tell which of the two had been begun.
            draft.play("Third place", "third_place", losers)
        lines, losers = draft.play(_NAMES.get(matches, f"Round of {2 * matches}"), "main", lines)


def _double(draft: _Draft, lines: _Lines, second_final: bool) -> None:
    unbeaten, beaten = draft.play_side("winners", lines, last=len(lines) == 2)
    for crossing in _CROSSINGS[len(lines)]:
        last = len(unbeaten) == 2
        beaten, _ = draft.play_side("losers", beaten)
        unbeaten, dropping = draft.play_side("winners", unbeaten, last)
        met = [line for at, own in enumerate(beaten) for line in (dropping[at ^ crossing], own)]
        beaten, _ = draft.play_side("losers", met, last)
    winner, loser = draft.play("Final", "finals", [*unbeaten, *beaten])
    if second_final:
        draft.play("Second final", "finals", [*winner, *loser], if_needed=True)
