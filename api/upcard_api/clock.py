"""Dates on a club's own calendar."""

from datetime import date, datetime
from zoneinfo import ZoneInfo

from upcard_engine.event.setup import Setup


def date_of(setup: Setup) -> str:
    made = datetime.fromtimestamp(setup.details.created_at / 1000, ZoneInfo(setup.club.time_zone))
    return setup.details.starts[:10] or made.date().isoformat()


def club_today(setup: Setup) -> date:
    return datetime.now(ZoneInfo(setup.club.time_zone)).date()
