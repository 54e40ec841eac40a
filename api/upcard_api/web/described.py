"""The engine's typed views as marshmallow schemas, so that each reply is described only once."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NotRequired, Union, get_args, get_origin, get_type_hints

from marshmallow import Schema, fields

from upcard_api.web.bodies import CardSchema, RoundSchema, RulingSchema
from upcard_api.web.fields import one_of
from upcard_engine.event.views.part import StoredBody

_BODIES = {"Card": CardSchema, "Ruling": RulingSchema, "Round": RoundSchema}
_PLAIN: Mapping[object, type[fields.Field[Any]]] = {
    str: fields.String,
    int: fields.Integer,
    bool: fields.Boolean,
}


@cache
def schema_of(view: Any) -> type[Schema]:
    """For a TypedDict or a dataclass. Text in an `Annotated` is the field's description."""
    optional = () if is_dataclass(view) else view.__optional_keys__
    hints = get_type_hints(view, include_extras=True)
    columns = {name: field_of(hint, required=name not in optional) for name, hint in hints.items()}
    return Schema.from_dict(columns, name=view.__name__.removesuffix("View") + "Schema")


def field_of(hint: Any, **options: Any) -> fields.Field[Any]:
    origin, inner = get_origin(hint), get_args(hint)
    if origin is NotRequired:
        return field_of(inner[0], **options)
    if origin is Annotated and isinstance(inner[1], StoredBody):
        return fields.Nested(_BODIES[inner[1].name], **options)
    if origin is Annotated:
        return field_of(inner[0], metadata={"description": inner[1]}, **options)
    if origin in (Union, UnionType):
        (present,) = set(inner) - {NoneType}
        return field_of(present, allow_none=True, **options)
    if origin is Literal:
        return one_of(*inner, **options)
    if origin in (Mapping, dict):
        return fields.Dict(fields.String(), field_of(inner[1]), **options)
    if origin in (Sequence, list, tuple):
        return fields.List(field_of(inner[0]), **options)
    return _PLAIN[hint](**options) if hint in _PLAIN else fields.Nested(schema_of(hint), **options)


def returned_by(function: Callable[..., object]) -> Any:
    """Its return type, less the None that leaves a part out."""
    hint = get_type_hints(function)["return"]
    return next((each for each in get_args(hint) if each is not NoneType), hint)
