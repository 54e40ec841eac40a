"""What an organizer does to a series. Each change has the club locked."""

from dataclasses import replace
from datetime import date, datetime, time

from sqlalchemy import select, update

from upcard_api.models.base import db, new_id
from upcard_api.models.event import EventRow, new_code
from upcard_api.models.series import SeriesRow
from upcard_api.store.carried_phones import carry_phones, nights_since
from upcard_api.store.series import read_series, series_of
from upcard_api.store.transaction import Opened, Transaction
from upcard_engine.event.details import ChangeCode, EditDetails
from upcard_engine.event.weekly import WEEK, MakeWeekly, playing_day
from upcard_engine.faults import Conflict, Fault

SKIPS_AHEAD = 53 * WEEK


def begin_series(club: Transaction, night: Opened) -> SeriesRow:
    """The night's code and link, which may be in print, become the lasting ones."""
    was = night.after.setup.details
    night.run(MakeWeekly(new_code(), new_id(16)))
    row = SeriesRow(
        id=was.id, club_id=club.club_id, code=was.code, public_id=was.public_id, starts=was.starts
    )
    db.session.add(row)
    db.session.get_one(EventRow, was.id).series_id = row.id
    db.session.flush()
    return row


def gather_look_alikes(club: Transaction, night: Opened, row: SeriesRow) -> None:
    """The club's other nights of that name and weekday join, with their regulars and phones."""
    details, weekday = night.after.setup.details, datetime.fromisoformat(row.starts).weekday()
    alike = select(EventRow).filter_by(
        club_id=club.club_id, kind=details.kind, name=details.name, series_id=None
    )
    for each in db.session.scalars(alike.where(EventRow.starts != "")).all():
        if datetime.fromisoformat(each.starts).weekday() == weekday:
            each.series_id = row.id
    db.session.flush()
    for opened in map(club.open, nights_since(night.event_id)):
        if not opened.setup.details.closed_at:
            carry_phones(opened.event_id, opened.after.setup.entrants)
            opened.setup_changed = True
    club.club_changed()


def move_series(club: Transaction, night: Opened, row: SeriesRow, weekday: int, at: time) -> None:
    """Nights to come move too, unless they have begun or were given a date of their own."""
    series = read_series(row.id)
    was, today = series.weekly, playing_day(series.now)
    if (weekday, at) == (was.starts.weekday(), was.starts.time()):
        return
    a_day_like_it = date.fromordinal(weekday + 1)
    first = replace(was, starts=datetime.combine(a_day_like_it, at)).week_of(was.starts.date())
    weekly = replace(was, starts=datetime.combine(first, at))
    row.starts = weekly.starts_on(first)
    row.skipped = sorted({str(weekly.week_of(day) if day >= today else day) for day in was.skipped})
    free_from = today
    for each in series.nights:
        if each.day >= today and not each.begun and each.day == was.week_of(each.day):
            day = weekly.week_of(each.day)
            day += WEEK * (day < free_from)
            club.open(each.id).run(EditDetails({"starts": weekly.starts_on(day)}))
            free_from = day + WEEK
    night.log(f"Changed the weekly night to {first:%A}s at {at.hour % 12 or 12}:{at:%M %p}.")
    club.club_changed()


def skip(club: Transaction, night: Opened, row: SeriesRow, day: date, skipped: bool) -> None:
    if (str(day) in row.skipped) == skipped:
        return
    series, words = read_series(row.id), f"{day:%B} {day.day}"
    today = playing_day(series.now)
    made = [each for each in series.nights if each.day == day]
    if skipped and not (
        today <= day <= max(today, series.weekly.starts.date()) + SKIPS_AHEAD
        and (made or day == next(series.weekly.usual_dates(day), None))
    ):
        raise Fault("no_such_date", "That is not one of the coming year's dates.")
    if skipped and any(each.begun for each in made):
        raise Conflict("begun", f"People are checked in for {words}, so it cannot be skipped.")
    row.skipped = sorted({*row.skipped} ^ {str(day)})
    night.log(f"Skipped {words}." if skipped else f"Put {words} back.")
    club.club_changed()


def end_series(club: Transaction, night: Opened, row: SeriesRow, ended: bool) -> None:
    """Today's night is still played. The nights and any race stay on record."""
    if bool(row.ends) != ended:
        row.ends = str(playing_day(read_series(row.id).now)) if ended else None
        night.log("Ended the weekly night." if ended else "Started the weekly night again.")
        club.club_changed()


def change_join_code(club: Transaction, event_id: str) -> None:
    """In a series each night's own code changes too, since any of them leads to the next."""
    if row := series_of(event_id):
        row.code = new_code()
        others = select(EventRow.id).where(EventRow.series_id == row.id, EventRow.id != event_id)
        for each in db.session.scalars(others).all():
            fresh = {"code": new_code(), "setup_tag": new_id()}
            db.session.execute(update(EventRow).filter_by(id=each).values(fresh))
    club.open(event_id).run(ChangeCode(new_code()))


def night_deleted(row: SeriesRow, starts: str) -> None:
    """Its week is skipped, or the night would be made again. A series goes with its only night."""
    series = read_series(row.id)
    week = series.weekly.week_of(date.fromisoformat(starts[:10]))
    if not series.nights:
        db.session.delete(row)
    elif all(series.weekly.week_of(each.day) != week for each in series.nights):
        row.skipped = sorted({*row.skipped, str(week)})
