"""An event, who is in it, and the phones that follow it."""

import secrets
from typing import Any

from sqlalchemy import ForeignKey, UniqueConstraint, false
from sqlalchemy.orm import Mapped, mapped_column

from upcard_api.models.base import Base, new_id, now


def new_code() -> str:
    """Six characters, with none that is misread as another across a room."""
    return "".join(secrets.choice("ACDEFHJKMNPQRTWXY34679") for _ in range(6))


class Event(Base):
    __tablename__ = "event"

    id: Mapped[str] = mapped_column(primary_key=True, default=lambda: new_id())
    club_id: Mapped[str] = mapped_column(ForeignKey("club.id"), index=True)
    kind: Mapped[str] = mapped_column(default="night")
    """`night` or `season`."""
    name: Mapped[str]
    place: Mapped[str] = mapped_column(default="")
    contact: Mapped[str] = mapped_column(default="")
    starts: Mapped[str] = mapped_column(default="")
    """`2026-03-05T19:00` on the club's wall clock, or empty."""
    rounds: Mapped[int] = mapped_column(default=8)
    """Rounds of a night, weeks of a season."""
    cap: Mapped[int] = mapped_column(default=36)
    """How many seats a night has. Later arrivals wait."""
    sign_ups: Mapped[bool] = mapped_column(default=True)
    """The public page takes names until the night is seated."""
    walk_ins: Mapped[bool] = mapped_column(default=False)
    """Anyone with the join code may add their own name."""
    code: Mapped[str] = mapped_column(unique=True, default=new_code)
    public_id: Mapped[str] = mapped_column(unique=True, default=lambda: new_id(16))
    created_at: Mapped[int] = mapped_column(default=now)
    closed_at: Mapped[int | None]
    """When it was last closed. Phones keep their cards for 30 days after this."""
    version: Mapped[int] = mapped_column(default=0)
    """Goes up with every change. Raising it is also how a writer locks the event."""
    setup_tag: Mapped[str] = mapped_column(default=lambda: new_id())
    """New with every change other than a card or a ruling."""


class EventRow(Base):
    """A row that belongs to one event, and goes when it does."""

    __abstract__ = True

    event_id: Mapped[str] = mapped_column(
        ForeignKey("event.id", ondelete="CASCADE"), primary_key=True, sort_order=-1
    )


class Entrant(EventRow):
    """One person at a night, under that person's id, or one team in a season."""

    __tablename__ = "entrant"

    id: Mapped[str] = mapped_column(primary_key=True, default=lambda: new_id())
    position: Mapped[int]
    status: Mapped[str] = mapped_column(default="playing")
    """`playing` or `left`, who are ranked; `expected` or `waiting`, who are not in yet."""
    signed_up_on: Mapped[str] = mapped_column(default="")
    """The phone that signed this person up, which may also cancel."""
    reserved: Mapped[bool] = mapped_column(default=False)
    """A seat is held while they are `expected`. Last week's regulars have none held."""
    team_name: Mapped[str] = mapped_column(default="")
    members: Mapped[list[Any]] = mapped_column(default=list)
    """A team's people."""
    left_unplayed: Mapped[bool] = mapped_column(default=False, server_default=false())
    """They were dropped before any game of theirs had begun, so are not ranked without a score."""


class Device(EventRow):
    """A phone's claim to a name."""

    __tablename__ = "device"
    __table_args__ = (UniqueConstraint("phone", "event_id", "person_id"),)

    id: Mapped[str] = mapped_column(primary_key=True, default=lambda: new_id())
    phone: Mapped[str]
    """The id in the phone's signed cookie."""
    person_id: Mapped[str] = mapped_column(ForeignKey("person.id"))
    current: Mapped[bool] = mapped_column(default=True)
    """False once the phone has picked another name. Its unsent cards are still taken."""
    revoked: Mapped[bool] = mapped_column(default=False)
    revoked_by_ban: Mapped[bool] = mapped_column(default=False, server_default=false())
    """Lifting the ban lets this phone back in."""
    accepted: Mapped[bool] = mapped_column(default=True)
    """False for a second claim on a name, until the organizer has seen it."""
    joined_at: Mapped[int] = mapped_column(default=now)
    plan_tag: Mapped[str] = mapped_column(default="")
    """The seating that the phone last said it holds."""


class History(EventRow):
    __tablename__ = "history"

    id: Mapped[str] = mapped_column(primary_key=True, default=lambda: new_id())
    version: Mapped[int]
    position: Mapped[int]
    at: Mapped[int] = mapped_column(default=now)
    who: Mapped[str]
    text: Mapped[str]
    """People appear as `{id}`, here and in `who`, so that a changed or erased name follows."""
