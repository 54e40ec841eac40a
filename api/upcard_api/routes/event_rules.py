from flask import Response
from marshmallow import Schema, fields

from upcard_api.auth import access
from upcard_api.auth.access import Viewer
from upcard_api.files.rules import RULES_FILE_TYPE, rules_download
from upcard_api.routes.blueprint import EVENT, Blueprint
from upcard_api.store.cache import event_for
from upcard_api.store.transaction import run
from upcard_api.web.fields import integer, listed, rules_field, string, whole
from upcard_engine import to_settings
from upcard_engine.event.bodies import Json
from upcard_engine.event.event import Event
from upcard_engine.event.play.rule_changes import (
    ChangeRules,
    edited_rules,
    first_free_round,
    games_begun,
)
from upcard_engine.rulebook.words import summary

blp = Blueprint("event_rules", "The rules that an event is played under.", EVENT)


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
        "rules": to_settings(event.setup.rules),
        "spans": spans,
        "rounds": [{"number": number, "games_begun": games} for number, games in begun.items()],
        "first_free_round": first_free_round(begun),
    }


@blp.get("/rules")
@access.event_organizer
@blp.response(200, EventRulesSchema)
def get_rules(viewer: Viewer) -> Json:
    """The newest rule set, which sets are in force, and the rounds that a change can start from."""
    return _described(event_for(viewer))


@blp.post("/rules")
@access.event_organizer
@blp.arguments(RulesChangeSchema)
@blp.response(200, EventRulesSchema)
def set_rules(body: Json, viewer: Viewer) -> Json:
    """Play under a whole new rule set from a round on. Earlier games keep their points.

    Its ranking and money apply to the whole event. An edit of those alone leaves a change that is
    set for a later round where it is, unless `bring_forward` is true.
    """
    event, _ = run(viewer, ChangeRules(edited_rules(body.pop("rules")), **body))
    return _described(event)


@blp.get("/rules/file")
@access.event_organizer
@blp.response(200, {"type": "string"}, content_type=RULES_FILE_TYPE)
def rules_file(viewer: Viewer) -> Response:
    """The newest rule set as a rules file."""
    return rules_download(event_for(viewer).setup.rules)
