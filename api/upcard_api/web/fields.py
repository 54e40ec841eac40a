"""The kinds of field that requests and replies are made of."""

import json
import re
from typing import Any, TypeGuard

from marshmallow import Schema, ValidationError, fields, validate

from upcard_engine.event.bodies import Json

ID_PATTERN = r"^[A-Za-z0-9-]{1,40}$"
"""Ids never hold the dot, tilde, underscore or colon that join game keys and card marks."""


def is_id(value: object) -> TypeGuard[str]:
    return isinstance(value, str) and re.fullmatch(ID_PATTERN, value) is not None


def _an_id(value: str) -> None:
    if not is_id(value):
        raise ValidationError("An id is 1 to 40 letters, digits and hyphens.")


def id_field(**options: Any) -> fields.String:
    metadata = {"pattern": ID_PATTERN, **options.pop("metadata", {})}
    return fields.String(validate=_an_id, metadata=metadata, **options)


def whole(least: int, most: int, **options: Any) -> fields.Integer:
    return fields.Integer(strict=True, validate=validate.Range(least, most), **options)


def _storable(value: str) -> None:
    if re.search("[\0\ud800-\udfff]", value):
        raise ValidationError("The text holds a character that cannot be stored.")


def text(most: int, least: int = 0, **options: Any) -> fields.String:
    return fields.String(validate=[validate.Length(least, most), _storable], **options)


class _Bounded(fields.List[Any]):
    """Counts the items before it reads them, so that a huge list is refused at once."""

    def _deserialize(self, value: Any, *args: Any, **options: Any) -> list[Any]:
        if isinstance(value, list):
            self._validate(value)
        return super()._deserialize(value, *args, **options)


def many(inner: fields.Field[Any], most: int, least: int = 0, **options: Any) -> fields.List[Any]:
    return _Bounded(inner, validate=validate.Length(least, most), **options)


def one_of(*choices: str, **options: Any) -> fields.String:
    return fields.String(validate=validate.OneOf(choices), **options)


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


MAX_SETTINGS_LENGTH = 20_000


def _short_enough(settings: Json) -> None:
    if len(json.dumps(settings, ensure_ascii=False)) > MAX_SETTINGS_LENGTH:
        raise ValidationError(f"A rule set has at most {MAX_SETTINGS_LENGTH:,} characters.")


def rules_field(**options: Any) -> fields.Dict:
    description = "As in a rules file: settings laid over the preset in `extends`, or `legion`."
    return fields.Dict(validate=_short_enough, metadata={"description": description}, **options)
