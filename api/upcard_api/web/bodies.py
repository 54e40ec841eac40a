"""Cards, rulings and plans as a request has them."""

from typing import Any, get_args

from marshmallow import Schema, fields, validate

from upcard_api.web.fields import id_field, many, one_of, text, whole
from upcard_engine.event.bodies import CARD_FORMAT
from upcard_engine.results.rulings import RulingKind
from upcard_engine.scoring.hand import Result

MAX_REVISION = 10_000


def score_field(**options: Any) -> fields.Dict:
    return fields.Dict(id_field(), whole(0, 999), validate=validate.Length(2, 4), **options)


def _fines_field(**options: Any) -> fields.Dict:
    return fields.Dict(id_field(), whole(0, 10**9), validate=validate.Length(max=40), **options)


def _table_field() -> fields.Integer:
    about = "Where no seating says who sits together: the table, or 0 for one with no number."
    return whole(0, 999, metadata={"description": about})


def _moves_field() -> fields.String:
    about = "Where winners move and the game is level: a player of the side that moves up."
    return id_field(metadata={"description": about})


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
    table = _table_field()
    moves = _moves_field()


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
    table = _table_field()
    moves = _moves_field()


class FixtureSchema(Schema):
    table = whole(1, 999, required=True)
    number = whole(1, 9, load_default=1)
    sides = sides_field()


class RoundSchema(Schema):
    number = whole(1, 999, required=True)
    fixtures = many(fields.Nested(FixtureSchema), 200, required=True)
    byes = many(id_field(), 400, load_default=list)
    waiting = many(
        id_field(), 400, metadata={"description": "In a reply: their game follows from results."}
    )
