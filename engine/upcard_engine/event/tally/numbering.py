"""Giving out the numbers of printed cards."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from upcard_engine.event.change import Change, Command
from upcard_engine.event.door.roster import MAX_PLAYERS, check_listed, check_rotation
from upcard_engine.event.seating.begun import has_play
from upcard_engine.event.seating.constraints import Constraints
from upcard_engine.event.tally.numbers import numbers_of, printed_plan, without_gaps
from upcard_engine.faults import Conflict, Fault
from upcard_engine.plan import Plan
from upcard_engine.seating.edits import renamed
from upcard_engine.wording import listed, tag


@dataclass(frozen=True)
class UseNumberedCards(Command[None]):
    """Those already here are numbered in the order of the list, or as they were before."""

    on: bool

    def carry_out(self, change: Change) -> None:
        setup = change.setup
        check_rotation(setup)
        if self.on == change.details.numbered_cards:
            return
        change.put(replace(change.details, numbered_cards=self.on))
        change.log(f"Turned numbered cards {'on' if self.on else 'off'}.")
        if self.on and not setup.published:
            _renumber(change, without_gaps(setup.entrants.values()))


@dataclass(frozen=True)
class GiveNumber(Command[None]):
    """Whoever had the number gets this player's. Once tables are assigned they swap seats too."""

    person: str
    number: int

    def carry_out(self, change: Change) -> None:
        setup, person = change.setup, change.setup.kept(self.person)
        check_listed(setup, person)
        if not setup.details.numbered_cards:
            raise Conflict("no_numbers", "Turn on numbered cards first.")
        if setup.entrants[person].status != "playing":
            raise Conflict("not_playing", f"Check in {setup.names[person]} first.")
        if not 1 <= self.number <= MAX_PLAYERS:
            raise Fault("bad_number", f"Cards are numbered from 1 to {MAX_PLAYERS}.")
        numbers = numbers_of(each for each in setup.entrants.values() if each.status == "playing")
        was = numbers.get(person)
        if was == self.number:
            return
        other = next((each for each in numbers if numbers[each] == self.number), None)
        if setup.published:
            _swap_seats(change, person, other if was else None)
        change.put(replace(setup.entrants[person], number=self.number))
        words = _new_number(person, was, self.number)
        if other:
            change.put(replace(setup.entrants[other], number=was))
            words += f" {_new_number(other, self.number, was)}"
        change.log(words)


def seat_by_numbers(change: Change, constraints: Constraints) -> Plan:
    """The printed set's seating, once any gaps in the numbers are closed."""
    setup = change.now
    numbers = without_gaps(setup.entrants.values())
    asked = [
        f"keep {setup.names[player]} at table {table}"
        for player, table in constraints.pinned.items()
        if player in numbers
    ]
    asked += [f"leave table {table} out of use" for table in sorted(constraints.closed_tables)]
    if asked:
        raise Conflict(
            "printed_tables",
            f"The tables are printed on numbered cards, so Upcard cannot {listed(asked)}. "
            "Take that back, or turn numbered cards off.",
        )
    plan = printed_plan(setup, numbers)
    had = numbers_of(setup.entrants.values())
    if moved := [_new_number(p, had.get(p), n) for p, n in numbers.items() if had.get(p) != n]:
        change.log(" ".join(moved))
    _renumber(change, numbers)
    return plan


def _renumber(change: Change, numbers: Mapping[str, int]) -> None:
    changed = (e for e in change.now.entrants.values() if e.number != numbers.get(e.id))
    change.put(*(replace(each, number=numbers.get(each.id)) for each in changed))


def _swap_seats(change: Change, one: str, other: str | None) -> None:
    if has_play(change.before):
        raise Conflict("under_way", "Play has begun, so the numbers stay. Change the seating.")
    if other is None:
        raise Conflict(
            "seated", "The tables are assigned, so only two who hold cards can swap numbers."
        )
    swapped = {one: other, other: one}
    change.publish_plan(tuple(renamed(each, swapped) for each in change.setup.facts.plan))


def _new_number(person: str, was: int | None, now: int | None) -> str:
    return f"{tag(person)} has number {now or 'none'} (was {was or 'none'})."
