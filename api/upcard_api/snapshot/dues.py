"""What one player owes the cup."""

from marshmallow import Schema, fields

from upcard_api.snapshot.part import Part, keyed
from upcard_api.store.closing import is_imported
from upcard_api.store.formats import Json
from upcard_api.store.state import State
from upcard_api.store.till import cup_of, has_fines


class DuesPartSchema(Schema):
    fines = keyed(fields.Integer(metadata={"description": "By game, once it is over."}))


def _dues(state: State, person: str) -> Json | None:
    if not has_fines(state.setup) or is_imported(state.setup):
        return None
    entries = state.results.review.entries
    return {
        "fines": {
            key: fines.get(person, 0)
            for key, fines in cup_of(state.results).fines.items()
            if (card := entries[key].verdict.account) and person in card.players
        }
    }


PARTS = (Part("dues", DuesPartSchema, _dues, "results", ("player",), personal=True),)
