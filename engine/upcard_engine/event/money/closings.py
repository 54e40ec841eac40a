"""Closings: an event's standings and payouts as they were frozen."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace

from upcard_engine.event.bodies import Json, renamed
from upcard_engine.event.derived import derived
from upcard_engine.event.money.facts import Reopening, StoredClosing
from upcard_engine.event.setup import Setup
from upcard_engine.money.extras import Taking
from upcard_engine.money.gifts import WonGift
from upcard_engine.money.payouts import Prize
from upcard_engine.money.prizes import Amount, Price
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
class Settlement:
    """Buy-ins, cup and extras equal host, leftover and prizes, once every name has been drawn."""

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
    advance_cents: int = field(default=0, kw_only=True)
    prices: tuple[Price, ...] = field(default=(), kw_only=True)
    """How many of `buy_ins` were at each price. Empty where all were `buy_in_cents`."""
    extras: tuple[Taking, ...] = field(default=(), kw_only=True)
    gifts: tuple[WonGift, ...] = field(default=(), kw_only=True)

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
    def buy_ins_cents(self) -> int:
        prices = self.prices or [Price(self.buy_in_cents, self.buy_ins)]
        return sum(each.cents * each.count for each in prices)

    @property
    def total_cents(self) -> int:
        """All that comes in, and so all that goes out."""
        return self.buy_ins_cents + self.cup_cents + sum(each.cents for each in self.extras)

    def place_of(self, entrant: str) -> Place | None:
        return next((line for line in self.lines if line.entrant == entrant), None)


@dataclass(frozen=True)
class Reopened:
    at: int
    by: str
    reason: str


@dataclass(frozen=True)
class Closing(Settlement):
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


_ADDED_LATER: Json = {"advance_cents": 0, "prices": [], "extras": [], "gifts": []}


def write_settlement(settlement: Settlement) -> Json:
    """A field that was added later is left out until it is used, so that no tag changes."""
    body = {k: list(v) if isinstance(v, tuple) else v for k, v in asdict(settlement).items()}
    for prize in body["prizes"]:
        if not prize["name"]:
            del prize["name"]
    return {name: value for name, value in body.items() if value or name not in _ADDED_LATER}


def filled_in(body: Json) -> Json:
    """A written settlement, with all that was left out of it."""
    return _ADDED_LATER | body | {"prizes": [{"name": ""} | prize for prize in body["prizes"]]}


def read_closing(row: StoredClosing, number: int, aliases: Mapping[str, str]) -> Closing:
    body = filled_in(renamed(row.outcome, aliases))
    body = body | {
        "lines": tuple(Place(**line) for line in body["lines"]),
        "adjustments": tuple(body["adjustments"]),
        "host": Amount(**body["host"]),
        "leftover": Amount(**body["leftover"]),
        "prizes": tuple(Prize(**prize) for prize in body["prizes"]),
        "prices": tuple(Price(**price) for price in body["prices"]),
        "extras": tuple(Taking(**extra) for extra in body["extras"]),
        "gifts": tuple(WonGift(**gift) for gift in body["gifts"]),
    }
    stored = {name: getattr(row, name) for name in ("id", "at", "by", "preview", "version")}
    return Closing(**body, **stored, number=number)


@derived
def closings(setup: Setup) -> Sequence[Closing]:
    """Oldest first, with those that were replaced or reopened."""
    rows = setup.all(StoredClosing)
    reopenings = setup.all(Reopening)
    reopened = {row.closing_id: Reopened(row.at, row.by, row.reason) for row in reopenings}
    return [
        replace(read_closing(row, number, setup.aliases), reopened=reopened.get(row.id))
        for number, row in enumerate(rows, 1)
    ]


def latest_closing(setup: Setup) -> Closing | None:
    """The one in force. A reopened event has none."""
    found = closings(setup)
    return found[-1] if found and not found[-1].reopened else None


def is_imported(setup: Setup) -> bool:
    """A night from a hand sheet is over without a closing, and its money was never recorded."""
    return setup.details.closed_at is not None and not closings(setup)


def can_be_cut_short(setup: Setup) -> bool:
    """Whether a closing may count only the first rounds. A bracket needs them all."""
    return setup.format.unranked_from is None


def places_of(
    lines: Sequence[Line], earlier: Sequence[Line], ranked_by: Metric
) -> tuple[Place, ...]:
    was = {line.entrant: line.rank for line in earlier}
    return tuple(
        Place(
            line.entrant,
            line.rank,
            line.shared,
            was.get(line.entrant, line.rank) - line.rank,
            line.points,
            line.points_against,
            line.games,
            line.games_won,
            line.settled_by,
            figure_of(line, ranked_by),
        )
        for line in lines
    )
