"""What only organizers see: the join code, the review list and the cards behind it."""

from typing import get_args

from marshmallow import Schema, fields

from upcard_api.models.event import Device
from upcard_api.snapshot.part import Part, integer, keyed, listed, nested, string, strings
from upcard_api.snapshot.results import StoredCardSchema, stored_card
from upcard_api.store.formats import Json, RulingSchema, one_of
from upcard_api.store.intake import rejected_items
from upcard_api.store.setup import rows_of
from upcard_api.store.state import State
from upcard_engine.results.review import Concern
from upcard_engine.results.rulings import withdrawn_rulings
from upcard_engine.scoring.scorecard import first_difference


class PhoneSchema(Schema):
    id = string()
    person = string()
    joined_at = integer()
    accepted = fields.Boolean(required=True)


class RejectedSchema(Schema):
    digest = string()
    sender = string()
    message = string()


class DeskPartSchema(Schema):
    code = string()
    phones = listed(PhoneSchema)
    rejected = listed(RejectedSchema)


class FlagSchema(Schema):
    concern = one_of(*get_args(Concern), required=True)
    game = string()
    entrants = strings()


class StoredRulingSchema(Schema):
    ruling = nested(RulingSchema)
    by = string()
    received_at = integer()


class GameFileSchema(Schema):
    table = fields.Integer(required=True, allow_none=True)
    cards = listed(StoredCardSchema)
    rulings = listed(StoredRulingSchema)
    withdrawn = fields.List(fields.Nested(RulingSchema))
    fines_cents = fields.Integer(metadata={"description": "What its hands put in the cup."})
    heard_at = fields.Integer(metadata={"description": "When a card last came."})
    differs_at = fields.Integer(
        metadata={"description": "The first hand that the cards differ on."}
    )


class ReviewPartSchema(Schema):
    flags = listed(FlagSchema)
    missing = strings()
    games = keyed(fields.Nested(GameFileSchema))
    stored = strings()


def _desk(state: State, _person: str) -> Json:
    setup = state.setup
    return {
        "code": setup.event.code,
        "phones": [
            {
                "id": device.id,
                "person": setup.kept(device.person_id),
                "joined_at": device.joined_at,
                "accepted": device.accepted,
            }
            for device in rows_of(Device, setup.event.id, Device.joined_at)
            if device.current and not device.revoked
        ],
        "rejected": [
            {"digest": row.digest, "sender": row.sender, "message": row.message}
            for row in setup.extra(rejected_items)
            if not row.dismissed
        ],
    }


def _review(state: State, _person: str) -> Json:
    review = state.results.review
    games = {}
    for key, entry in state.live.entries.items():
        verdict = entry.verdict
        if verdict.status == "playing" and not (entry.barred or entry.inputs[1]):
            continue
        saved = [state.rulings[ruling.id] for ruling in verdict.rulings]
        file: Json = {
            "table": review.tables.get(key),
            "cards": [stored_card(state, card) for card in verdict.cards]
            + [stored_card(state, card, barred=True) for _, card in entry.barred],
            "rulings": [
                {"ruling": s.body, "by": s.by, "received_at": s.received_at} for s in saved
            ],
        }
        if withdrawn := withdrawn_rulings(entry.inputs[1]):
            file["withdrawn"] = [state.rulings[ruling.id].body for ruling in withdrawn]
        if verdict.account:
            file["fines_cents"] = sum(verdict.account.tally.fines.values())
        if verdict.cards:
            file["heard_at"] = max(state.save_of(card).received_at for card in verdict.cards)
        if verdict.status == "conflict":
            done = verdict.answers.claims
            hands = [at for a in done for b in done if (at := first_difference(a, b))]
            file |= {"differs_at": min(hands)} if hands else {}
        games[key] = file
    return {
        "flags": [
            {"concern": flag.concern, "game": flag.game.key, "entrants": flag.entrants}
            for flag in review.flags
        ],
        "missing": [game.key for game in review.missing],
        "games": games,
        "stored": sorted(state.rulings),
    }


PARTS = (
    Part("desk", DeskPartSchema, _desk, "setup", ("organizer",)),
    Part("review", ReviewPartSchema, _review, "results", ("organizer",)),
)
