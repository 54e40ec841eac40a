"""Who sits where in one row of a hand sheet, and the points that it gives them."""

from dataclasses import dataclass

from upcard_api.files.sheet_rows import SEAT_POINTS, SIDE_POINTS, SheetRow
from upcard_api.files.table import heading_key, quoted
from upcard_engine import Lineup
from upcard_engine.game import Score
from upcard_engine.names import name_key


@dataclass(frozen=True)
class Seated:
    """A row with its names in their one spelling. Partners may change places between rows."""

    row: SheetRow
    seats: dict[str, str]
    """Players by seat, clockwise."""
    teams: tuple[str, ...]

    @property
    def sides(self) -> tuple[tuple[str, ...], ...]:
        if self.teams:
            return tuple((team,) for team in self.teams)
        return Lineup(tuple(self.seats.values())).sides

    @property
    def lineup(self) -> Lineup:
        return Lineup(tuple(self.seats.values()), self.teams)

    def successors(self, final: Lineup) -> dict[str, str]:
        """For each of this row's players who was replaced, who finished the game in their seat."""
        found: dict[str, str] = {}
        for at, team in enumerate(self.teams if self.seats else ()):
            ours, theirs = self.lineup.seats[at::2], final.seats[final.teams.index(team) :: 2]
            if set(self.lineup.seats) != set(final.seats):
                found |= dict(zip(ours, theirs, strict=True))
        return {person: seat for person, seat in found.items() if person != seat}

    def player(self, role: str) -> str | None:
        text = self.row[role]
        if not text:
            return None
        known = {key: name for seat, name in self.seats.items() for key in (seat, seat[0])}
        known |= {name_key(name): name for name in self.seats.values()}
        if name_key(text) in known:
            return known[name_key(text)]
        called = [n for n in self.seats.values() if name_key(n).split()[0] == name_key(text)]
        if len(called) == 1:
            return called[0]
        if heading_key(text) in ("", "na", "none"):
            return None
        why = "could be more than one player" if called else "is not at this table"
        players = ", ".join(self.seats.values())
        raise self.row.fault("not_at_table", f"The {role}, {quoted(text)}, {why} ({players}).")

    def points(self) -> dict[str, int]:
        """The points that the row gives, by entrant. A seat's own column outranks its side's."""
        given: dict[str, int] = {}
        sides = [self.row.number(column) for column in SIDE_POINTS]
        if len(self.sides) == 3 and sides != [None, None]:
            raise self.row.fault(
                "bad_lineup",
                "Only three players are named. Name the fourth, or give each one's points "
                f"under {', '.join(f'{seat}_points' for seat in self.seats)}.",
            )
        for side, points in zip(self.sides, sides, strict=False):
            if points is not None:
                given |= dict.fromkeys(side, points)
        for column in SEAT_POINTS:
            if (points := self.row.number(column)) is not None:
                player = self.seats.get(column.removesuffix("_points"))
                if player is None or self.teams:
                    raise self.row.fault("wrong_players", f"{column} is for nobody in this game.")
                given[player] = points
        return given

    def score(self) -> Score:
        given = self.points()
        if missing := [entrant for side in self.sides for entrant in side if entrant not in given]:
            raise self.row.fault("no_points", f"The points of {' and '.join(missing)} are missing.")
        return given
