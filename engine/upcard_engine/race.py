"""The season race: a series' nights added up or averaged, and the prizes at its end."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from fractions import Fraction
from itertools import count, pairwise
from typing import Annotated, Literal

from upcard_engine.faults import Conflict, Fault
from upcard_engine.money.payouts import payouts
from upcard_engine.results.standings import Line
from upcard_engine.rules.money import MAX_CENTS, Money
from upcard_engine.wording import dollars, ordinal

MAX_NIGHTS = 999
MAX_PRIZES = 20
MAX_RACES = 100

Measure = Literal["total", "average"]


@dataclass(frozen=True)
class RaceScoring:
    """How a player's nights become one figure."""

    by: Measure = "total"
    best: Annotated[int | None, "How many of a player's nights count. Null for all."] = None
    minimum: Annotated[int, "The nights that a player needs for a place."] = 1

    def __post_init__(self) -> None:
        for name, nights in (("best nights", self.best), ("nights to qualify", self.minimum)):
            if nights is not None and not 1 <= nights <= MAX_NIGHTS:
                raise Fault("bad_race", f"The number of {name} must be from 1 to {MAX_NIGHTS}.")

    @property
    def sentence(self) -> str:
        """As in: Each player's best 10 nights, added up. Play 5 to qualify."""
        how = "added up" if self.by == "total" else "averaged"
        if self.best == 1:
            rule = "Each player's best night."
        elif self.best:
            rule = f"Each player's best {self.best} nights, {how}."
        else:
            rule = f"All of each player's nights, {how}."
        return f"{rule} Play {self.minimum} to qualify." if self.minimum > 1 else rule


@dataclass(frozen=True)
class Race:
    first: Annotated[str, "A date such as `2027-01-01`. It and `last` are both in the race."]
    last: str
    scoring: RaceScoring = RaceScoring()
    prizes_cents: Annotated[tuple[int, ...], "First place first."] = ()

    def __post_init__(self) -> None:
        if self.first > self.last:
            raise Fault("bad_dates", "The race's first day comes after its last. Swap the two.")
        if len(self.prizes_cents) > MAX_PRIZES:
            raise Fault("bad_race", f"A race has at most {MAX_PRIZES} prizes.")
        for place, cents in enumerate(self.prizes_cents, 1):
            if not 0 < cents <= MAX_CENTS:
                limits = f"from $0.01 to {dollars(MAX_CENTS)}"
                raise Fault("bad_race", f"The {ordinal(place)} prize must be {limits}.")
        for place, (better, worse) in enumerate(pairwise(self.prizes_cents), 1):
            if worse > better:
                prizes = f"The {ordinal(place + 1)} prize is more than the {ordinal(place)}"
                raise Fault("bad_race", f"{prizes}. Put the largest first.")

    def covers(self, day: str) -> bool:
        return self.first <= day <= self.last

    @property
    def title(self) -> str:
        """The year, if that is what it runs for, or else its dates."""
        year = self.first[:4]
        if (self.first, self.last) == (f"{year}-01-01", f"{year}-12-31"):
            return year
        days = map(date.fromisoformat, (self.first, self.last))
        return " to ".join(f"{day:%b} {day.day}, {day.year}" for day in days)

    @property
    def prizes_sentence(self) -> str:
        places = enumerate(self.prizes_cents, 1)
        prizes = ", ".join(f"{dollars(cents)} for {ordinal(place)}" for place, cents in places)
        return prizes and f"Prizes: {prizes}."


@dataclass(frozen=True)
class Night:
    date: str
    points: Mapping[str, int]
    """By person, for those who played."""
    over: bool = True
    """Until then it does not count, since half a night would pull an average down."""


@dataclass(frozen=True)
class RaceScore:
    date: str
    points: int
    dropped: Annotated[bool, "It is not among the player's best nights."]


@dataclass(frozen=True)
class RaceLine:
    person: str
    rank: Annotated[int | None, "Null for someone who has not qualified."]
    shared: bool
    figure: Annotated[str, "The total or the average, as it is shown."]
    played: Annotated[int, "How many nights, those dropped included."]
    dropped: int
    needs: Annotated[int, "How many more nights they must play to qualify."]
    prize_cents: Annotated[int, "Until the race is over, what this place would win."]
    scores: Annotated[tuple[RaceScore, ...], "Empty where they are private."]


@dataclass(frozen=True)
class RaceResult:
    lines: Annotated[tuple[RaceLine, ...], "Best first, and those who have qualified first."]
    nights: Annotated[int, "How many have counted."]
    waiting: Annotated[tuple[str, ...], "The dates of nights that will count once they are over."]
    over: bool
    leftover_cents: Annotated[int, "From rounding shares, and from places that nobody holds."]

    def with_nights_of(self, people: Container[str]) -> "RaceResult":
        """Everyone else keeps their place, but not the record of when they played and how."""
        lines = (each if each.person in people else replace(each, scores=()) for each in self.lines)
        return replace(self, lines=tuple(lines))


