from typing import get_args

from marshmallow import Schema, fields, validate

from upcard_api.auth import access, limits
from upcard_api.auth.access import Viewer
from upcard_api.routes.blueprint import EVENT, Blueprint
from upcard_api.store.cache import event_for
from upcard_api.store.transaction import run
from upcard_api.web.bodies import RoundSchema
from upcard_api.web.fields import boolean, integer, listed, many, one_of, string, whole
from upcard_engine.event.bodies import Json, write_plan
from upcard_engine.event.tally.cards import TypeCard
from upcard_engine.event.tally.numbering import GiveNumber, UseNumberedCards
from upcard_engine.seating.checks import MOST_PLAYERS, MOST_ROUNDS
from upcard_engine.seating.layout import Leftover
from upcard_engine.seating.sets import card_set, set_name

blp = Blueprint("tally", "Numbered tally cards, and players' own cards.", EVENT)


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


@blp.get("/card-set")
@limits.costly
@access.event_organizer
@blp.arguments(WhichSetSchema, location="query")
@blp.response(200, CardSetSchema)
def show_card_set(query: Json, viewer: Viewer) -> Json:
    """A set of numbered cards, which is the same in every club and every release."""
    leftover = query.get("leftover") or event_for(viewer).setup.rules.leftover
    plan = card_set(query["players"], query["rounds"], leftover)
    return {"name": set_name(query["players"], leftover), "rounds": write_plan(plan)}


@blp.put("/numbers")
@access.event_organizer
@blp.arguments(NumberedCardsSchema)
@blp.response(204)
def use_numbered_cards(body: Json, viewer: Viewer) -> None:
    """While it is on, people are numbered as they check in, and seated by the printed set."""
    run(viewer, UseNumberedCards(**body))


@blp.put("/numbers/<person_id>")
@access.event_organizer
@blp.arguments(CardNumberSchema)
@blp.response(204)
def give_number(body: Json, viewer: Viewer, person_id: str) -> None:
    """Whoever had the number gets this player's."""
    run(viewer, GiveNumber(person_id, **body))


@blp.put("/player-cards/<person_id>")
@access.event_organizer
@blp.arguments(TypedCardSchema)
@blp.response(200, CardVersionSchema)
def type_player_card(body: Json, viewer: Viewer, person_id: str) -> Json:
    """Enter, correct or clear the card that one player carried. Sending it twice is harmless."""
    _, version = run(viewer, TypeCard(person_id, **body))
    return {"version": version}
