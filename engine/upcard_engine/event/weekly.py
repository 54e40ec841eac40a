"""A night that comes every week: its dates, and which of its nights is the one to show."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from heapq import merge
from itertools import count

from upcard_engine.event.change import Change, Command
from upcard_engine.faults import Conflict, Fault

WEEK = timedelta(weeks=1)
MORNING = timedelta(hours=5)
"""A night that runs past midnight belongs to the day before until this hour."""
NIGHTS_REMEMBERED = 6
"""Someone who came to any of this many nights, counting back, is a regular."""


@dataclass(frozen=True)
class MakeWeekly(Command[None]):
    """The night hands its code and link to the series, and takes these in their place."""

    code: str
    public_id: str

    def carry_out(self, change: Change) -> None:
        if change.setup.format.pairs:
            raise Conflict("nights_only", "Only a night of single players can be weekly.")
        if not change.details.starts:
            raise Fault("no_date", "A weekly night needs its date and time.")
        change.put(replace(change.details, code=self.code, public_id=self.public_id))
        change.log("Made it a weekly night.")


def playing_day(at: datetime) -> date:
    return (at - MORNING).date()


@dataclass(frozen=True, kw_only=True)
class Night:
    id: str
    day: date
    signed_up: bool = False
    checked_in: bool = False
    seated: bool = False
    closed: datetime | None = None
    """On the club's wall clock, as is every time here."""

    @property
    def begun(self) -> bool:
        return self.checked_in or self.seated or self.closed is not None

    def is_on(self, now: datetime) -> bool:
        """Its day has come, or its door has opened early."""
        return self.day <= now.date() or self.begun

    def is_past(self, now: datetime) -> bool:
        return self.closed is not None or self.day < playing_day(now)

    def awaits_closing(self, now: datetime) -> bool:
        return self.seated and self.closed is None and self.is_past(now)

    def lingers(self, now: datetime) -> bool:
        """It waits up to a week to be closed, and then shows its results until morning."""
        if self.closed:
            return playing_day(self.closed) >= playing_day(now)
        return self.seated and playing_day(now) - self.day < WEEK


@dataclass(frozen=True)
class Weekly:
    starts: datetime
    """The first date, which gives the weekday and the time."""
    skipped: Collection[date] = ()
    ends: date | None = None

    def week_of(self, day: date) -> date:
        """The usual date that is nearest, so that a night moved by a day still fills its week."""
        return day + timedelta((self.starts.weekday() - day.weekday() + 3) % 7 - 3)

    def usual_dates(self, since: date) -> Iterator[date]:
        """With those that are skipped."""
        passed = max(0, -((self.starts.date() - since).days // 7))
        for weeks in count(passed):
            day = self.starts.date() + weeks * WEEK
            if self.ends and day > self.ends:
                return
            yield day

    def starts_on(self, day: date) -> str:
        return datetime.combine(day, self.starts.time()).isoformat(timespec="minutes")

    def is_off(self, night: Night) -> bool:
        """A night that people have come to is played, whatever the calendar says."""
        ended = self.ends is not None and night.day > self.ends
        return not night.begun and (ended or night.day in self.skipped)

    def calendar(self, nights: Sequence[Night], since: date) -> Iterator[Night]:
        """Every date from then on, skipped or not. One whose night is not made yet has no id."""
        made = [each for each in nights if not self.is_off(each) or each.day in self.skipped]
        weeks = {self.week_of(each.day) for each in made if not self.is_off(each)}
        taken = weeks | {each.day for each in made}
        free = (Night(id="", day=day) for day in self.usual_dates(since) if day not in taken)
        return merge((each for each in made if each.day >= since), free, key=lambda n: n.day)

    def played_from(self, nights: Sequence[Night], since: date) -> Iterator[Night]:
        return (each for each in self.calendar(nights, since) if not self.is_off(each))

    def coming(self, nights: Sequence[Night], now: datetime) -> Night | None:
        """The next to be played, which may be tonight's."""
        return next((n for n in self.played_from(nights, playing_day(now)) if not n.closed), None)

    def current(self, nights: Sequence[Night], now: datetime) -> Night:
        """Where the lasting code leads. `nights` is in order of date, and never empty."""
        coming = self.coming(nights, now)
        if coming and coming.is_on(now):
            return coming
        played = [each for each in nights if each.begun and each.is_past(now)]
        if played and (coming is None or played[-1].lingers(now)):
            return played[-1]
        return coming or nights[-1]

    def moves_to(self, nights: Sequence[Night], shown: Night | None, now: datetime) -> Night | None:
        """Where a phone goes from the night that it shows, which is None if that was deleted."""
        current = self.current(nights, now)
        if shown is None:
            return current
        if shown.id == current.id:
            return None
        if shown.begun:
            return current if current.is_on(now) and current.day >= shown.day else None
        # One that waits for next week has no use for last week's results.
        waiting = not (self.is_off(shown) or shown.is_past(now))
        return None if waiting and current.is_past(now) else current

    def spare(self, nights: Sequence[Night]) -> Night | None:
        """A night that nobody has touched takes the coming date, so that none is left empty."""
        last = nights[-1]
        return None if last.begun or last.signed_up else last


def most_pressing(nights: Sequence[Night], now: datetime) -> Night | None:
    """Of a club's nights: today's, else one just played, else the next to come."""
    today = playing_day(now)

    def rank(night: Night) -> tuple[int, bool, int]:
        todays = today <= night.day <= now.date()
        kind = 0 if todays else 1 if night.is_past(now) or night.begun else 2
        return kind, night.closed is not None, abs((night.day - today).days)

    return min((n for n in nights if not n.is_past(now) or n.lingers(now)), key=rank, default=None)
