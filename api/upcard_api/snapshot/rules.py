"""An event's rule sets, compiled for the phone to look up with no network."""

from dataclasses import replace

from marshmallow import Schema, fields

from upcard_api.snapshot.part import Part, boolean, integer, keyed, listed, nested, string, strings
from upcard_api.store.formats import Json, one_of
from upcard_api.store.state import State
from upcard_engine.event.phone import for_phone


class RowSchema(Schema):
    actor = integer()
    partner = integer()
    others = integer()
    actor_fine = integer()
    partner_fine = integer()


class RedealRowSchema(Schema):
    label = string()
    counts = boolean()
    next_dealer = boolean()
    dealer_fine = integer()


class ScoringSchema(Schema):
    hands = integer()
    target = integer()
    max_hands = integer()
    bell = boolean()
    steal_deal = boolean()
    rows = keyed(fields.Nested(RowSchema))
    redeals = keyed(fields.Nested(RedealRowSchema))
    steps = keyed(fields.List(fields.List(fields.Integer())))


class SectionSchema(Schema):
    title = string()
    lines = strings()


class RefereeTableSchema(Schema):
    suits = keyed(fields.Dict(fields.String(), fields.List(fields.String())))
    natural_trump = boolean()
    grounds = strings()
    sentences = keyed(fields.String())


class RuleSetSchema(Schema):
    id = string()
    from_round = integer()
    name = string()
    minutes = integer()
    bye_points = integer()
    first_dealer = one_of("left_of_scorekeeper", "black_jack", required=True)
    ranking = strings()
    scoring = nested(ScoringSchema)
    book = listed(SectionSchema)
    referee = nested(RefereeTableSchema)


class RulesPartSchema(Schema):
    sets = listed(RuleSetSchema)


def _rules(state: State, _person: str) -> Json:
    setup = state.setup
    sets = []
    for row in setup.rules_rows:
        # Ranking and money follow the newest set, whichever round's page is being read.
        rules = replace(
            setup.rules_by_id[row.id], ranking=setup.rules.ranking, money=setup.rules.money
        )
        compiled = for_phone(rules, season=setup.event.kind == "season")
        sets.append({"id": row.id, "from_round": row.from_round} | compiled)
    return {"sets": sets}


PARTS = (Part("rules", RulesPartSchema, _rules, "setup"),)
