"""A night that comes every week, and the organizers who play in it."""

from typing import Any

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from upcard_api.models.base import Base


class SeriesRow(Base):
    """Its nights are the events that have its id as their `series_id`."""

    __tablename__ = "series"

    id: Mapped[str] = mapped_column(primary_key=True)
    """With the code and the public id, it comes from the night that began the series."""
    club_id: Mapped[str] = mapped_column(ForeignKey("club.id"), index=True)
    code: Mapped[str] = mapped_column(unique=True)
    public_id: Mapped[str] = mapped_column(unique=True)
    starts: Mapped[str]
    """The first date and its time, on the club's wall clock."""
    skipped: Mapped[list[Any]] = mapped_column(default=list)
    ends: Mapped[str | None]
    """No night falls after this date."""
    race: Mapped[dict[str, Any] | None]
    """The settings of the race that it keeps, if any."""


class OrganizerPlayer(Base):
    """Which of the club's people an organizer is."""

    __tablename__ = "organizer_player"

    organizer_id: Mapped[str] = mapped_column(
        ForeignKey("organizer.id", ondelete="CASCADE"), primary_key=True
    )
    person_id: Mapped[str | None] = mapped_column(ForeignKey("person.id"))
    """None once they have said that they do not play."""
