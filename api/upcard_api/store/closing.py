"""Closings: an event's standings and payouts as they were frozen."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace

from upcard_api.models.money import ClosingRow, Reopening
from upcard_api.store.formats import Json, renamed
from upcard_api.store.setup import Setup, rows_of
from upcard_engine.money.payouts import Prize
from upcard_engine.money.prizes import Amount
from upcard_engine.results.standings import Line
from upcard_engine.rules.settings import Metric


@dataclass(frozen=True)
class Place:
    """One line of the final standings."""

    entrant: str
    rank: int
    shared: bool
    move: int
    points: int
    points_against: int
    games: int
    games_won: int
    settled_by: str | None
    figure: str
    """What ranks the field. Empty where that is points or games won."""


@dataclass(frozen=True)
class Outcome:
    """Buy-ins and cup equal host, leftover and prizes, once the fishbowl has been drawn."""

    rounds: int
    """The last round that counts."""
    ranked_by: str
    lines: tuple[Place, ...]
    by_round: Mapping[str, Sequence[int | None]]
    """At a night, each player's points in each round that counts. None where they had none."""
    adjustments: tuple[Json, ...]
    games_unsettled: int
    """Games in the counted rounds with no score that counts."""
    games_left_out: int
    """Games with a score in later rounds."""
    buy_ins: int
    buy_in_cents: int
    cup_cents: int
    cup_counted: bool
    cup_note: str
    host: Amount
    leftover: Amount
    prizes: tuple[Prize, ...]

    @property
    def drawn(self) -> tuple[str, ...]:
        return tuple(prize.entrant for prize in self.prizes if prize.kind == "fishbowl")

    @property
    def winnings(self) -> Mapping[str, int]:
        """Each winner's total in cents."""
        totals: Counter[str] = Counter()
        for prize in self.prizes:
            totals[prize.entrant] += prize.cents
        return dict(totals)

    @property
    def raised_cents(self) -> int:
        return self.host.cents + self.leftover.cents

    @property
    def total_cents(self) -> int:
        """All that comes in, and so all that goes out."""
        return self.buy_ins * self.buy_in_cents + self.cup_cents

    def place_of(self, entrant: str) -> Place | None:
        return next((line for line in self.lines if line.entrant == entrant), None)


@dataclass(frozen=True)
class Reopened:
    at: int
    by: str
    reason: str


@dataclass(frozen=True)
class Closing(Outcome):
    id: str
    number: int
    """1 for the first closing."""
    at: int
    by: str
    preview: str
    version: int
    gone: Sequence[str] | None = None
    """Who had gone home. A closing in format 0001 does not say."""
    draws: Sequence[str] = ()
    """Those that had not been set aside. Nor does a closing in format 0001 say this."""
    reopened: Reopened | None = None


def figure_of(line: Line, ranked_by: Metric) -> str:
    if ranked_by == "average":
        return f"{line.points / (len(line.rounds) or 1):.2f}"
    if ranked_by == "difference":
        return f"{line.points - line.points_against:+}"
    shown = ranked_by in ("matches_won", "points_against", "loners_made")
    return str(getattr(line, ranked_by)) if shown else ""


def write_outcome(outcome: Outcome) -> Json:
    return {k: list(v) if isinstance(v, tuple) else v for k, v in asdict(outcome).items()}


def read_closing(row: ClosingRow, number: int, aliases: Mapping[str, str]) -> Closing:
    body = renamed(row.outcome, aliases)
    body = body | {
        "lines": tuple(Place(**line) for line in body["lines"]),
        "adjustments": tuple(body["adjustments"]),
        "host": Amount(**body["host"]),
        "leftover": Amount(**body["leftover"]),
        "prizes": tuple(Prize(**prize) for prize in body["prizes"]),
    }
    stored = {name: getattr(row, name) for name in ("id", "at", "by", "preview", "version")}
    return Closing(**body, **stored, number=number)


def _load(setup: Setup) -> Sequence[Closing]:
    rows = rows_of(ClosingRow, setup.event.id, ClosingRow.version)
    reopenings = rows_of(Reopening, setup.event.id) if rows else []
    reopened = {row.closing_id: Reopened(row.at, row.by, row.reason) for row in reopenings}
    return [
        replace(read_closing(row, number, setup.aliases), reopened=reopened.get(row.id))
        for number, row in enumerate(rows, 1)
    ]


def closings(setup: Setup) -> Sequence[Closing]:
    """Oldest first, with those that were replaced or reopened."""
    return setup.extra(_load)


def latest_closing(setup: Setup) -> Closing | None:
    """The one in force. A reopened event has none."""
    found = closings(setup)
    return found[-1] if found and not found[-1].reopened else None


def is_imported(setup: Setup) -> bool:
    """A night from a hand sheet is over without a closing, and its money was never recorded."""
    return setup.event.closed_at is not None and not closings(setup)
