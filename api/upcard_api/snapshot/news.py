"""Which messages are news to one phone. What changed before it joined is not."""

from collections.abc import Mapping

from upcard_api.models.event import Device
from upcard_api.models.push import Message
from upcard_api.push.notes import expires_at
from upcard_api.store.setup import Setup, rows_of


def _devices(setup: Setup) -> Mapping[str, Device]:
    return {device.id: device for device in rows_of(Device, setup.event.id)}


def person_on(setup: Setup, device_id: str) -> str:
    device = setup.extra(_devices).get(device_id)
    return setup.kept(device.person_id) if device else ""


def is_news_to(setup: Setup, device_id: str, message: Message) -> bool:
    """An announcement is also meant for those who arrive while it is fresh."""
    device = setup.extra(_devices).get(device_id)
    until = expires_at(message) if message.kind == "announcement" else message.created_at
    return device is None or device.joined_at <= until
