"""What holds for every seating of a night until the organizer says otherwise."""

from dataclasses import asdict, dataclass, field
from typing import Literal

from upcard_engine import Fault, Plan
from upcard_engine.event.bodies import Json, renamed
from upcard_engine.event.change import Change
from upcard_engine.event.facts import SeatingRecord
from upcard_engine.event.seating.request import Swap
from upcard_engine.event.setup import Setup
from upcard_engine.seating import seat
from upcard_engine.seating.checks import MOST_ROUNDS


@dataclass
class Constraints:
    pinned: dict[str, int] = field(default_factory=dict)
    closed_tables: set[int] = field(default_factory=set)
    sitting_out: dict[str, set[int]] = field(default_factory=dict)
    absent: dict[str, set[int]] = field(default_factory=dict)
    """The rounds before someone came or after they left, added rounds included."""
    replacing: dict[str, str] = field(default_factory=dict)
    """Whose place a newcomer took."""
    swaps: list[Swap] = field(default_factory=list)
    """Made by hand, oldest first. A later seating leaves their tables alone."""

    def swapped(self, swap: Swap) -> None:
        """Swapping the same two straight back leaves nothing to keep."""
        pair = set(swap.players)
        theirs = [e for e in self.swaps if e.round == swap.round and pair.intersection(e.players)]
        if theirs and set(theirs[-1].players) == pair:
            self.swaps = [each for each in self.swaps if each is not theirs[-1]]
        else:
            self.swaps.append(swap)

    def by_hand(self, number: int) -> set[str]:
        return {player for each in self.swaps if each.round == number for player in each.players}

    def is_gone(self, player: str) -> bool:
        return MOST_ROUNDS + 1 in self.absent.get(player, ())

    def leave(self, player: str, first_round: int) -> None:
        self.absent.setdefault(player, set()).update(range(first_round, MOST_ROUNDS + 2))

    def join(self, player: str, first_round: int) -> None:
        self.absent[player] = {n for n in self.absent.get(player, ()) if n < first_round}
        self.replacing = {new: old for new, old in self.replacing.items() if old != player}

    def written(self) -> Json:
        return {
            "pinned": self.pinned,
            "closed_tables": sorted(self.closed_tables),
            "sitting_out": {p: sorted(rounds) for p, rounds in self.sitting_out.items() if rounds},
            "absent": {p: sorted(rounds) for p, rounds in self.absent.items() if rounds},
            "replacing": self.replacing,
            "swaps": [asdict(each) for each in self.swaps],
        }


def constraints_of(setup: Setup, *, undoing: bool = False) -> Constraints:
    """A copy of those in force, or of those before the last change, for the caller to change."""
    rows = setup.all(SeatingRecord)[: -1 if undoing else None]
    return read_constraints(setup, rows[-1].wishes) if rows else Constraints()


def read_constraints(setup: Setup, written: Json) -> Constraints:
    stored = renamed(written, setup.aliases)

    def entered(name: str) -> Json:
        return {player: each for player, each in stored[name].items() if player in setup.entrants}

    return Constraints(
        entered("pinned"),
        set(stored["closed_tables"]),
        {player: set(rounds) for player, rounds in entered("sitting_out").items()},
        {player: set(rounds) for player, rounds in entered("absent").items()},
        entered("replacing"),
        [Swap(**each) for each in stored.get("swaps", ())],
    )


def keep(
    change: Change, constraints: Constraints, token: str = "", dropped: tuple[str, ...] = ()
) -> None:
    change.put(
        SeatingRecord(
            version=change.version,
            token=token,
            wishes=constraints.written(),
            dropped=list(dropped),
        )
    )


def leftover_of(setup: Setup) -> Literal["three", "byes"]:
    return setup.rules.leftover if setup.format.first.threes else "byes"


def draw(
    setup: Setup, constraints: Constraints, players: list[str], rounds: int, seed: int
) -> Plan:
    """A whole night's seating, from nothing."""
    pinned = {player: table for player, table in constraints.pinned.items() if player in players}
    try:
        return seat(
            players,
            rounds,
            leftover=leftover_of(setup),
            seed=seed,
            pinned=pinned,
            closed_tables=constraints.closed_tables,
        )
    except Fault as fault:
        raise naming_pins(fault, setup, pinned) from None


def naming_pins(fault: Fault, setup: Setup, pinned: dict[str, int]) -> Fault:
    """The engine knows ids alone, and the organizer needs to know whom to let move."""
    if fault.code != "pin_conflict":
        return fault
    kept = ", ".join(f"{setup.names[player]} at table {table}" for player, table in pinned.items())
    return Fault(fault.code, f"{fault.message} Kept: {kept}.")
