import secrets

from marshmallow import Schema, fields

from upcard_api.auth import access
from upcard_api.auth.access import Viewer
from upcard_api.errors import Refusal
from upcard_api.models.base import db, now
from upcard_api.models.event import Event
from upcard_api.models.money import ClosingRow, DrawRow, Reopening
from upcard_api.routes.blueprint import EVENT, Blueprint
from upcard_api.snapshot.money import (
    ClosingPreviewSchema,
    ClosingSchema,
    closing_json,
    preview_json,
)
from upcard_api.store.change import Change, change, tag
from upcard_api.store.closing import closings, is_imported, latest_closing, write_outcome
from upcard_api.store.formats import Json, id_field, many, text
from upcard_api.store.preview import Preview, differs_from_closing, preview_of
from upcard_api.store.state import state_for
from upcard_api.store.till import till_of, till_row
from upcard_engine import Fault
from upcard_engine.wording import dollars

blp = Blueprint("closing", "The preview, the fishbowl draw, closing and reopening.", EVENT)


class SeenPreviewSchema(Schema):
    preview = text(40, 1, required=True, metadata={"description": "The preview's `tag`."})


class NewDrawSchema(SeenPreviewSchema):
    names = many(id_field(), 20, 1, metadata={"description": "From a real bowl, if one is used."})


class SetAsideSchema(SeenPreviewSchema):
    reason = text(200, 1, required=True)


class NewClosingSchema(SeenPreviewSchema):
    anyway = fields.Boolean(metadata={"description": "Close although games are unsettled."})


class NewReopeningSchema(Schema):
    closing = id_field(required=True, metadata={"description": "The closing that was on screen."})
    reason = text(200, 1, required=True)


def _changed() -> Refusal:
    message = "A score or an amount has changed since this preview. Check it again."
    return Refusal(409, "changed", message)


def _seen(made: Change, body: Json) -> Preview:
    if is_imported(made.setup):
        raise Refusal(409, "imported", "An imported night is over, and has no money on record.")
    preview = preview_of(made.before.results)
    if preview.tag != body["preview"]:
        raise _changed()
    if not preview.last_played:
        raise Refusal(409, "nothing_played", "No game has a score yet.")
    return preview


@blp.get("/closing/preview")
@access.event_organizer
@blp.response(200, ClosingPreviewSchema)
def closing_preview(viewer: Viewer) -> Json:
    """What closing now would freeze, with every amount explained."""
    return preview_json(preview_of(state_for(viewer).results))


@blp.post("/draws")
@access.event_organizer
@blp.arguments(NewDrawSchema)
@blp.response(201, ClosingPreviewSchema)
def draw_names(body: Json, viewer: Viewer) -> Json:
    """Draw the names still wanted. They are recorded at once, and stay while they are eligible."""
    with change(viewer.event_id, viewer.who) as made:
        preview = _seen(made, body)
        if not preview.to_draw:
            raise Refusal(409, "nothing_to_draw", "No more names are wanted from the fishbowl.")
        if "names" in body:
            names = _from_a_real_bowl(preview, list(map(made.setup.kept, body["names"])))
        else:
            names = secrets.SystemRandom().sample(preview.bowl, preview.to_draw)
        db.session.add(
            DrawRow(
                event_id=made.event_id,
                version=made.version,
                by=made.who,
                real_bowl="names" in body,
                names=names,
            )
        )
        bowl = "a real bowl" if "names" in body else f"Upcard's bowl of {len(preview.bowl)}"
        made.log(f"Drew {', '.join(map(tag, names))} from {bowl}.")
    return preview_json(preview_of(made.after.results))


def _from_a_real_bowl(preview: Preview, names: list[str]) -> list[str]:
    if len(set(names)) < len(names) or not set(names).isdisjoint(preview.outcome.drawn):
        raise Fault("drawn_twice", "The same name cannot be drawn twice.")
    if not set(names) <= set(preview.bowl):
        raise Fault("not_in_fishbowl", "The fishbowl holds only those present who won nothing.")
    if len(names) > preview.to_draw:
        raise Fault("too_many_drawn", f"The draw takes {preview.to_draw}, not {len(names)}.")
    return names


@blp.post("/draws/set-aside")
@access.event_organizer
@blp.arguments(SetAsideSchema)
@blp.response(200, ClosingPreviewSchema)
def set_draw_aside(body: Json, viewer: Viewer) -> Json:
    """Start the draw again. The earlier names and the reason stay on record."""
    reason = body["reason"].strip()
    if not reason:
        raise Refusal(422, "no_reason", "Say why the draw is being done again.")
    with change(viewer.event_id, viewer.who) as made:
        _seen(made, body)
        standing = [row for row in till_of(made.setup).draws if row.set_aside is None]
        if not standing:
            raise Refusal(409, "no_draw", "No names have been drawn.")
        for row in standing:
            db.session.get_one(DrawRow, (made.event_id, row.id)).set_aside = reason
        names = ", ".join(tag(name) for row in standing for name in row.names)
        made.log(f"Set aside the draw of {names}: {reason}")
    return preview_json(preview_of(made.after.results))


