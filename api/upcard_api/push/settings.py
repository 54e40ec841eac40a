"""Push settings, read once from the environment, and what stands in for those left out."""

import os
import re
import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import cast

from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from flask import current_app
from py_vapid import Vapid, b64urlencode
from sqlalchemy import select

from upcard_api.auth.keys import kept_secret
from upcard_api.models.base import db
from upcard_api.models.club import Organizer
from upcard_api.push.signing import Signer, signer_for
from upcard_engine import Fault

_DOMAIN = r"[a-z0-9-]+(\.[a-z0-9-]+)+"
_PRIVATE = (".local", ".localhost", ".localdomain", ".internal", ".invalid", ".lan", ".test")


@dataclass(frozen=True)
class PushSettings:
    contact: str = ""
    """Whom a push service can write to. Empty to use an organizer's email."""
    key: str = field(default="", repr=False)
    """The private VAPID key. Empty to make one and keep it in the database."""
    hosts: tuple[str, ...] = ()
    """More push services: `push.example.org`, `*.example.org` or `http://127.0.0.1:9000`."""

    @staticmethod
    def from_environment(env: Mapping[str, str] = os.environ) -> "PushSettings":
        given, key = (env.get(name, "").strip() for name in ("UPCARD_CONTACT", "UPCARD_VAPID_KEY"))
        if given and not as_contact(given):
            raise Fault(
                "bad_setting",
                "UPCARD_CONTACT must be an email address on the internet, "
                "or look like https://euchre.example.org with no port or path.",
            )
        if key and not _is_key(key):
            raise Fault("bad_setting", "UPCARD_VAPID_KEY must be 32 bytes in base64url, not PEM.")
        hosts = tuple(env.get("UPCARD_PUSH_HOSTS", "").lower().replace(",", " ").split())
        for host in hosts:
            if not re.fullmatch(rf"(\*\.)?{_DOMAIN}|https?://[a-z0-9.-]+(:\d+)?", host):
                raise Fault("bad_setting", f"UPCARD_PUSH_HOSTS: {host} is not a host or an origin.")
        return PushSettings(as_contact(given), key, hosts)


def settings() -> PushSettings:
    return cast(PushSettings, current_app.config["UPCARD_PUSH"])


def as_contact(address: str) -> str:
    """The address as a VAPID subject, or nothing if a push service would refuse it."""
    address = address.lower().removeprefix("mailto:").removesuffix("/")
    if address.endswith(_PRIVATE):
        return ""
    if re.fullmatch(rf"https://{_DOMAIN}", address):
        return address
    return f"mailto:{address}" if re.fullmatch(rf"[\w.+'-]+@{_DOMAIN}", address, re.ASCII) else ""


def contact(club_id: str) -> str:
    """Empty where there is none, and then nothing can be sent."""
    if settings().contact:
        return settings().contact
    emails = select(Organizer.email).where(Organizer.club_id == club_id).order_by(Organizer.id)
    return next(filter(None, map(as_contact, db.session.scalars(emails).all())), "")


def signer() -> Signer:
    """Call it outside a write, as `kept_secret` asks."""
    return signer_for(settings().key or kept_secret("vapid", _new_key))


def public_key() -> str:
    point = signer().public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return str(b64urlencode(point))


def _new_key() -> str:
    key = secrets.token_urlsafe(32)
    return key if _is_key(key) else _new_key()


def _is_key(key: str) -> bool:
    try:
        return bool(re.fullmatch(r"[\w-]{43}=?", key, re.ASCII) and Vapid.from_raw(key.encode()))
    except ValueError:
        return False
