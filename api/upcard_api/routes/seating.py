from collections.abc import Iterator
from dataclasses import asdict

from marshmallow import Schema, fields

from upcard_api.auth import access, limits
from upcard_api.auth.access import Viewer
from upcard_api.routes.blueprint import EVENT, Blueprint
from upcard_api.snapshot.building import Built
from upcard_api.store.cache import event_for
from upcard_api.store.phones import devices_in
from upcard_api.store.transaction import run
from upcard_api.web.bodies import RoundSchema
from upcard_api.web.fields import integer, keyed, listed, string, strings, text
from upcard_api.web.seating_change import SeatingChangeSchema, SeatSwapSchema, SitOutSchema
from upcard_engine.event.bodies import Json, write_plan
from upcard_engine.event.event import Event
from upcard_engine.event.seating.begun import begun_games, players_in, safe_round
from upcard_engine.event.seating.commands import ChangeSeating
from upcard_engine.event.seating.constraints import constraints_of
from upcard_engine.event.seating.leavers import unranked
from upcard_engine.event.seating.proposal import check_rotates, propose
from upcard_engine.event.seating.request import SeatingChange
from upcard_engine.event.views.part import as_json
from upcard_engine.event.views.view import PLAN
from upcard_engine.plan import Plan
from upcard_engine.seating import moves, quality

blp = Blueprint("seating", "Changing a night's seating.", EVENT)


class SeatPlaceSchema(Schema):
    """A bye has no table."""

    table = integer(allow_none=True)
    partner = string(allow_none=True)
    opponents = strings()


class SeatMoveSchema(Schema):
    """`before` or `after` is null for someone who is not in that round at all."""

    entrant = string()
    round = integer()
    before = fields.Nested(SeatPlaceSchema, required=True, allow_none=True)
    after = fields.Nested(SeatPlaceSchema, required=True, allow_none=True)


class LastByeSchema(Schema):
    """A leaver's bye after their last game. It scores only with `keep_byes`."""

    player = string()
    round = integer()
    points = integer()


class SeatingPreviewSchema(Schema):
    token = string(metadata={"description": "Send it with the same change to publish."})
    first_round = integer()
    rounds = listed(RoundSchema)
    moves = listed(SeatMoveSchema)
    over_cap = integer(metadata={"description": "How many more would play than the cap allows."})
    repeat_partners = integer(metadata={"description": "Over the whole night."})
    last_byes = listed(LastByeSchema)
    off_cards = fields.List(
        fields.Integer(),
        metadata={"description": "Rounds in which numbered cards would no longer be right."},
    )
    unranked = strings()


class PreviewedChangeSchema(SeatingChangeSchema):
    token = text(40, 1, required=True)


class PhoneBehindSchema(Schema):
    id = string()
    person = string()
    rounds = fields.List(
        fields.Integer(),
        required=True,
        metadata={"description": "Games not yet begun that this phone shows wrongly."},
    )


class SeatingDeskSchema(Schema):
    first_round = integer(metadata={"description": "The first that is safe to change."})
    begun = strings()
    pinned = keyed(fields.Integer())
    closed_tables = fields.List(fields.Integer(), required=True)
    sitting_out = listed(SitOutSchema)
    swaps = listed(SeatSwapSchema)
    behind = listed(PhoneBehindSchema)


@blp.get("/seating")
@access.event_organizer
@blp.response(200, SeatingDeskSchema)
def show_seating(viewer: Viewer) -> Json:
    """What has begun, what every seating keeps to, and the phones that hold an old one."""
    event = event_for(viewer)
    check_rotates(event.setup)
    begun, wishes = begun_games(event.live), constraints_of(event.setup)
    return wishes.written() | {
        "first_round": safe_round(begun, len(event.setup.facts.plan)),
        "begun": [game.key for game in begun],
        "sitting_out": [
            {"player": player, "round": number}
            for player, rounds in wishes.sitting_out.items()
            for number in sorted(rounds)
        ],
        "behind": list(_phones_behind(event)),
    }


@blp.post("/seating/preview")
@limits.costly
@access.event_organizer
@blp.arguments(SeatingChangeSchema)
@blp.response(200, SeatingPreviewSchema)
def preview_seating(body: Json, viewer: Viewer) -> Json:
    """Who would move. Nothing is saved."""
    event = event_for(viewer)
    proposal = propose(event, SeatingChange(**body))
    statuses = {key: each.status for key, each in event.setup.entrants.items()}
    playing = [*{**statuses, **proposal.statuses}.values()].count("playing")
    return {
        "token": proposal.token,
        "first_round": proposal.first_round,
        "rounds": write_plan(proposal.plan),
        "moves": [asdict(move) for move in moves(event.setup.facts.plan, proposal.plan)],
        "over_cap": max(0, playing - event.setup.details.cap),
        "repeat_partners": quality(proposal.plan).repeat_partners,
        "off_cards": proposal.off_cards,
        "last_byes": [
            asdict(bye) | {"points": event.setup.facts.rules_for(bye.round).bye_points}
            for bye in proposal.last_byes
        ],
        "unranked": unranked(event.live, proposal.plan, proposal.unplayed),
    }


@blp.post("/seating")
@limits.costly
@access.event_organizer
@blp.arguments(PreviewedChangeSchema)
@blp.response(204)
def publish_seating(body: Json, viewer: Viewer) -> None:
    """Publish a previewed change. Sending it twice is harmless.

    It is refused with `stale_preview` if the seating has changed since, or a game has begun in a
    round that it changes.
    """
    token = body.pop("token")
    run(viewer, ChangeSeating(SeatingChange(**body), token))


def _hash_as_sent(plan_id: str, plan: Plan) -> str:
    """Of the plan part as it once was, which is all that a phone reports."""
    return Built.of(PLAN.name, as_json({"id": plan_id, "rounds": write_plan(plan)})).hash


def _phones_behind(event: Event) -> Iterator[Json]:
    setup, begun = event.setup, begun_games(event.live)
    plans = {
        _hash_as_sent(published.id, plan): plan
        for published, plan in zip(setup.published, setup.facts.plans, strict=True)
    }
    phones = [
        phone
        for phone in devices_in(setup.details.id)
        if phone.current and not phone.revoked and phone.plan_tag not in list(plans)[-1:]
    ]
    held = {phone.plan_tag for phone in phones}
    missed = {tag: moves(plans.get(tag, ()), setup.facts.plan) for tag in held}
    for phone in phones if plans else ():
        person = setup.kept(phone.person_id)
        rounds = [move.round for move in missed[phone.plan_tag] if move.entrant == person]
        wrong = [number for number in rounds if person not in players_in(begun, number)]
        yield {"id": phone.id, "person": person, "rounds": wrong}
