from dataclasses import asdict
from typing import Any, get_args

from marshmallow import Schema, fields

from upcard_api.auth import access, limits
from upcard_api.routes.blueprint import Blueprint
from upcard_api.web.fields import (
    boolean,
    integer,
    listed,
    many,
    one_of,
    rules_field,
    string,
    text,
    whole,
)
from upcard_engine import Hand, Lineup, Rules, from_settings
from upcard_engine.event.bodies import Json
from upcard_engine.referee.bidding import ORDER, PASS
from upcard_engine.referee.cards import SUITS
from upcard_engine.referee.deal import Deal
from upcard_engine.referee.replay import replay_deal
from upcard_engine.scoring.hand import Result, worth
from upcard_engine.scoring.table import compile_rules

blp = Blueprint("referee", "A deal checked card by card. Nothing is read or saved.", "/referee")

_TABLE = Lineup(("0", "1", "2", "3"))


def _card(**options: Any) -> fields.String:
    return text(3, metadata={"description": "Rank and suit, such as `Jh` or `Ts`."}, **options)


def _seat(description: str, **options: Any) -> fields.Integer:
    return whole(0, 3, metadata={"description": description}, **options)


class DealSchema(Schema):
    rules = rules_field(load_default=dict)
    dealer = _seat("Seats are 0 to 3, clockwise.", required=True)
    upcard = _card(required=True)
    calls = many(one_of(PASS, ORDER, *SUITS), 12, required=True)
    alone = fields.Boolean()
    defender = _seat("Who defended alone.")
    leader = _seat("Who led first, where that is known.")
    discard = _card()
    went_under = _seat("Who traded three cards with the kitty before the bidding.")
    buried = many(_card(), 5, metadata={"description": "The cards that they gave, where known."})
    taken = many(_card(), 5, metadata={"description": "The cards that they got, where known."})
    hands = many(many(_card(), 8), 4, metadata={"description": "By seat, as dealt, where known."})
    tricks = many(many(_card(), 8), 8, metadata={"description": "Each in the order played."})


class SeatFaultSchema(Schema):
    seat = integer()
    code = string()
    message = string()


class RefereedHandSchema(Schema):
    result = one_of(*get_args(Result), required=True)
    alone = boolean()
    maker = fields.Integer()
    offender = fields.Integer()
    reason = fields.String()
    trump = fields.String()
    tricks = fields.Integer()
    points = fields.List(fields.Integer(), required=True, metadata={"description": "By seat."})
    fines_cents = fields.List(fields.Integer(), required=True)


class RefereedDealSchema(Schema):
    faults = listed(SeatFaultSchema)
    winners = fields.List(fields.Integer(), required=True)
    hand = fields.Nested(
        RefereedHandSchema, metadata={"description": "Left out if the deal cannot have happened."}
    )


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value


def _scored(rules: Rules, hand: Hand) -> Json:
    result = worth(compile_rules(rules), _TABLE, hand, hand.dealer)
    return {name: value for name, value in asdict(hand).items() if value is not None} | {
        "points": [result.points[seat] for seat in _TABLE.seats],
        "fines_cents": [result.fines.get(seat, 0) for seat in _TABLE.seats],
    }


@blp.post("/deal")
@limits.costly
@access.anyone
@blp.arguments(DealSchema)
@blp.response(200, RefereedDealSchema)
def check_deal(body: Json) -> Json:
    """Each fault with its seat, who took each trick, and the hand that goes on the card."""
    rules = from_settings(body.pop("rules"))
    deal = Deal(**{name: _frozen(value) for name, value in body.items()})
    replayed = replay_deal(rules, _TABLE, deal)
    hand = {"hand": _scored(rules, replayed.hand)} if replayed.hand else {}
    return {"faults": replayed.faults, "winners": replayed.winners, **hand}
