"""Dates on a club's own calendar."""

from datetime import date, datetime
from zoneinfo import ZoneInfo

from upcard_engine.event.setup import Setup


def date_of(setup: Setup) -> str:
    made = wall_clock(setup.club.time_zone, setup.details.created_at)
    return setup.details.starts[:10] or made.date().isoformat()


def wall_clock(time_zone: str, at: int | None = None) -> datetime:
    """What the club's clock says now, or said `at` those milliseconds since 1970."""
    zone = ZoneInfo(time_zone)
    moment = datetime.now(zone) if at is None else datetime.fromtimestamp(at / 1000, zone)
    return moment.replace(tzinfo=None)


def club_today(setup: Setup) -> date:
    return wall_clock(setup.club.time_zone).date()
