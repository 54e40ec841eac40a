"""A club, its organizers and its people."""

from sqlalchemy import ForeignKey, false
from sqlalchemy.orm import Mapped, mapped_column

from upcard_api.models.base import Base, new_id, now
from upcard_engine.event.facts import Club


class Secret(Base):
    """A key made once and kept, for when the environment gives none."""

    __tablename__ = "secret"

    name: Mapped[str] = mapped_column(primary_key=True)
    value: Mapped[str]


class ClubRow(Base):
    __tablename__ = "club"

    id: Mapped[str] = mapped_column(primary_key=True, default=lambda: new_id())
    name: Mapped[str]
    time_zone: Mapped[str] = mapped_column(default="UTC")
    host_name: Mapped[str] = mapped_column(default="", server_default="")
    people_tag: Mapped[str] = mapped_column(default="", server_default="")
    """New with every change to the club or its people."""
    epoch: Mapped[str] = mapped_column(default="", server_default="")
    """New when stored rows are rewritten, by a restore or an erasure, so that none stays cached."""

    @property
    def host(self) -> str:
        return Club(host_name=self.host_name).host


class Organizer(Base):
    __tablename__ = "organizer"

    id: Mapped[str] = mapped_column(primary_key=True, default=lambda: new_id())
    club_id: Mapped[str] = mapped_column(ForeignKey("club.id"), index=True)
    email: Mapped[str] = mapped_column(unique=True)
    name: Mapped[str]
    password_hash: Mapped[str]
    founder: Mapped[bool] = mapped_column(default=False, server_default=false())
    """One in each club, whom no other organizer can remove."""


class SignOut(Base):
    """A sign-in that has ended, so that no copy of its cookie works."""

    __tablename__ = "sign_out"

    mark: Mapped[str] = mapped_column(primary_key=True)
    """A hash of the cookie."""


class Token(Base):
    """A one-time link or a script's bearer token, under its maker. Only its hash is kept."""

    __tablename__ = "token"

    hash: Mapped[str] = mapped_column(primary_key=True)
    kind: Mapped[str]
    organizer_id: Mapped[str | None] = mapped_column(ForeignKey("organizer.id", ondelete="CASCADE"))
    created_at: Mapped[int] = mapped_column(default=now)


class PersonRow(Base):
    """A club keeps its people from week to week."""

    __tablename__ = "person"

    id: Mapped[str] = mapped_column(primary_key=True, default=lambda: new_id())
    club_id: Mapped[str] = mapped_column(ForeignKey("club.id"), index=True)
    name: Mapped[str]
    short_name: Mapped[str] = mapped_column(default="", server_default="")
    banned: Mapped[bool] = mapped_column(default=False)
    erased: Mapped[bool] = mapped_column(default=False)
    merged_into: Mapped[str | None]
    """Set on the second entry of one person. Stored cards and plans are read through it."""
