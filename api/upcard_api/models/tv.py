"""What an event's TV shows."""

from sqlalchemy.orm import Mapped

from upcard_api.models.event import InEvent


class TvRow(InEvent):
    """An event has none until its organizer first changes a setting."""

    __tablename__ = "tv"

    view: Mapped[str]
    round: Mapped[int]
    """The round whose seats are shown, or 0 to follow the scores."""
    join_qr: Mapped[bool]
    clock: Mapped[bool]
    minutes: Mapped[int]
    """The clock's length, or 0 for that of the rules."""
    ends_at: Mapped[int | None]
    """Set while the clock runs."""
    left_ms: Mapped[int | None]
    """Set while the clock is paused."""
    salt: Mapped[str]
    """Changing it changes the key in the TV's address."""
