"""What a part of the snapshot is."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

from marshmallow import Schema, fields

from upcard_api.store.state import State

Role = Literal["public", "player", "organizer"]
EVERYONE: tuple[Role, ...] = ("public", "player", "organizer")


@dataclass(frozen=True)
class Part:
    name: str
    schema: type[Schema]
    """Describes the part for the OpenAPI document. Tests hold `build` to it."""
    build: Callable[[State, str], Any]
    """Gives plain JSON, or None to leave the part out. The text is the person, if `personal`."""
    follows: Literal["setup", "results", "live"]
    """The part is built again only when this changes."""
    roles: tuple[Role, ...] = EVERYONE
    personal: bool = False
    by_phone: bool = False
    """A `personal` part that is given the id of the phone's claim, in place of the person."""


def string(**options: Any) -> fields.String:
    return fields.String(required=True, **options)


def integer(**options: Any) -> fields.Integer:
    return fields.Integer(required=True, **options)


def boolean(**options: Any) -> fields.Boolean:
    return fields.Boolean(required=True, **options)


def strings() -> fields.List[str]:
    return fields.List(fields.String(), required=True)


def nested(schema: type[Schema], **options: Any) -> fields.Nested:
    return fields.Nested(schema, required=True, **options)


def listed(schema: type[Schema]) -> fields.List[Any]:
    return fields.List(fields.Nested(schema), required=True)


def keyed(values: fields.Field[Any]) -> fields.Dict:
    return fields.Dict(fields.String(), values, required=True)
