"""The series that a night is one of. The public link sees this, so it holds no code."""

from typing import Annotated, TypedDict

from upcard_api.models.event import EventRow
from upcard_api.store.cache import Loaded
from upcard_api.store.series import nights_where, series_of, weekly_of


class SeriesPart(TypedDict):
    id: str
    public_id: Annotated[str, "It lasts, and leads to the current night."]
    starts: Annotated[str, "The first date, which gives the weekday and the time."]
    race: bool
    off: Annotated[bool, "This night's date is skipped, or comes after the series' end."]


def series_part(loaded: Loaded, _device: str) -> SeriesPart | None:
    setup = loaded.event.setup
    row = series_of(setup.details.id)
    if row is None:
        return None
    nights = nights_where(setup.club.time_zone, EventRow.id == setup.details.id)
    return {
        "id": row.id,
        "public_id": row.public_id,
        "starts": row.starts,
        "race": bool(row.race),
        "off": any(map(weekly_of(row).is_off, nights)),
    }
