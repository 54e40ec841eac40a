"""The series that a night is one of. The public link sees this, so it holds no code."""

from typing import Annotated, TypedDict

from upcard_api.store.cache import Loaded
from upcard_api.store.series import series_of


class SeriesPart(TypedDict):
    id: str
    public_id: Annotated[str, "It lasts, and leads to the current night."]
    starts: Annotated[str, "The first date, which gives the weekday and the time."]
    race: bool


def series_part(loaded: Loaded, _device: str) -> SeriesPart | None:
    row = series_of(loaded.event.setup.details.id)
    if row is None:
        return None
    return {"id": row.id, "public_id": row.public_id, "starts": row.starts, "race": bool(row.race)}
