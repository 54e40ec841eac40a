"""What is wrong with a request, in words."""

from collections.abc import Iterator, Mapping
from typing import Any

from marshmallow import Schema, ValidationError

from upcard_engine.event.bodies import Json
from upcard_engine.faults import Conflict, Fault, Missing


def flatten(messages: Any, path: str = "") -> Iterator[tuple[str, str]]:
    """Marshmallow's nested messages as (`hands.2.result`, sentence)."""
    if isinstance(messages, Mapping):
        for key, inner in messages.items():
            yield from flatten(inner, path if key == "_schema" else f"{path}.{key}".lstrip("."))
    elif isinstance(messages, list):
        for inner in messages:
            yield from flatten(inner, path)
    else:
        # A key is the sender's own text, and this may be stored.
        yield "".join(c if c.isprintable() else "?" for c in path[:80]), str(messages)


def sentence(problems: Mapping[str, str]) -> str:
    first = list(problems.items())[:3]
    return " ".join(f"{path}: {text}" if path else text for path, text in first)


def status_of(fault: Fault) -> int:
    return 409 if isinstance(fault, Conflict) else 404 if isinstance(fault, Missing) else 422


def read(schema: Schema, raw: object) -> Json:
    """For what is checked one item at a time, so that a bad one blocks no other."""
    try:
        body: Json = schema.load(raw)  # type: ignore[arg-type]
    except ValidationError as error:
        raise Fault("invalid", sentence(dict(flatten(error.messages)))) from None
    return body
