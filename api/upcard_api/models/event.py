"""An event, who is in it, and the phones that follow it."""

import secrets
from typing import Any, NamedTuple

from sqlalchemy import ForeignKey, UniqueConstraint, false
from sqlalchemy.orm import Mapped, mapped_column, relationship

from upcard_api.models.base import Base, new_id, now
from upcard_api.models.club import ClubRow
from upcard_api.models.series import SeriesRow
from upcard_engine.event.details import join_code
from upcard_engine.event.format import NIGHT


def new_code() -> str:
    return join_code(secrets.SystemRandom())


class EventRow(Base):
    __tablename__ = "event"

    id: Mapped[str] = mapped_column(primary_key=True, default=lambda: new_id())
    club_id: Mapped[str] = mapped_column(ForeignKey("club.id"), index=True)
    kind: Mapped[str] = mapped_column(default=NIGHT.name)
    play: Mapped[dict[str, Any]] = mapped_column(default=dict, server_default="{}")
    name: Mapped[str]
    place: Mapped[str] = mapped_column(default="")
    contact: Mapped[str] = mapped_column(default="")
    starts: Mapped[str] = mapped_column(default="")
    rounds: Mapped[int] = mapped_column(default=8)
    cap: Mapped[int] = mapped_column(default=36)
    sign_ups: Mapped[bool] = mapped_column(default=True)
    walk_ins: Mapped[bool] = mapped_column(default=False)
    numbered_cards: Mapped[bool] = mapped_column(default=False, server_default=false())
    series_id: Mapped[str | None] = mapped_column(index=True)
    code: Mapped[str] = mapped_column(unique=True, default=new_code)
    public_id: Mapped[str] = mapped_column(unique=True, default=lambda: new_id(16))
    created_at: Mapped[int] = mapped_column(default=now)
    closed_at: Mapped[int | None]
    """When it was last closed. Phones keep their cards for 30 days after this."""
    version: Mapped[int] = mapped_column(default=0)
    """Goes up with every change. Raising it is also how a writer locks the event."""
    setup_tag: Mapped[str] = mapped_column(default=lambda: new_id())
    """New with every change other than a card or a ruling."""
    series: Mapped[SeriesRow | None] = relationship(
        primaryjoin="foreign(EventRow.series_id) == SeriesRow.id", viewonly=True
    )


class Head(NamedTuple):
    """Tells whether an event that a process holds is still as it is stored."""

    club_id: str
    epoch: str
    people_tag: str
    setup_tag: str
    version: int

    @property
    def tags(self) -> tuple[str, ...]:
        """These stay the same while only cards and rulings are added."""
        return self.epoch, self.people_tag, self.setup_tag


HEAD_COLUMNS = (
    EventRow.club_id,
    ClubRow.epoch,
    ClubRow.people_tag,
    EventRow.setup_tag,
    EventRow.version,
)


class InEvent(Base):
    """A row that belongs to one event, and goes when it does."""

    __abstract__ = True

    event_id: Mapped[str] = mapped_column(
        ForeignKey("event.id", ondelete="CASCADE"), primary_key=True, sort_order=-1
    )


class EntrantRow(InEvent):
    """One person at a night, under that person's id, or one team in a season."""

    __tablename__ = "entrant"

    id: Mapped[str] = mapped_column(primary_key=True, index=True)
    position: Mapped[int]
    status: Mapped[str] = mapped_column(default="playing")
    signed_up_on: Mapped[str] = mapped_column(default="")
    reserved: Mapped[bool] = mapped_column(default=False)
    team_name: Mapped[str] = mapped_column(default="")
    members: Mapped[list[Any]] = mapped_column(default=list)
    left_unplayed: Mapped[bool] = mapped_column(default=False, server_default=false())
    number: Mapped[int | None]
    pool: Mapped[int] = mapped_column(default=0, server_default="0")


class Device(InEvent):
    """A phone's claim to a name."""

    __tablename__ = "device"
    __table_args__ = (UniqueConstraint("phone", "event_id", "person_id"),)

    id: Mapped[str] = mapped_column(primary_key=True, default=lambda: new_id())
    phone: Mapped[str]
    """The id in the phone's signed cookie."""
    person_id: Mapped[str] = mapped_column(ForeignKey("person.id"), index=True)
    current: Mapped[bool] = mapped_column(default=True)
    """False once the phone has picked another name. Its unsent cards are still taken."""
    revoked: Mapped[bool] = mapped_column(default=False)
    revoked_by_ban: Mapped[bool] = mapped_column(default=False, server_default=false())
    """Lifting the ban lets this phone back in."""
    accepted: Mapped[bool] = mapped_column(default=True)
    """False for a second claim on a name, until the organizer has seen it."""
    by_sign_in: Mapped[bool] = mapped_column(default=False, server_default=false())
    """Nobody picked the name: it is that of the organizer signed in here, and goes when they do."""
    joined_at: Mapped[int] = mapped_column(default=now)
    plan_tag: Mapped[str] = mapped_column(default="")
    """The seating that the phone last said it holds."""


class History(InEvent):
    __tablename__ = "history"

    id: Mapped[str] = mapped_column(primary_key=True, default=lambda: new_id())
    version: Mapped[int]
    position: Mapped[int]
    at: Mapped[int] = mapped_column(default=now)
    who: Mapped[str]
    text: Mapped[str]
    """People appear as `{id}`, here and in `who`, so that a changed or erased name follows."""
