"""What the organizer has asked of a night's seating."""

from typing import Any

from sqlalchemy.orm import Mapped, mapped_column

from upcard_api.models.event import InEvent


class SeatingRow(InEvent):
    __tablename__ = "seating"

    version: Mapped[int] = mapped_column(primary_key=True)
    token: Mapped[str]
    wishes: Mapped[dict[str, Any]]
    dropped: Mapped[list[Any]]