def with_race(races: Iterable[Race], race: Race, replaces: str = "") -> list[Race]:
    """Oldest first, less the one that began on `replaces`. No day is in two races."""
    others = [each for each in races if each.first != replaces and each != race]
    for other in others:
        if other.covers(race.first) or race.covers(other.first):
            message = f"These dates overlap another race ({other.title}). Change one of the two."
            raise Conflict("races_overlap", message)
    if len(others) >= MAX_RACES:
        raise Fault("too_many_races", f"A series keeps at most {MAX_RACES} races.")
    return sorted([*others, race], key=lambda each: each.first)


def race_on(races: Sequence[Race], day: str) -> Race | None:
    """The latest to have begun by that day, so a result stays up until the next race starts."""
    return next((each for each in reversed(races) if each.first <= day), next(iter(races), None))


def result_of(race: Race, nights: Iterable[Night], today: str) -> RaceResult:
    """Equal figures share a place and its prizes. Nothing else breaks a tie."""
    within = sorted((each for each in nights if race.covers(each.date)), key=lambda n: n.date)
    finished = [night for night in within if night.over]
    waiting = tuple(night.date for night in within if not night.over)
    scores = _scores(race.scoring, finished)
    figures = {person: _figure(race.scoring, own) for person, own in scores.items()}
    needs = {person: max(0, race.scoring.minimum - len(own)) for person, own in scores.items()}
    order = sorted(scores, key=lambda person: (needs[person] > 0, -figures[person], person))

    qualified = [figures[person] for person in order if not needs[person]]
    holders = Counter(qualified)
    places = {
        person: Line(person, qualified.index(figure) + 1, holders[figure] > 1)
        for person, figure in zip(order, qualified, strict=False)
    }
    won = _prizes(race.prizes_cents, list(places.values()))
    shown = _written(set(figures.values()), race.scoring.by)
    lines = tuple(
        RaceLine(
            person,
            rank=places[person].rank if person in places else None,
            shared=person in places and places[person].shared,
            figure=shown[figures[person]],
            played=len(scores[person]),
            dropped=sum(score.dropped for score in scores[person]),
            needs=needs[person],
            prize_cents=won.get(person, 0),
            scores=scores[person],
        )
        for person in order
    )
    # Prizes are handed out on the last night, so the result does not wait for midnight.
    ended = today > race.last or any(night.date == race.last for night in finished)
    leftover = sum(race.prizes_cents) - sum(won.values())
    return RaceResult(lines, len(finished), waiting, ended and not waiting, leftover)


def _scores(scoring: RaceScoring, nights: Iterable[Night]) -> dict[str, tuple[RaceScore, ...]]:
    """Of two equal nights with room for one, the earlier stays."""
    played: defaultdict[str, list[tuple[str, int]]] = defaultdict(list)
    for night in nights:
        for person, points in night.points.items():
            played[person].append((night.date, points))

    def marked(own: Sequence[tuple[str, int]]) -> tuple[RaceScore, ...]:
        kept = set(sorted(range(len(own)), key=lambda at: -own[at][1])[: scoring.best])
        return tuple(RaceScore(day, points, at not in kept) for at, (day, points) in enumerate(own))

    return {person: marked(own) for person, own in played.items()}


def _figure(scoring: RaceScoring, scores: Iterable[RaceScore]) -> Fraction:
    kept = [score.points for score in scores if not score.dropped]
    return Fraction(sum(kept), len(kept) if scoring.by == "average" else 1)


def _written(figures: set[Fraction], by: Measure) -> dict[Fraction, str]:
    """Averages get as many decimals as it takes for different ones to look different."""

    def written(figure: Fraction, digits: int) -> str:
        whole, part = divmod(int(abs(figure) * 10**digits + Fraction(1, 2)), 10**digits)
        sign = "-" if figure < 0 else ""
        return f"{sign}{whole}.{part:0{digits}}" if digits else f"{sign}{whole}"

    tries = ({each: written(each, n) for each in figures} for n in count(int(by == "average")))
    return next(shown for shown in tries if len(set(shown.values())) == len(figures))


def _prizes(prizes_cents: tuple[int, ...], lines: Sequence[Line]) -> dict[str, int]:
    """Paid as a night pays set prizes, from a fund that is sure to cover them."""
    if not prizes_cents:
        return {}
    money = Money(
        buy_in_cents=prizes_cents[0], host_percent=0, last_place_cents=0, places_cents=prizes_cents
    )
    return payouts(money, lines, players=len(prizes_cents)).envelopes
