"""What there is to tell someone, and how it is stored and read."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from upcard_api.files.bidi import isolated
from upcard_api.models.base import db, now, upsert
from upcard_api.models.push import Message
from upcard_engine import Game
from upcard_engine.event.bodies import digest
from upcard_engine.game import Score
from upcard_engine.wording import listed, tag, untagged

# An id never holds a colon, so no entrant is mistaken for an audience.
EVERYONE = ":everyone"
ORGANIZERS = ":organizers"
NOBODY = ":nobody"
ONE_PHONE = ":phone:"

Kind = Literal[
    "seat",
    "moved",
    "due",
    "match",
    "score",
    "confirm",
    "disputed",
    "payout",
    "repaid",
    "announcement",
    "review",
    "late",
    "test",
]

_MINUTES_FRESH: Mapping[str, int] = {"seat": 20, "moved": 20, "review": 120, "test": 5}


@dataclass(frozen=True)
class Note:
    """A message that is not stored yet. `Message` explains the fields."""

    recipient: str
    kind: Kind
    cause: str
    topic: str
    title: str
    body: str
    path: str = "/e/{event}"
    claim: str = ""


def message_id(recipient: str, cause: str) -> str:
    return digest([recipient, cause])


def write(event_id: str, version: int, notes: Iterable[Note]) -> None:
    """A cause that comes round again goes only to the phones that missed it as stale."""
    rows: dict[str, dict[str, Any]] = {}
    for note in notes:
        key = message_id(note.recipient, note.cause)
        rows[key] = vars(note) | {
            "event_id": event_id,
            "id": key,
            "path": note.path.replace("{event}", event_id),
            "version": version,
            "created_at": now(),
            "pending": note.recipient != NOBODY,
        }
    if rows:
        insert = upsert(Message)
        renewed = ("version", "created_at", "pending", "body", "claim")
        again = {name: insert.excluded[name] for name in renewed}
        db.session.connection().execute(
            insert.on_conflict_do_update(index_elements=["event_id", "id"], set_=again),
            list(rows.values()),
        )


def expires_at(message: Message) -> int:
    return message.created_at + _MINUTES_FRESH.get(message.kind, 12 * 60) * 60_000


def body_of(message: Message, names: Mapping[str, str]) -> str:
    if message.kind == "announcement":
        return message.body
    return untagged(message.body, lambda key: isolated(names.get(key, "Someone")))


def named(entrants: Iterable[str]) -> str:
    return listed([tag(each) for each in entrants])


def points(count: int) -> str:
    return f"{count} point{'' if count == 1 else 's'}"


def scored(game: Game, score: Score) -> str:
    return ", ".join(
        " & ".join(map(tag, side)) + " " + "/".join(dict.fromkeys(str(score[e]) for e in side))
        for side in game.sides
    )
