from dataclasses import replace

from flask import Response
from sqlalchemy import select, update

from upcard_api.auth import access
from upcard_api.desk.rules_editor import ClubRulesSchema, described
from upcard_api.files.rules import RULES_FILE_TYPE, rules_download
from upcard_api.models.base import db
from upcard_api.models.club import ClubRow, Organizer
from upcard_api.models.rule_sets import SavedRules
from upcard_api.routes.blueprint import Blueprint
from upcard_api.routes.rules_editor import RulesBodySchema
from upcard_api.web.errors import Refusal
from upcard_engine import PRESETS, Rules, from_settings, to_settings
from upcard_engine.event.bodies import Json
from upcard_engine.event.play.rule_changes import edited_rules
from upcard_engine.names import name_key, tidy

blp = Blueprint("rule_sets", "The presets, and the rule sets that a club has saved.")

MAX_RULE_SETS = 100


def _club_sets(organizer: Organizer) -> dict[str, Rules]:
    ours = select(SavedRules).where(SavedRules.club_id == organizer.club_id)
    rows = db.session.scalars(ours.order_by(SavedRules.id))
    saved = [(row.id, from_settings(row.settings)) for row in rows]
    return {**PRESETS, **dict(sorted(saved, key=lambda each: name_key(each[1].name)))}


def _saved(organizer: Organizer, set_id: str) -> SavedRules:
    if set_id in PRESETS:
        raise Refusal(409, "preset", "A preset cannot be changed. Save a copy under a new name.")
    row = db.session.get(SavedRules, set_id)
    if row is None or row.club_id != organizer.club_id:
        raise Refusal(404, "no_rule_set", "Your club has no such rule set.")
    return row


def _take_turn(organizer: Organizer) -> None:
    """Lock the club, so that two saves at once cannot take one name."""
    db.session.execute(
        update(ClubRow).where(ClubRow.id == organizer.club_id).values(name=ClubRow.name)
    )


def _store(organizer: Organizer, row: SavedRules, settings: Json) -> Json:
    rules = edited_rules(settings)
    rules = replace(rules, name=tidy(rules.name))
    others = [each for set_id, each in _club_sets(organizer).items() if set_id != row.id]
    if any(name_key(each.name) == name_key(rules.name) for each in others):
        message = f"There are already rules named “{rules.name}”. Give these another name."
        raise Refusal(409, "name_taken", message)
    if len(others) - len(PRESETS) >= MAX_RULE_SETS:
        message = f"A club keeps at most {MAX_RULE_SETS} rule sets. Delete one first."
        raise Refusal(409, "too_many_rule_sets", message)
    row.settings = to_settings(rules)
    db.session.add(row)
    db.session.commit()
    return described(row.id, rules)


@blp.get("/rule-sets")
@access.organizer
@blp.response(200, ClubRulesSchema(many=True))
def list_rule_sets(organizer: Organizer) -> list[Json]:
    """The presets, then the club's own by name."""
    return [described(set_id, rules) for set_id, rules in _club_sets(organizer).items()]


@blp.post("/rule-sets")
@access.organizer
@blp.arguments(RulesBodySchema)
@blp.response(201, ClubRulesSchema)
def save_rule_set(body: Json, organizer: Organizer) -> Json:
    _take_turn(organizer)
    return _store(organizer, SavedRules(club_id=organizer.club_id), body["rules"])


@blp.put("/rule-sets/<set_id>")
@access.organizer
@blp.arguments(RulesBodySchema)
@blp.response(200, ClubRulesSchema)
def replace_rule_set(body: Json, organizer: Organizer, set_id: str) -> Json:
    """Edit or rename a rule set. Events that began from it keep their own copy."""
    _take_turn(organizer)
    return _store(organizer, _saved(organizer, set_id), body["rules"])


@blp.delete("/rule-sets/<set_id>")
@access.organizer
@blp.response(204)
def delete_rule_set(organizer: Organizer, set_id: str) -> None:
    _take_turn(organizer)
    db.session.delete(_saved(organizer, set_id))
    db.session.commit()


@blp.get("/rule-sets/<set_id>/file")
@access.organizer
@blp.response(200, {"type": "string"}, content_type=RULES_FILE_TYPE)
def rule_set_file(organizer: Organizer, set_id: str) -> Response:
    """A rules file with every setting."""
    return rules_download(PRESETS.get(set_id) or from_settings(_saved(organizer, set_id).settings))
