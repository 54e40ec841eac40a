"""Who belonged to which team, and in which rounds."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Membership:
    team: str
    person: str
    first: int = 1
    last: int | None = None
    """None while they are still on the team."""

    def covers(self, round_number: int) -> bool:
        return self.first <= round_number and (self.last is None or round_number <= self.last)

    def overlaps(self, other: "Membership") -> bool:
        return self.covers(other.first) or other.covers(self.first)


def members_in(memberships: Iterable[Membership], team: str, round_number: int) -> tuple[str, ...]:
    return tuple(m.person for m in memberships if m.team == team and m.covers(round_number))


def succeed(
    memberships: Sequence[Membership], leaving: Membership, person: str, from_round: int
) -> tuple[Membership, ...]:
    """The memberships once `person` has taken over from `leaving`, which is one of them.

    A newcomer takes over no more than the leaver had. Taking over all of it corrects a mistake.
    """
    first = max(from_round, leaving.first)
    served = [replace(leaving, last=first - 1)] if first > leaving.first else []
    instead = [*served, replace(leaving, person=person, first=first)]
    return joined(new for old in memberships for new in (instead if old == leaving else [old]))


def joined(memberships: Iterable[Membership]) -> tuple[Membership, ...]:
    """In order of first round. One person's unbroken time on a team is one membership."""
    found: list[Membership] = []
    for each in sorted(memberships, key=lambda each: each.first):
        for at, earlier in enumerate(found):
            same = (earlier.team, earlier.person) == (each.team, each.person)
            if same and earlier.last == each.first - 1:
                found[at] = replace(earlier, last=each.last)
                break
        else:
            found.append(each)
    return tuple(found)
