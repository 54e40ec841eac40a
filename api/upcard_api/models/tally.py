"""Players' own tally cards, as the organizer typed them."""

from typing import Any

from sqlalchemy.orm import Mapped, mapped_column

from upcard_api.models.event import InEvent


class PlayerCardRow(InEvent):
    __tablename__ = "player_card"

    entrant_id: Mapped[str] = mapped_column(primary_key=True)
    version: Mapped[int]
    points: Mapped[list[Any]]
    total: Mapped[int | None]
