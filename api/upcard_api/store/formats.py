"""Cards, rulings and plans as they are sent and stored. Every released format stays readable."""

import hashlib
import json
import re
from collections.abc import Mapping
from typing import Any, TypeGuard, get_args

from marshmallow import Schema, ValidationError, fields, validate

from upcard_api.models.base import ID_PATTERN
from upcard_engine import Card, Fixture, Game, Hand, Lineup, Plan, Round, Rules, Ruling, Start
from upcard_engine.results.rulings import RulingKind
from upcard_engine.scoring.hand import Result
from upcard_engine.scoring.scorecard import Confirmed

Json = dict[str, Any]

CARD_FORMAT = 1
MAX_REVISION = 10_000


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


def score_field(**options: Any) -> fields.Dict:
    return fields.Dict(id_field(), whole(0, 999), validate=validate.Length(2, 4), **options)


def _fines_field(**options: Any) -> fields.Dict:
    return fields.Dict(id_field(), whole(0, 10**9), validate=validate.Length(max=40), **options)


def sides_field() -> fields.List[Any]:
    return many(many(id_field(), 2, 1), 3, 2, required=True)


class HandSchema(Schema):
    result = one_of(*get_args(Result), required=True)
    maker = id_field()
    alone = fields.Boolean()
    offender = id_field()
    reason = text(40)
    defender = id_field()
    dealer = id_field()
    trump = one_of("c", "d", "h", "s")
    tricks = whole(0, 5)
    played_by = fields.Dict(
        id_field(),
        id_field(),
        validate=validate.Length(max=4),
        metadata={"description": "Before a substitute sat down: who was in their seat."},
    )


class StartSchema(Schema):
    hands = whole(0, 99, required=True)
    points = score_field(required=True)


class SaveSchema(Schema):
    id = id_field(required=True)
    revision = whole(1, MAX_REVISION, required=True)


class ConfirmedSchema(SaveSchema):
    points = score_field(required=True)
    fines = _fines_field(required=True)


class CardSchema(SaveSchema):
    format = whole(1, CARD_FORMAT, required=True)
    author = id_field(required=True, metadata={"description": "A person's id, or `desk`."})
    rules = id_field(required=True)
    round = whole(1, 999, required=True)
    number = whole(1, 9, load_default=1)
    seats = many(id_field(), 4, 3, required=True, metadata={"description": "People, clockwise."})
    teams = many(id_field(), 2)
    guests = fields.Dict(id_field(), text(200, 1), validate=validate.Length(max=8))
    first_dealer = id_field()
    hands = many(fields.Nested(HandSchema), 200, load_default=list)
    start = fields.Nested(StartSchema)
    totals = score_field()
    bell = fields.Boolean()
    disputes = score_field()
    replaces = many(fields.Nested(SaveSchema), 20)
    confirms = fields.Nested(ConfirmedSchema)
    disputed_fines = _fines_field(metadata={"description": "Those shown with the disputed score."})
    vouches_fines = fields.Boolean(
        metadata={"description": "Join earlier hands to its start, and compare its fines too."}
    )


class RulingSchema(Schema):
    id = id_field(required=True)
    round = whole(1, 999, required=True)
    number = whole(1, 9, load_default=1)
    sides = sides_field()
    kind = one_of(*get_args(RulingKind), required=True)
    points = score_field()
    loser = id_field()
    both = fields.Boolean(metadata={"description": "With a forfeit: the other side forfeits too."})
    keeps_fines = fields.Boolean(metadata={"description": "With a void: they stay in the cup."})
    saw = many(text(80), 200, load_default=list)
    reason = text(500, load_default="")
    override = fields.Boolean(metadata={"description": "Accept totals that no hands can reach."})


class FixtureSchema(Schema):
    table = whole(1, 999, required=True)
    number = whole(1, 9, load_default=1)
    sides = sides_field()


class RoundSchema(Schema):
    number = whole(1, 999, required=True)
    fixtures = many(fields.Nested(FixtureSchema), 200, required=True)
    byes = many(id_field(), 400, load_default=list)


def digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:12]


def renamed(value: Any, aliases: Mapping[str, str]) -> Any:
    """The same JSON with each merged person's id replaced by the one that was kept."""
    if not aliases:
        return value
    if isinstance(value, dict):
        return {aliases.get(key, key): renamed(inner, aliases) for key, inner in value.items()}
    if isinstance(value, list):
        return [renamed(inner, aliases) for inner in value]
    return aliases.get(value, value) if isinstance(value, str) else value


def read_card(body: Json, rules: Rules, body_digest: str) -> Card:
    return Card(
        rules,
        Lineup(tuple(body["seats"]), tuple(body.get("teams", ()))),
        tuple(Hand(**hand) for hand in body["hands"]),
        round=body["round"],
        number=body["number"],
        id=body["id"],
        revision=body["revision"],
        digest=body_digest,
        author=body["author"],
        first_dealer=body.get("first_dealer"),
        start=Start(**body["start"]) if "start" in body else None,
        totals=body.get("totals"),
        bell=body.get("bell", False),
        disputes=body.get("disputes"),
        replaces=tuple((each["id"], each["revision"]) for each in body.get("replaces", ())),
        confirms=Confirmed(**body["confirms"]) if "confirms" in body else None,
        disputed_fines=body.get("disputed_fines"),
        vouches_fines=body.get("vouches_fines", False),
    )


def read_ruling(body: Json) -> Ruling:
    kind = body["kind"]
    return Ruling(
        body["id"],
        Game.of(body["round"], body["sides"], body["number"]),
        kind,
        points=body.get("points") if kind == "score" else None,
        loser=body.get("loser") if kind == "forfeit" else None,
        saw=frozenset(body["saw"]),
        both=kind == "forfeit" and body.get("both", False),
        keeps_fines=kind == "void" and body.get("keeps_fines", False),
    )


def read_plan(rounds: list[Json]) -> Plan:
    return tuple(
        Round(
            each["number"],
            tuple(
                Fixture(one["table"], tuple(map(tuple, one["sides"])), one["number"])
                for one in each["fixtures"]
            ),
            tuple(each["byes"]),
        )
        for each in rounds
    )


def write_plan(plan: Plan) -> list[Json]:
    return [
        {
            "number": each.number,
            "fixtures": [
                {"table": one.table, "number": one.number, "sides": list(map(list, one.sides))}
                for one in each.fixtures
            ],
            "byes": list(each.byes),
        }
        for each in plan
    ]