@blp.get("/closings")
@access.event_organizer
@blp.response(200, ClosingSchema(many=True))
def list_closings(viewer: Viewer) -> list[Json]:
    """Oldest first. The last is in force, unless it has `reopened_at`."""
    return [closing_json(each) for each in closings(state_for(viewer).setup)]


@blp.post("/closings")
@access.event_organizer
@blp.arguments(NewClosingSchema)
@blp.response(200, ClosingSchema)
def close(body: Json, viewer: Viewer) -> Json:
    """Freeze the standings and payouts of a preview. Sent twice, it closes once."""
    with change(viewer.event_id, viewer.who) as made:
        latest = latest_closing(made.setup)
        if latest is None or latest.preview != body["preview"]:
            preview = _seen(made, body)
            if latest is None or differs_from_closing(made.before.results):
                _check_ready(preview, body.get("anyway", False))
                _freeze(made, preview, again=bool(closings(made.setup)))
    return closing_json(closings(made.after.setup)[-1])


def _check_ready(preview: Preview, anyway: bool) -> None:
    if preview.unsettled and not anyway:
        count = len(preview.unsettled)
        games = "1 game is" if count == 1 else f"{count} games are"
        raise Refusal(409, "unsettled", f"{games} not settled. Rule on each, or close anyway.")
    if preview.no_champion and not anyway:
        raise Refusal(409, "unsettled", "The playoffs have no champion yet. Finish them first.")
    if preview.to_draw:
        raise Refusal(409, "draw_first", "Draw the names from the fishbowl first.")


def _freeze(made: Change, preview: Preview, again: bool) -> None:
    outcome, at, kind = preview.outcome, now(), made.setup.event.kind
    till = till_of(made.setup)
    draws = [row.id for row in till.draws if row.set_aside is None]
    db.session.add(
        ClosingRow(
            event_id=made.event_id,
            version=made.version,
            at=at,
            by=made.who,
            preview=preview.tag,
            outcome=write_outcome(outcome) | {"gone": sorted(till.gone), "draws": draws},
        )
    )
    db.session.get_one(Event, made.event_id).closed_at = at
    if kind == "night":
        # One late card from an abandoned round must not bring that round back in.
        till_row(made).rounds = outcome.rounds
    after = f" after round {outcome.rounds}" if kind == "night" else ""
    winners = ", ".join(f"{tag(to)} {dollars(cents)}" for to, cents in outcome.winnings.items())
    prizes = f" Prizes: {winners}." if winners else ""
    made.log(f"Closed the {kind}{' again' if again else ''}{after}.{prizes}")


@blp.post("/reopenings")
@access.event_organizer
@blp.arguments(NewReopeningSchema)
@blp.response(204)
def reopen(body: Json, viewer: Viewer) -> None:
    """Let play go on. The closing and what was paid stay on record. Sent twice, it reopens once."""
    reason = body["reason"].strip()
    if not reason:
        raise Refusal(422, "no_reason", "Say why it is being reopened.")
    with change(viewer.event_id, viewer.who) as made:
        if not closings(made.setup):
            raise Refusal(409, "not_closed", "The event has no closing to reopen.")
        closing = closings(made.setup)[-1]
        if closing.id != body["closing"]:
            raise Refusal(409, "changed", "The event was closed again. Check the new closing.")
        if closing.reopened:
            return
        db.session.add(
            Reopening(
                event_id=made.event_id,
                version=made.version,
                by=made.who,
                closing_id=closing.id,
                reason=reason,
            )
        )
        db.session.get_one(Event, made.event_id).closed_at = None
        till = till_row(made)
        till.rounds, till.kept_against, till.upgraded_at_version = None, "", None
        till.recount = till.counted_cup_cents is not None
        made.log(f"Reopened the {made.setup.event.kind}: {reason}")


@blp.post("/closing/keep")
@access.event_organizer
@blp.arguments(SeenPreviewSchema)
@blp.response(204)
def keep_closing(body: Json, viewer: Viewer) -> None:
    """Let the closing stand although scores have changed. Any further change is shown again."""
    with change(viewer.event_id, viewer.who) as made:
        if latest_closing(made.setup) is None:
            raise Refusal(409, "not_closed", "The event has not been closed.")
        if preview_of(made.before.results).tag != body["preview"]:
            raise _changed()
        till_row(made).kept_against = body["preview"]
        made.log("Saw what changed after closing, and kept the closing as it is.")
