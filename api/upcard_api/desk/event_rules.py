from marshmallow import Schema, fields

from upcard_api.desk.routes import Desk, Routes
from upcard_api.web.fields import integer, listed, rules_field, string, whole
from upcard_engine.event.bodies import Json
from upcard_engine.event.event import Event
from upcard_engine.event.play.rule_changes import (
    ChangeRules,
    edited_rules,
    first_free_round,
    games_begun,
)
from upcard_engine.rulebook.words import summary
from upcard_engine.rules.files import all_settings

routes = Routes("event_rules", "The rules that an event is played under.")


class RulesChangeSchema(Schema):
    rules = rules_field(required=True)
    from_round = whole(1, 999, metadata={"description": "Left out, the first round not begun."})
    hold_cards = fields.Boolean(
        load_default=False,
        metadata={"description": "Go ahead though cards already scored will wait for a ruling."},
    )
    bring_forward = fields.Boolean(
        load_default=False,
        metadata={"description": "Move a change that is set for a later round to `from_round`."},
    )


class RulesSpanSchema(Schema):
    from_round = integer()
    name = string()
    summary = string()


class RoundBegunSchema(Schema):
    number = integer()
    games_begun = integer()


class EventRulesSchema(Schema):
    rules = rules_field(required=True)
    spans = listed(RulesSpanSchema)
    rounds = listed(RoundBegunSchema)
    first_free_round = integer()


def _described(event: Event) -> Json:
    facts, begun = event.setup.facts, games_begun(event)
    spans = [
        {"from_round": first, "name": rules.name, "summary": summary(rules)}
        for at, (first, rules) in enumerate(facts.rules)
        if all(later > first for later, _ in facts.rules[at + 1 :])
    ]
    return {
        "rules": all_settings(event.setup.rules),
        "spans": spans,
        "rounds": [{"number": number, "games_begun": games} for number, games in begun.items()],
        "first_free_round": first_free_round(begun),
    }


@routes.read("GET", "/rules", gives=EventRulesSchema)
def get_rules(desk: Desk) -> Json:
    """The newest rule set, which sets are in force, and the rounds that a change can start from."""
    return _described(desk.event)


@routes.write(
    "POST", "/rules", "Changing the rules", takes=RulesChangeSchema, gives=EventRulesSchema
)
def set_rules(body: Json, desk: Desk) -> Json:
    """Play under a whole new rule set from a round on. Earlier games keep their points.

    Its ranking and money apply to the whole event. An edit of those alone leaves a change that is
    set for a later round where it is, unless `bring_forward` is true.
    """
    desk.run(ChangeRules(edited_rules(body.pop("rules")), **body))
    return _described(desk.event)
