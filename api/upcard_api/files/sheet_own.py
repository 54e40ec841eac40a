"""The `own` rows of a sheet: a player's points in a round or a night, with no table known."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field

from upcard_api.files.sheet_rows import SheetRow
from upcard_engine import Fault, Game
from upcard_engine.event.tally.checking import most_points
from upcard_engine.results.own_cards import OwnCard
from upcard_engine.results.review import Facts
from upcard_engine.results.standings import FROM_POINTS_ALONE
from upcard_engine.results.ties import MEASURES
from upcard_engine.scoring.table import compile_rules


@dataclass
class OwnScores:
    _rows: defaultdict[str, dict[int | None, SheetRow]] = field(
        default_factory=lambda: defaultdict(dict)
    )
    """By player, then by round. A total has none."""

    def add(self, entrant: str, row: SheetRow) -> None:
        own, number = self._rows[entrant], row.number("round", 1)
        if not row["ns_points"]:
            raise row.fault("no_points", "A player's own score needs its points under ns_points.")
        if own and (number is None or number in own or None in own):
            earlier = own.get(number) or next(iter(own.values()))
            raise row.fault(
                "two_games",
                f"{entrant} already has these points, in {earlier.source.place.lower()}. "
                "If they are two people, add an initial to each.",
            )
        own[number] = row

    def _each(self) -> Iterator[tuple[str, int | None, SheetRow]]:
        return ((e, n, row) for e, own in self._rows.items() for n, row in own.items())

    @property
    def rounds(self) -> set[int]:
        """A total is for all of them, or for one if no round is given."""
        numbers = [number or 1 for _, number, _ in self._each()]
        return set(range(1, max(numbers, default=0) + 1))

    def check(
        self,
        facts: Facts,
        games: Iterable[Game],
        byes: Iterable[tuple[int, str]],
        notes: list[str],
    ) -> None:
        busy = {(game.round, entrant) for game in games for entrant in game.entrants}.union(byes)
        for entrant, number, row in self._each():
            if (number, entrant) in busy:
                raise row.fault("two_games", f"{entrant} also has a game or a bye in this round.")
            most = most_points(compile_rules(facts.rules_for(number or 1)))
            if number and _points(row) > most:
                notes.append(
                    f"{row.source.place}: {entrant} has {_points(row)} in round {number}, and a "
                    f"game gives at most {most}. It counts as written; check the rules."
                )

    def cards(self, facts: Facts) -> tuple[OwnCard, ...]:
        """For a sheet with no game at all."""
        measure = facts.rules[-1][1].ranking.order[0]
        if self._rows and measure not in FROM_POINTS_ALONE:
            raise Fault(
                "rounds_needed",
                f"These rules rank by {MEASURES[measure]}, which a sheet that does not say who "
                "played whom cannot tell. Choose rules that rank by points.",
            )
        return tuple(_card(entrant, own) for entrant, own in self._rows.items())

    def beside_games(
        self, facts: Facts, played: Collection[int]
    ) -> Iterator[tuple[str, int | None, int]]:
        """Points to add by hand. Whoever has no seat in a round gets an absence's already."""
        for entrant, number, row in self._each():
            absent = facts.rules_for(number).absent_points if number and number in played else 0
            yield entrant, number, _points(row) - absent


def _points(row: SheetRow) -> int:
    return row.number("ns_points") or 0


def _card(entrant: str, own: dict[int | None, SheetRow]) -> OwnCard:
    if None in own:
        return OwnCard(entrant, total=_points(own[None]))
    rounds = range(1, max(filter(None, own)) + 1)
    return OwnCard(entrant, tuple(_points(own[n]) if n in own else None for n in rounds))
