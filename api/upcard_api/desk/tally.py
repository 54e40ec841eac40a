from typing import get_args

from marshmallow import Schema, fields, validate

from upcard_api.desk.routes import Desk, Routes
from upcard_api.web.bodies import RoundSchema
from upcard_api.web.fields import boolean, integer, listed, many, one_of, string, whole
from upcard_engine.event.bodies import Json, write_plan
from upcard_engine.event.tally.cards import TypeCard
from upcard_engine.event.tally.numbering import GiveNumber, UseNumberedCards
from upcard_engine.seating.checks import MOST_PLAYERS, MOST_ROUNDS
from upcard_engine.seating.layout import Leftover
from upcard_engine.seating.sets import card_set, set_name

routes = Routes("tally", "Numbered tally cards, and players' own cards.")


class WhichSetSchema(Schema):
    players = fields.Integer(required=True, validate=validate.Range(1, MOST_PLAYERS))
    rounds = fields.Integer(required=True, validate=validate.Range(1, MOST_ROUNDS))
    leftover = one_of(*get_args(Leftover), metadata={"description": "By default, the event's."})


class CardSetSchema(Schema):
    """The cards' numbers stand in the place of players' ids."""

    name = string()
    rounds = listed(RoundSchema)


class NumberedCardsSchema(Schema):
    on = boolean()


class CardNumberSchema(Schema):
    number = whole(1, MOST_PLAYERS, required=True)


class TypedCardSchema(Schema):
    """The points of each round in order, or one total that includes byes. Neither clears it."""

    points = many(whole(0, 9999, allow_none=True), MOST_ROUNDS)
    total = whole(0, 9999, allow_none=True)
    saw = whole(
        0,
        2**53,
        metadata={"description": "The card's version, or 0 for none. Another gives `changed`."},
    )


class CardVersionSchema(Schema):
    version = integer()


@routes.read("GET", "/card-set", takes=WhichSetSchema, gives=CardSetSchema, costly=True)
def show_card_set(query: Json, desk: Desk) -> Json:
    """A set of numbered cards, which is the same in every club and every release."""
    leftover = query.get("leftover") or desk.event.setup.rules.leftover
    plan = card_set(query["players"], query["rounds"], leftover)
    return {"name": set_name(query["players"], leftover), "rounds": write_plan(plan)}


@routes.write("PUT", "/numbers", "Switching numbered cards", takes=NumberedCardsSchema)
def use_numbered_cards(body: Json, desk: Desk) -> None:
    """While it is on, people are numbered as they check in, and seated by the printed set."""
    desk.run(UseNumberedCards(**body))


@routes.write("PUT", "/numbers/<person_id>", "Giving out a number", takes=CardNumberSchema)
def give_number(body: Json, desk: Desk, person_id: str) -> None:
    """Whoever had the number gets this player's."""
    desk.run(GiveNumber(person_id, **body))


@routes.write(
    "PUT",
    "/player-cards/<person_id>",
    "Typing a player's card",
    takes=TypedCardSchema,
    gives=CardVersionSchema,
)
def type_player_card(body: Json, desk: Desk, person_id: str) -> Json:
    """Enter, correct or clear the card that one player carried. Sending it twice is harmless."""
    version = desk.run(TypeCard(person_id, **body))
    return {"version": version}
