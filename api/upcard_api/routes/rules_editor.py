from dataclasses import asdict
from typing import get_args

from flask_smorest.fields import Upload
from marshmallow import Schema, fields

from upcard_api.auth import access, limits
from upcard_api.files.text import decode
from upcard_api.models.club import Organizer
from upcard_api.routes.blueprint import Blueprint
from upcard_api.web.described import schema_of
from upcard_api.web.fields import integer, keyed, listed, one_of, rules_field, string, whole
from upcard_engine import Fault, from_settings, parse_rules, to_settings
from upcard_engine.event.bodies import Json
from upcard_engine.event.format import FORMATS
from upcard_engine.names import tidy
from upcard_engine.rulebook.example import sample_hands, sample_prizes
from upcard_engine.rulebook.form import FORM, Kind
from upcard_engine.rulebook.sections import Section, rulebook
from upcard_engine.rulebook.words import plain_refusal
from upcard_engine.rules.money import MAX_CENTS

blp = Blueprint("rules_editor", "What the rules editor asks and shows. Nothing is saved.", "/rules")

MAX_RULES_FILE_BYTES = 100_000


class RuleSettingSchema(Schema):
    key = string()
    kind = one_of(*get_args(Kind), required=True)
    label = string()
    hint = string()
    choices = fields.List(fields.List(fields.String()), required=True)
    needs = keyed(fields.List(fields.Raw()))
    on_top_of = string()
    only_in = one_of("", *FORMATS, required=True, attribute="only", data_key="only")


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


class RulesUploadSchema(Schema):
    file = Upload(required=True)


class RulesBodySchema(Schema):
    rules = rules_field(required=True)


@blp.get("/form")
@access.organizer
@blp.response(200, RuleGroupSchema(many=True))
def form(organizer: Organizer) -> list[Json]:
    """Every setting in plain words, the common choices first."""
    return [asdict(group) for group in FORM]


@blp.post("/preview")
@limits.costly
@access.organizer
@blp.arguments(RulesTrialSchema)
@blp.response(200, RulesPreviewSchema)
def preview(body: Json, organizer: Organizer) -> Json:
    """Sample hands, the prizes and the rules page, or else the setting that makes no sense."""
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


@blp.post("/read")
@limits.costly
@access.organizer
@blp.arguments(RulesUploadSchema, location="files")
@blp.response(200, RulesBodySchema)
def read_file(files: Json, organizer: Organizer) -> Json:
    """Every setting of a rules file."""
    upload = files["file"]
    data = upload.read(MAX_RULES_FILE_BYTES + 1)
    try:
        if len(data) > MAX_RULES_FILE_BYTES:
            limit = MAX_RULES_FILE_BYTES // 1000
            raise Fault("too_large", f"This is over {limit} KB, too large to be a rules file.")
        return {"rules": to_settings(parse_rules(decode(data)))}
    except Fault as fault:
        name = tidy(upload.filename or "")[:80] or "The file"
        reason = fault.message.replace("CSV, XLSX or plain text", "plain text")
        raise Fault(fault.code, f"{name}: {reason}") from None
