"""Phones that take notifications, the messages for them, and each sending."""

from sqlalchemy import ForeignKey, ForeignKeyConstraint, Index
from sqlalchemy.orm import Mapped, mapped_column

from upcard_api.models.base import Base, now
from upcard_api.models.event import InEvent


class Subscription(Base):
    """It belongs to a phone and not to an event, so it lasts from week to week."""

    __tablename__ = "subscription"

    phone: Mapped[str] = mapped_column(primary_key=True)
    """The id in the phone's signed cookie."""
    endpoint: Mapped[str] = mapped_column(index=True)
    p256dh: Mapped[str]
    auth: Mapped[str]
    origin: Mapped[str]
    """The address at which this phone opens the app."""
    organizer_id: Mapped[str | None] = mapped_column(
        ForeignKey("organizer.id", ondelete="SET NULL"), index=True
    )
    sign_in: Mapped[str] = mapped_column(default="")
    """Ties `organizer_id` to the password that it was signed in with."""


class Message(InEvent):
    __tablename__ = "message"
    __table_args__ = (Index("ix_message_for", "event_id", "recipient", "version"),)

    id: Mapped[str] = mapped_column(primary_key=True)
    """A hash of the recipient and the cause, so that each cause is told once."""
    recipient: Mapped[str]
    """An entrant's id, or one of the audiences in `push.notes`."""
    cause: Mapped[str]
    kind: Mapped[str]
    topic: Mapped[str]
    """A later message to the same recipient on the same topic overtakes this one."""
    claim: Mapped[str]
    """What must still be so for it to be sent."""
    title: Mapped[str]
    body: Mapped[str]
    """People and teams appear as `{id}`, except in an announcement, which is as it was typed."""
    path: Mapped[str]
    version: Mapped[int]
    created_at: Mapped[int] = mapped_column(default=now)
    pending: Mapped[bool] = mapped_column(default=True, index=True)
    """True until a worker has made a delivery for each of the recipient's phones."""


class Delivery(InEvent):
    """One message on its way to one phone."""

    __tablename__ = "delivery"
    __table_args__ = (
        ForeignKeyConstraint(
            ["event_id", "message_id"],
            ["message.event_id", "message.id"],
            name="fk_delivery_message",
            ondelete="CASCADE",
        ),
        Index("ix_delivery_due", "state", "due_at"),
    )

    message_id: Mapped[str] = mapped_column(primary_key=True)
    phone: Mapped[str] = mapped_column(primary_key=True)
    person_id: Mapped[str]
    """Empty for an organizer who is not playing."""
    service: Mapped[str]
    state: Mapped[str] = mapped_column(default="waiting")
    """`waiting` or `sending`; then `sent`, `failed`, or `dropped` for being stale."""
    due_at: Mapped[int]
    """When to try; while sending, when the worker's lease ends; afterwards, when it ended."""
    tries: Mapped[int] = mapped_column(default=0)
    """Raising it is how a worker takes the lease."""
    problem: Mapped[str] = mapped_column(default="")
