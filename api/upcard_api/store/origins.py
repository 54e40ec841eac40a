"""Finding or making the event that a desk ran while the server did not have it."""

from dataclasses import replace
from datetime import date

from sqlalchemy import exists, select

from upcard_api.clock import wall_clock
from upcard_api.models.base import db, now
from upcard_api.models.event import EventRow
from upcard_api.models.series import SeriesRow
from upcard_api.store.cache import peek
from upcard_api.store.next_night import BY_ITSELF, carry_over, twin_of
from upcard_api.store.series import nights_where, read_series, series_of
from upcard_api.store.transaction import Opened, Transaction
from upcard_engine.event.bodies import Json
from upcard_engine.event.details import EditDetails
from upcard_engine.event.facts import Details
from upcard_engine.event.format import FORMATS
from upcard_engine.event.moving_in import id_in
from upcard_engine.event.origin import ExpectAsSeen
from upcard_engine.event.weekly import playing_day
from upcard_engine.faults import Conflict, Fault
from upcard_engine.rules.files import from_settings


def take_origin(club: Transaction, origin: Json) -> str:
    """Gives the event's id, which is another where the club has made that night meanwhile."""
    details = Details(**origin["details"])
    row = db.session.get(EventRow, details.id)
    if row and row.club_id != club.club_id:
        details = replace(details, id=id_in(club.club_id, details.id))
        row = db.session.get(EventRow, details.id)
    if row and row.club_id == club.club_id:
        return row.id
    series = db.session.get(SeriesRow, origin.get("series") or "")
    weekly = details.starts and not FORMATS[details.kind].weekly
    ours = series.id if series and weekly and series.club_id == club.club_id else None
    found = _night_on(club, ours, details) if ours else twin_of(club.club_id, details)
    opened = club.open(found) if found else _make(club, details, origin["rules"], ours)
    opened.run(ExpectAsSeen(origin["people"]))
    return opened.event_id


def own_event(club: Transaction, origin: Json) -> Opened:
    """For a night that was run with no server. It joins no other, and is made only once."""
    details = Details(**origin["details"])
    details = replace(details, id=id_in(club.club_id, details.id), code="", public_id="")
    row = db.session.get(EventRow, details.id)
    if row and row.club_id != club.club_id:
        raise Conflict("id_taken", "Another club has a night with this one's id.")
    return club.open(row.id) if row else _make(club, details, origin["rules"], None)


def _night_on(club: Transaction, series_id: str, details: Details) -> str | None:
    series, day = read_series(series_id), date.fromisoformat(details.starts[:10])
    nights = nights_where(series.time_zone, EventRow.series_id == series_id)
    if same := next((each for each in nights if each.day == day), None):
        return same.id
    spare = series.weekly.spare(nights)
    if spare and series.weekly.week_of(spare.day) <= series.weekly.week_of(day):
        club.open(spare.id).run(EditDetails({"starts": details.starts}))
        return spare.id
    return None


def _make(club: Transaction, details: Details, settings: Json, series_id: str | None) -> Opened:
    """It keeps its join code and public link where they are free."""
    namesake = db.session.get(SeriesRow, details.id)
    if namesake and namesake.club_id != club.club_id:
        # A TV's key follows from the id of its event or its series.
        raise Fault("bad_id", "That id cannot be an event's.")
    code, public_id = _if_free("code", details.code), _if_free("public_id", details.public_id)
    last = peek(read_series(series_id).nights[-1].id).event.setup if series_id else None
    details = replace(
        details, code=code, public_id=public_id, created_at=min(details.created_at, now())
    )
    made = club.create(details, [(1, from_settings(settings))], series_id)
    made.log(f"Brought in the {FORMATS[details.kind].name} from a desk's phone.")
    if last:
        carry_over(last, made)
    return made


def _if_free(column: str, value: str) -> str:
    taken = (exists().where(getattr(model, column) == value) for model in (EventRow, SeriesRow))
    return "" if any(db.session.scalar(select(each)) for each in taken) else value


def keep_its_date(opened: Opened, starts: str, acted_at: int) -> None:
    """A series moves an untouched night on to the next week, unaware that a desk has run it."""
    setup = opened.after.setup
    if not (starts and starts < setup.details.starts and series_of(opened.event_id)):
        return
    (night,) = nights_where(setup.club.time_zone, EventRow.id == opened.event_id)
    acted_on = playing_day(wall_clock(setup.club.time_zone, min(acted_at, now())))
    if not night.begun and str(acted_on) == starts[:10] != str(night.day):
        opened.run(EditDetails({"starts": starts}, by=BY_ITSELF))
