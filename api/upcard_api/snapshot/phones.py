"""What the desk is told of phones, which the server knows and the engine does not."""

from collections.abc import Sequence
from typing import Annotated, NotRequired, TypedDict

from sqlalchemy import select

from upcard_api.models.base import db
from upcard_api.models.play import Rejected
from upcard_api.store.cache import Loaded
from upcard_api.store.phones import devices_in
from upcard_api.store.series import lasting
from upcard_engine.event.views import door


class PhoneView(TypedDict):
    id: str
    person: str
    joined_at: int
    accepted: bool


class RejectedView(TypedDict):
    digest: str
    sender: str
    message: str


class DeskPart(TypedDict):
    code: str
    phones: Sequence[PhoneView]
    rejected: Sequence[RejectedView]


class RevokedPhoneView(TypedDict):
    id: str
    person: str
    joined_at: int
    name: NotRequired[Annotated[str, "They may be off the list, and so the roster."]]
    banned: NotRequired[bool]


class DoorPart(door.DoorView):
    revoked: Sequence[RevokedPhoneView]


def desk_part(loaded: Loaded, _device: str) -> DeskPart:
    setup = loaded.event.setup
    waiting = select(Rejected.digest, Rejected.sender, Rejected.message).filter_by(
        event_id=setup.details.id, dismissed=False
    )
    return {
        "code": lasting(setup).code,
        "phones": [
            {
                "id": device.id,
                "person": setup.kept(device.person_id),
                "joined_at": device.joined_at,
                "accepted": device.accepted,
            }
            for device in devices_in(setup.details.id)
            if device.current and not device.revoked
        ],
        "rejected": [
            {"digest": key, "sender": sender, "message": message}
            for key, sender, message in db.session.execute(waiting.order_by(Rejected.received_at))
        ],
    }


def door_part(loaded: Loaded, _device: str) -> DoorPart:
    setup = loaded.event.setup
    return {
        **door.door_part(loaded.event, ""),
        "revoked": [
            {
                "id": phone.id,
                "person": phone.person_id,
                "joined_at": phone.joined_at,
                "name": owner.name,
                "banned": owner.banned,
            }
            for phone in devices_in(setup.details.id)
            if phone.revoked and (owner := setup.club_people.get(phone.person_id))
        ],
    }
