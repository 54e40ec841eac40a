"""Finding the night that is wanted, and making it from the one before if there is none yet.

Nights are made with the club locked, so two phones or a double tap make one.
"""

from collections.abc import Callable, Iterable
from datetime import date, datetime, timedelta

from sqlalchemy import exists, select

from upcard_api.clock import club_today, wall_clock
from upcard_api.models.base import db
from upcard_api.models.club import ClubRow
from upcard_api.models.event import EntrantRow, EventRow
from upcard_api.models.series import SeriesRow
from upcard_api.store.cache import peek
from upcard_api.store.carried_phones import carry_phones
from upcard_api.store.series import Series, nights_where, read_series, series_of
from upcard_api.store.transaction import Opened, Transaction, transaction
from upcard_api.store.tv import carry_tv
from upcard_engine.event.details import EditDetails
from upcard_engine.event.door.commands import ExpectRegulars, regulars
from upcard_engine.event.facts import Details
from upcard_engine.event.format import kinds_where
from upcard_engine.event.origin import repeated
from upcard_engine.event.setup import Setup
from upcard_engine.event.weekly import NIGHTS_REMEMBERED, WEEK, Night, most_pressing, playing_day
from upcard_engine.faults import Conflict

BY_ITSELF = "Upcard"
"""Who the history says made a night, when its date came round."""


def current_night(series_id: str) -> str:
    return _found(series_id, lambda series: series.current)


def coming_night(series_id: str) -> str:
    """The current night, once the series has no more to come."""
    return _found(series_id, lambda series: series.coming or series.current)


def tonight(club_id: str) -> str | None:
    """The night that the club's desk opens on."""
    zone = db.session.get_one(ClubRow, club_id).time_zone
    now, series_ids = wall_clock(zone), select(SeriesRow.id).filter_by(club_id=club_id)
    current = [current_night(each) for each in db.session.scalars(series_ids).all()]
    one_off = (
        (EventRow.club_id == club_id)
        & EventRow.series_id.is_(None)
        & EventRow.kind.in_(kinds_where(lambda each: not each.weekly))
        & EventRow.closed_at.is_(None)
        & EventRow.starts.between(str(now.date() - WEEK), str(now.date() + WEEK))
    )
    night = most_pressing(nights_where(zone, EventRow.id.in_(current) | one_off), now)
    return night.id if night else None


def next_night(last: Setup, who: str) -> str:
    """The id of the night after this one."""
    if last.format.weekly:
        raise Conflict("nights_only", "Only a night can be repeated.")
    with transaction(who, last.club.id) as club:
        if row := series_of(last.details.id):
            return _after(club, read_series(row.id), date.fromisoformat(last.details.starts[:10]))
        starts = _a_week_on(last)
        found = twin_of(club.club_id, repeated(last.details, starts))
        return found or _repeat(club, last, starts, regulars(last)).event_id


def twin_of(club_id: str, details: Details) -> str | None:
    """The club's event of that kind and name that starts at the same time."""
    twin = select(EventRow.id).filter_by(
        club_id=club_id, kind=details.kind, name=details.name, starts=details.starts
    )
    return (
        db.session.scalars(twin.order_by(EventRow.created_at)).first() if details.starts else None
    )


def _found(series_id: str, wanted: Callable[[Series], Night]) -> str:
    series = read_series(series_id)
    if (night := wanted(series)).id:
        return night.id
    with transaction(BY_ITSELF, series.row.club_id) as club:
        series = read_series(series_id)
        if (night := wanted(series)).id:
            return night.id
        if spare := series.weekly.spare(series.nights):
            club.open(spare.id).run(EditDetails({"starts": series.weekly.starts_on(night.day)}))
            return spare.id
        return _make(club, series, night.day)


def _after(club: Transaction, series: Series, day: date) -> str:
    since = max(day + timedelta(1), playing_day(series.now))
    night = next(series.weekly.played_from(series.nights, since), None)
    if night is None:
        raise Conflict("ended", "This weekly night has ended. Start it again under Every week.")
    return night.id or _make(club, series, night.day)


def _make(club: Transaction, series: Series, day: date) -> str:
    earlier = [each for each in series.nights if each.day < day] or series.nights
    last, series_id = peek(earlier[-1].id).event.setup, series.row.id
    people = [*regulars(last), *_came_lately(series_id)]
    made = _repeat(club, last, series.weekly.starts_on(day), people, series_id)
    carry_over(last, made)
    return made.event_id


def carry_over(last: Setup, made: Opened) -> None:
    """What a series' new night takes from the one before, besides its people."""
    carry_phones(made.event_id, ())
    carry_tv(last, made)
    made.setup_changed = True


def _came_lately(series_id: str) -> Iterable[str]:
    came = EntrantRow.status != "expected"
    played = exists().where(EntrantRow.event_id == EventRow.id, came).correlate(EventRow)
    nights = select(EventRow.id).where(EventRow.series_id == series_id, played)
    lately = nights.order_by(EventRow.starts.desc()).limit(NIGHTS_REMEMBERED)
    people = select(EntrantRow.id).where(EntrantRow.event_id.in_(lately), came)
    return db.session.scalars(people.distinct().order_by(EntrantRow.id))


def _repeat(
    club: Transaction, last: Setup, starts: str, people: list[str], series_id: str | None = None
) -> Opened:
    made = club.create(repeated(last.details, starts), [(1, last.rules)], series_id)
    made.run(ExpectRegulars(people))
    return made


def _a_week_on(setup: Setup) -> str:
    """After a few weeks off, the same weekday and time that is still to come."""
    if not setup.details.starts:
        return ""
    starts = datetime.fromisoformat(setup.details.starts)
    weeks = max(1, -((starts.date() - club_today(setup)).days // 7))
    return (starts + timedelta(weeks=weeks)).isoformat(timespec="minutes")
