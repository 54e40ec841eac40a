from sqlalchemy.orm import Mapped, mapped_column

from upcard_api.models.event import InEvent


class ImportedNight(InEvent):
    """Marks a night that came from a hand sheet."""

    __tablename__ = "imported_night"

    sheet_hash: Mapped[str] = mapped_column(index=True)
    request_hash: Mapped[str]
    """Of the name, date and rules, which tells a double tap from a second import."""
    games_hash: Mapped[str | None]
    """Of the games without their players' names. Filled in when it is first needed."""
