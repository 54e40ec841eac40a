"""A change of seating as a request has it."""

from typing import Any

from marshmallow import Schema, fields, post_load, validate

from upcard_api.web.fields import id_field, many, whole
from upcard_engine.event.bodies import Json
from upcard_engine.event.seating.request import Replacement, Swap, Turn
from upcard_engine.seating.checks import MOST_PLAYERS, MOST_ROUNDS

MOST_TABLES = 200


def _about(description: str) -> dict[str, Any]:
    return {"metadata": {"description": description}}


class ReplacementSchema(Schema):
    leaving = id_field(required=True)
    joining = id_field(required=True)

    @post_load
    def _read(self, data: Json, **_: object) -> Replacement:
        return Replacement(**data)


class SitOutSchema(Schema):
    player = id_field(required=True)
    round = whole(1, MOST_ROUNDS, required=True)

    @post_load
    def _read(self, data: Json, **_: object) -> Turn:
        return Turn(**data)


class SeatSwapSchema(Schema):
    round = whole(1, MOST_ROUNDS, required=True)
    players = many(id_field(), 2, 2, required=True)

    @post_load
    def _read(self, data: Json, **_: object) -> Swap:
        return Swap(**data)


class SeatingChangeSchema(Schema):
    """Any of these together. Whoever is playing and has no seat gets one too."""

    first_round = whole(
        1, MOST_ROUNDS + 1, **_about("By default, the one after the latest that has begun.")
    )
    join = many(id_field(), MOST_PLAYERS, **_about("Late arrivals, and leavers who are back."))
    leave = many(id_field(), MOST_PLAYERS)
    replace = fields.Nested(ReplacementSchema)
    keep_byes = fields.Boolean(**_about("Leavers score the byes that follow their last game."))
    sit_out = fields.Nested(SitOutSchema)
    sit_in = fields.Nested(SitOutSchema, **_about("Takes back a `sit_out`."))
    rounds = whole(1, MOST_ROUNDS, **_about("How many the night has in all."))
    pin = fields.Dict(
        id_field(),
        whole(1, MOST_TABLES, allow_none=True),
        validate=validate.Length(max=MOST_PLAYERS),
        **_about("The table that a player stays at. Null lets them move again."),
    )
    close_tables = many(whole(1, MOST_TABLES), MOST_TABLES)
    open_tables = many(whole(1, MOST_TABLES), MOST_TABLES)
    swap = fields.Nested(SeatSwapSchema)
    shuffle = fields.Boolean(**_about("Draw the whole night again, before play begins."))
    seed = whole(0, 2**31)
