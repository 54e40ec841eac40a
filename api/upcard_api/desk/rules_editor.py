"""What the rules editor asks and shows. It needs no club, so a phone can answer it."""

from collections.abc import Callable, Mapping
from dataclasses import asdict
from typing import get_args

from marshmallow import Schema, fields

from upcard_api.web.described import schema_of
from upcard_api.web.fields import (
    boolean,
    integer,
    keyed,
    listed,
    one_of,
    rules_field,
    string,
    whole,
)
from upcard_api.web.problems import read
from upcard_engine import PRESETS, Fault, Rules, from_settings
from upcard_engine.event.bodies import Json
from upcard_engine.event.format import FORMATS
from upcard_engine.rulebook.example import sample_hands, sample_prizes
from upcard_engine.rulebook.form import FORM, Kind
from upcard_engine.rulebook.sections import Section, rulebook
from upcard_engine.rulebook.words import plain_refusal, summary
from upcard_engine.rules.files import all_settings
from upcard_engine.rules.money import MAX_CENTS


class RuleQuestionSchema(Schema):
    key = string()
    kind = one_of(*get_args(Kind), required=True)
    label = string()
    hint = string()
    choices = fields.List(fields.List(fields.String()), required=True)
    needs = keyed(fields.List(fields.Raw()))
    on_top_of = string()
    only_in = one_of("", *FORMATS, required=True, attribute="only", data_key="only")


class RuleSettingSchema(RuleQuestionSchema):
    columns = fields.List(
        fields.Nested(RuleQuestionSchema), metadata={"description": "What each of its `rows` asks."}
    )


class RuleGroupSchema(Schema):
    title = string()
    settings = listed(RuleSettingSchema)


class RulesTrialSchema(Schema):
    rules = rules_field(required=True)
    kind = one_of(*FORMATS, metadata={"description": "Left out, the ranking decides."})
    players = whole(1, 400, load_default=36)
    cup_cents = whole(0, MAX_CENTS, load_default=0)


class RulesProblemSchema(Schema):
    setting = string(metadata={"description": "Its key, or empty."})
    message = string()


class SampleHandSchema(Schema):
    what = string()
    points = string()
    fines = string()


class SamplePrizeSchema(Schema):
    to = string()
    cents = integer()
    why = string()


class RulesExampleSchema(Schema):
    hands = listed(SampleHandSchema)
    prizes = listed(SamplePrizeSchema)
    book = listed(schema_of(Section))


class RulesPreviewSchema(Schema):
    problem = fields.Nested(RulesProblemSchema)
    example = fields.Nested(RulesExampleSchema)


class ClubRulesSchema(Schema):
    id = string(metadata={"description": "A preset goes by its name in a rules file."})
    preset = boolean()
    name = string()
    summary = string()
    rules = rules_field(required=True)


def described(set_id: str, rules: Rules) -> Json:
    return {
        "id": set_id,
        "preset": set_id in PRESETS,
        "name": rules.name,
        "summary": summary(rules),
        "rules": all_settings(rules),
    }


def questions() -> list[Json]:
    return [asdict(group) for group in FORM]


def try_out(body: Json) -> Json:
    try:
        rules = from_settings(body["rules"])
    except Fault as fault:
        setting, message = plain_refusal(fault)
        return {"problem": {"setting": setting, "message": message}}
    season = FORMATS[body["kind"]].pairs if "kind" in body else None
    prizes = sample_prizes(rules, body["players"], body["cup_cents"])
    return {
        "example": {
            "hands": sample_hands(rules, season=bool(season)),
            "prizes": [{"to": to, **asdict(amount)} for to, amount in prizes],
            "book": rulebook(rules, season=season),
        }
    }


READS: Mapping[str, Callable[[object], object]] = {
    "rules/form": lambda _: RuleGroupSchema(many=True).dump(questions()),
    "rules/preview": lambda body: RulesPreviewSchema().dump(
        try_out(read(RulesTrialSchema(), body))
    ),
    "rule-sets": lambda _: [described(name, rules) for name, rules in PRESETS.items()],
}
"""By path, each as its route answers for a club that has saved no rules."""
