"""Each API route names who may call it, with one of these decorators right under its route.

The app refuses to start with a route that has none.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any

from flask import current_app
from sqlalchemy import and_, bindparam, select

from upcard_api.auth import cookies
from upcard_api.auth.organizers import signed_in
from upcard_api.models.base import db
from upcard_api.models.club import ClubRow, Organizer
from upcard_api.models.event import HEAD_COLUMNS, Device, EventRow, Head
from upcard_api.models.series import SeriesRow
from upcard_api.web.errors import Refusal
from upcard_engine.wording import tag

View = Callable[..., Any]

CURRENT_NIGHT = "upcard.current_night"
"""Names the app's function from a series' id to its current night's, which is in a higher layer."""


@dataclass(frozen=True)
class Claim:
    device_id: str
    phone: str
    person_id: str
    plan_tag: str


@dataclass(frozen=True)
class Viewer:
    """Who is looking at an event: its organizer, a player, both at once, or the public."""

    event_id: str
    head: Head
    organizer: Organizer | None = None
    claim: Claim | None = None
    series_id: str | None = None
    """Set for someone who came by a series' lasting code or link."""

    @property
    def who(self) -> str:
        """As the history records it."""
        if self.organizer:
            return self.organizer.name
        return tag(self.claim.person_id) if self.claim else "The sign-up page"


_EVENT_AND_DEVICE = (
    select(
        *HEAD_COLUMNS,
        Device.id,
        Device.person_id,
        Device.plan_tag,
        Device.revoked,
    )
    .join(ClubRow, ClubRow.id == EventRow.club_id)
    .outerjoin(
        Device,
        and_(Device.event_id == EventRow.id, Device.phone == bindparam("phone"), Device.current),
    )
    .where(EventRow.id == bindparam("event"))
)


def _viewer(event_id: str) -> Viewer:
    organizer, phone = signed_in(), cookies.read(cookies.PHONE) or ""
    row = db.session.connection().execute(_EVENT_AND_DEVICE, {"event": event_id, "phone": phone})
    found = row.first()
    if found:
        joined = found.id and not found.revoked
        claim = Claim(found.id, phone, found.person_id, found.plan_tag) if joined else None
        ours = organizer if organizer and organizer.club_id == found.club_id else None
        if ours or claim:
            return Viewer(event_id, Head._make(found[: len(HEAD_COLUMNS)]), ours, claim)
        if found.revoked:
            raise Refusal(403, "revoked", "The organizer has removed this phone from the event.")
    if organizer:
        raise Refusal(404, "no_event", "Your club has no such event.")
    raise Refusal(401, "not_joined", "Join the event with its code, or sign in.")


def _guard(level: str, admit: Callable[[dict[str, Any]], None]) -> Callable[[View], View]:
    def decorate(view: View) -> View:
        @wraps(view)
        def guarded(**path: Any) -> Any:
            admit(path)
            return view(**path)

        guarded.access = level  # type: ignore[attr-defined]
        return guarded

    return decorate


def _organizer(path: dict[str, Any]) -> None:
    path["organizer"] = signed_in()
    if path["organizer"] is None:
        raise Refusal(401, "signed_out", "Sign in as an organizer first.")


def _participant(path: dict[str, Any]) -> None:
    path["viewer"] = _viewer(path.pop("event_id"))


def _player(path: dict[str, Any]) -> None:
    _participant(path)
    if path["viewer"].claim is None:
        raise Refusal(403, "not_a_player", "Join as a player on this phone first.")


def _event_organizer(path: dict[str, Any]) -> None:
    _participant(path)
    if path["viewer"].organizer is None:
        raise Refusal(403, "organizers_only", "Only the club's organizers can do that.")


def _lookup(column: str, value: str, refusal: Refusal) -> Viewer:
    """A series' code or link leads to its current night, and an event's own to that event."""
    events = select(EventRow.id, *HEAD_COLUMNS).join(ClubRow, ClubRow.id == EventRow.club_id)
    if found := db.session.execute(events.where(getattr(EventRow, column) == value)).first():
        return Viewer(found.id, Head(*found[1:]))
    series_id = db.session.scalar(select(SeriesRow.id).filter_by(**{column: value}))
    if series_id is None:
        raise refusal
    night = current_app.extensions[CURRENT_NIGHT](series_id)
    found = db.session.execute(events.where(EventRow.id == night)).one()
    return Viewer(found.id, Head(*found[1:]), series_id=series_id)


def _public_link(path: dict[str, Any]) -> None:
    refusal = Refusal(404, "no_event", "There is no event at this link.")
    path["viewer"] = _lookup("public_id", path.pop("public_id"), refusal)


def _join_code(path: dict[str, Any]) -> None:
    code = "".join(filter(str.isalnum, path.pop("code"))).upper()
    refusal = Refusal(404, "wrong_code", "No event has that code. Check it with the organizer.")
    path["viewer"] = _lookup("code", code, refusal)


anyone = _guard("anyone", lambda _: None)
organizer = _guard("organizer", _organizer)
"""Passes `organizer`. The view must keep to that organizer's club."""
event_organizer = _guard("event_organizer", _event_organizer)
"""This and those below turn the path's `event_id`, `public_id` or `code` into `viewer`."""
participant = _guard("participant", _participant)
player = _guard("player", _player)
public_link = _guard("public_link", _public_link)
join_code = _guard("join_code", _join_code)
