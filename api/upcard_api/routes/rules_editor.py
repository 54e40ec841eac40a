from marshmallow import Schema

from upcard_api.auth import access, limits
from upcard_api.desk.rules_editor import (
    RuleGroupSchema,
    RulesPreviewSchema,
    RulesTrialSchema,
    questions,
    try_out,
)
from upcard_api.files.text import decode
from upcard_api.models.club import Organizer
from upcard_api.routes.blueprint import Blueprint, upload
from upcard_api.web.fields import rules_field
from upcard_engine import Fault, parse_rules
from upcard_engine.event.bodies import Json
from upcard_engine.names import tidy
from upcard_engine.rules.files import all_settings

blp = Blueprint("rules_editor", "What the rules editor asks and shows. Nothing is saved.", "/rules")

MAX_RULES_FILE_BYTES = 100_000


class RulesUploadSchema(Schema):
    file = upload(required=True)


class RulesBodySchema(Schema):
    rules = rules_field(required=True)


@blp.get("/form")
@access.organizer
@blp.response(200, RuleGroupSchema(many=True))
def form(organizer: Organizer) -> list[Json]:
    """Every setting in plain words, the common choices first."""
    return questions()


@blp.post("/preview")
@limits.costly
@access.organizer
@blp.arguments(RulesTrialSchema)
@blp.response(200, RulesPreviewSchema)
def preview(body: Json, organizer: Organizer) -> Json:
    """Sample hands, the prizes and the rules page, or else the setting that makes no sense."""
    return try_out(body)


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
        return {"rules": all_settings(parse_rules(decode(data)))}
    except Fault as fault:
        name = tidy(upload.filename or "")[:80] or "The file"
        reason = fault.message.replace("CSV, XLSX or plain text", "plain text")
        raise Fault(fault.code, f"{name}: {reason}") from None
