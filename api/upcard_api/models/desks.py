"""What lets several desks work apart, and send their commands more than once."""

from sqlalchemy.orm import Mapped, mapped_column

from upcard_api.models.event import InEvent


class CommandRow(InEvent):
    """A command that has been carried out. Only the phone that made it keeps its text."""

    __tablename__ = "command"

    mark: Mapped[str] = mapped_column(primary_key=True)
    """Its id, a dot, and a digest of its outcome."""
    version: Mapped[int]


class RivalRow(InEvent):
    __tablename__ = "rival"

    id: Mapped[str] = mapped_column(primary_key=True)
    version: Mapped[int]
    by: Mapped[str]
    about: Mapped[str]
    other: Mapped[str]
    settled: Mapped[bool]
