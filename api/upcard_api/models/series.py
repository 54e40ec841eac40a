"""A night that comes every week."""

from typing import Any

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from upcard_api.models.base import Base, new_id


class SeriesRow(Base):
    """Its nights are the events that have its id as their `series_id`."""

    __tablename__ = "series"

    id: Mapped[str] = mapped_column(primary_key=True, default=lambda: new_id())
    club_id: Mapped[str] = mapped_column(ForeignKey("club.id"), index=True)
    race: Mapped[dict[str, Any] | None]
    """The settings of the race that it keeps, if any."""
