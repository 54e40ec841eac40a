"""Reading a series and its nights, for the engine to choose among."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import Any

from sqlalchemy import exists, func, or_, select

from upcard_api.clock import wall_clock
from upcard_api.models.base import db
from upcard_api.models.club import ClubRow
from upcard_api.models.event import EntrantRow, EventRow
from upcard_api.models.play import PlanRow
from upcard_api.models.series import SeriesRow
from upcard_engine.event.facts import Details
from upcard_engine.event.setup import Setup
from upcard_engine.event.weekly import WEEK, Night, Weekly

_LISTED = EntrantRow.event_id == EventRow.id
_NIGHTS = select(
    EventRow.id,
    EventRow.starts,
    EventRow.closed_at,
    exists().where(_LISTED, EntrantRow.signed_up_on != "").label("signed_up"),
    exists().where(_LISTED, EntrantRow.status.in_(("playing", "left"))).label("checked_in"),
    exists().where(PlanRow.event_id == EventRow.id).label("seated"),
).order_by(EventRow.starts, EventRow.created_at)


@dataclass(frozen=True)
class Series:
    row: SeriesRow
    weekly: Weekly
    nights: list[Night]
    """By date: the last that was played, and all from two weeks ago on."""
    now: datetime
    time_zone: str

    @property
    def coming(self) -> Night | None:
        return self.weekly.coming(self.nights, self.now)

    @property
    def current(self) -> Night:
        return self.weekly.current(self.nights, self.now)

    def starts(self, night: Night) -> str:
        """A night that is made may have a time of its own."""
        made = db.session.get(EventRow, night.id) if night.id else None
        return made.starts if made else self.weekly.starts_on(night.day)

    @property
    def last_closed(self) -> Night | None:
        return next((each for each in reversed(self.nights) if each.closed), None)


def series_of(event_id: str) -> SeriesRow | None:
    wanted = select(SeriesRow).join(EventRow, EventRow.series_id == SeriesRow.id)
    fresh = wanted.where(EventRow.id == event_id).execution_options(populate_existing=True)
    return db.session.scalar(fresh)


def lasting(setup: Setup) -> SeriesRow | Details:
    """What has the code and the public id to give out: the event's series, or else the event."""
    return series_of(setup.details.id) or setup.details


def nights_where(time_zone: str, *conditions: Any) -> list[Night]:
    """By date."""
    return [
        Night(
            id=row.id,
            day=date.fromisoformat(row.starts[:10]),
            signed_up=row.signed_up,
            checked_in=row.checked_in,
            seated=row.seated,
            closed=wall_clock(time_zone, row.closed_at) if row.closed_at else None,
        )
        for row in db.session.execute(_NIGHTS.where(EventRow.starts != "", *conditions))
    ]


def weekly_of(row: SeriesRow) -> Weekly:
    skipped = frozenset(map(date.fromisoformat, row.skipped))
    ends = date.fromisoformat(row.ends) if row.ends else None
    return Weekly(datetime.fromisoformat(row.starts), skipped, ends)


def read_series(series_id: str) -> Series:
    row = db.session.get_one(SeriesRow, series_id, populate_existing=True)
    zone = db.session.get_one(ClubRow, row.club_id).time_zone
    now, ours = wall_clock(zone), EventRow.series_id == series_id
    latest = select(func.max(EventRow.starts)).where(ours).correlate(None)
    recent = or_(
        EventRow.starts >= (now.date() - 2 * WEEK).isoformat(),
        EventRow.starts == latest.scalar_subquery(),
        EventRow.starts == latest.where(EventRow.closed_at.is_not(None)).scalar_subquery(),
    )
    return Series(row, weekly_of(row), nights_where(zone, ours, recent), now, zone)
