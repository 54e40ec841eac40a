"""Who gets the prizes that are not cash. A ham cannot be split, so a tie is settled by a draw."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from upcard_engine.money.bowls import Bowl, Claims, Drawing, drawing
from upcard_engine.rules.extras import Gift, GiftFor

TITLES: Mapping[GiftFor, str] = {
    "first": "1st place",
    "second": "2nd place",
    "third": "3rd place",
    "last_place": "Last place",
    "most_loners": "Most loners",
    "high_game": "High game",
    "draw": "Door prize",
}
_PLACES: tuple[GiftFor, ...] = ("first", "second", "third")


@dataclass(frozen=True)
class WonGift:
    entrant: str
    kind: GiftFor
    name: str


def bowl_title(bowl: Bowl) -> str:
    """As it follows "Draw for"."""
    if bowl.kind == "fishbowl":
        return "the fishbowl"
    if bowl.kind == "extra":
        return bowl.name
    return bowl.name or f"the tie for {TITLES[bowl.kind].lower()}"


class Giving:
    """The gifts handed out so far, and the draws that they took or still need."""

    def __init__(self, gifts: Sequence[Gift], claims: Claims) -> None:
        self._gifts, self._claims = gifts, claims
        self.won: list[WonGift] = []
        self.drawings: list[Drawing] = []

    @property
    def winners(self) -> set[str]:
        return {each.entrant for each in self.won}

    def for_places(self, groups: Sequence[Sequence[str]]) -> None:
        """`groups` are those who share a rank, best first. Nobody takes two of these."""
        by_position = [group for group in groups for _ in group]
        for kind, group in zip(_PLACES, by_position, strict=False):
            self.give(kind, [each for each in group if each not in self.winners])

    def give(self, kind: GiftFor, tied: Sequence[str]) -> Sequence[str]:
        """All the gifts of one kind go to one of `tied`. Says who, once that is known."""
        names = [each.name for each in self._gifts if each.goes_to == kind]
        if not names:
            return ()
        if len(tied) > 1:
            self.drawings.append(drawing(Bowl(kind), tied, 1, self._claims))
            tied = self.drawings[-1].drawn
        self.won += [WonGift(entrant, kind, name) for entrant in tied for name in names]
        return tied

    def door_prizes(self, eligible: Sequence[str]) -> None:
        """One each. Whoever holds a later one is not in the bowl when an earlier is redrawn."""
        counts = Counter(each.name for each in self._gifts if each.goes_to == "draw")
        held: dict[str, str] = {}

        def draw_for(name: str) -> Drawing:
            free = [each for each in eligible if held.get(each, name) == name]
            return drawing(Bowl("draw", name), free, counts[name], self._claims)

        for name in counts:
            held |= dict.fromkeys(draw_for(name).drawn, name)
        self.drawings += map(draw_for, counts)
        self.won += [WonGift(entrant, "draw", name) for entrant, name in held.items()]
