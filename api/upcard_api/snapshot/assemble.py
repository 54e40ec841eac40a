"""Putting the parts together for one viewer.

A snapshot's tag is its parts' hashes in a row. A phone that sends its tag back is sent only the
parts whose hash is not in it.
"""

import hashlib
import json
from base64 import urlsafe_b64encode
from dataclasses import dataclass
from typing import cast

from marshmallow import Schema, fields

from upcard_api.auth.access import Viewer
from upcard_api.snapshot import desk, door, dues, event, messages, money, results, rules, season, tv
from upcard_api.snapshot.part import Part, string, strings
from upcard_api.store.state import State

PARTS: tuple[Part, ...] = tuple(
    part
    for module in (event, rules, results, desk, door, money, dues, messages, season, tv)
    for part in module.PARTS
)

SnapshotSchema = Schema.from_dict(
    {
        "tag": string(),
        "parts": strings(),
        **{part.name: fields.Nested(part.schema) for part in PARTS},
    },
    name="SnapshotSchema",
)
SnapshotSchema.__doc__ = "`parts` names all that the viewer has. One left out is unchanged."

HASH_LENGTH = 8


@dataclass(frozen=True)
class Built:
    hash: str
    text: str


@dataclass(frozen=True)
class Snapshot:
    tag: str
    parts: dict[str, Built]

    def text(self, since: str = "") -> str:
        held = set(hashes(since))
        head = json.dumps({"tag": self.tag, "parts": list(self.parts)}, separators=(",", ":"))
        changed = (f',"{name}":{b.text}' for name, b in self.parts.items() if b.hash not in held)
        return f"{head[:-1]}{''.join(changed)}}}"


def hashes(tag: str) -> list[str]:
    return [tag[at : at + HASH_LENGTH] for at in range(0, len(tag), HASH_LENGTH)]


def snapshot(state: State, viewer: Viewer) -> Snapshot:
    person = state.setup.kept(viewer.claim.person_id) if viewer.claim else ""
    phone = viewer.claim.device_id if viewer.claim else ""
    key = (Snapshot, phone, viewer.organizer is not None)
    if key not in state.memo:
        roles = {"organizer"} if viewer.organizer else set()
        roles = (roles | {"player"} if person else roles) or {"public"}
        parts = {
            part.name: built
            for part in PARTS
            if roles.intersection(part.roles)
            and (built := build(state, part, phone if part.by_phone else person))
        }
        state.memo[key] = Snapshot("".join(built.hash for built in parts.values()), parts)
    return cast(Snapshot, state.memo[key])


def _shelf(_owner: object) -> dict[object, Built | None]:
    return {}


def build(state: State, part: Part, person: str = "") -> Built | None:
    if part.follows == "live":
        shelf: dict[object, Built | None] = state.memo
    else:
        shelf = (
            state.setup.extra(_shelf) if part.follows == "setup" else state.results.extra(_shelf)
        )
    key = (part.build, person if part.personal else "")
    if key not in shelf:
        value = part.build(state, key[1])
        text = json.dumps(value, separators=(",", ":"))
        digest = hashlib.blake2s(f"{part.name}{text}".encode(), digest_size=6).digest()
        shelf[key] = None if value is None else Built(urlsafe_b64encode(digest).decode(), text)
    return shelf[key]
