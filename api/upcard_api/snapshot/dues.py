"""What one player owes the cup."""

from marshmallow import Schema, fields

from upcard_api.snapshot.part import Part, keyed
from upcard_api.store.closing import is_imported
from upcard_api.store.formats import Json
from upcard_api.store.state import State
from upcard_api.store.till import cup_of, has_fines


class DuesPartSchema(Schema):
    fines = keyed(fields.Integer(metadata={"description": "By game, once it is over."}))
    incomplete = fields.List(
        fields.String(), metadata={"description": "Their games with hands that no card lists."}
    )


def _dues(state: State, person: str) -> Json | None:
    if not has_fines(state.setup) or is_imported(state.setup):
        return None
    entries, cup = state.results.review.entries, cup_of(state.results)
    entrant = state.setup.entrant_of(person)

    def played_in(key: str) -> bool:
        verdict = entries[key].verdict
        account = verdict.account
        return person in account.players if account else entrant in verdict.game.entrants

    return {
        "fines": {key: fines.get(person, 0) for key, fines in cup.fines.items() if played_in(key)},
        "incomplete": [key for key in cup.incomplete if played_in(key)],
    }


PARTS = (Part("dues", DuesPartSchema, _dues, "results", ("player",), personal=True),)
