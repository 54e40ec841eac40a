"""Cards, rulings and plans as they are stored. A hand sheet lets in more than a request does."""

import json
from functools import lru_cache
from typing import Any

from marshmallow import fields, validate

from upcard_api.files.limits import MAX_NAMES
from upcard_api.web.bodies import (
    CardSchema,
    FixtureSchema,
    HandSchema,
    RoundSchema,
    RulingSchema,
    StartSchema,
)
from upcard_api.web.fields import id_field, many, text, whole

LONGEST_TYPED = 5000
"""Well over what a form takes, since erasing a short name puts a longer one in its place."""

_HAND = HandSchema()


def points() -> fields.Integer:
    return whole(-9999, 9999)


def _score(**options: Any) -> fields.Dict:
    return fields.Dict(id_field(), points(), validate=validate.Length(2, 4), **options)


@lru_cache(20_000)
def _hand(written: str) -> Any:
    return _HAND.load(json.loads(written))


class _Hand(fields.Field[Any]):
    """The same few hands recur all year, and a schema is slow."""

    def _deserialize(self, value: Any, *_args: Any, **_options: Any) -> Any:
        return _hand(json.dumps(value))


class _Start(StartSchema):
    hands = whole(0, 999, required=True)
    points = _score(required=True)


class StoredCard(CardSchema):
    number = whole(1, 999, required=True)
    hands = many(_Hand(), 999, required=True)
    start = fields.Nested(_Start)
    totals = _score()


class StoredRuling(RulingSchema):
    number = whole(1, 999, required=True)
    points = _score()
    reason = text(LONGEST_TYPED, required=True)


class _Fixture(FixtureSchema):
    table = whole(0, MAX_NAMES, required=True)
    number = whole(1, 999, required=True)


class StoredRound(RoundSchema):
    fixtures = many(fields.Nested(_Fixture), MAX_NAMES, required=True)
    byes = many(id_field(), MAX_NAMES, required=True)
