from collections.abc import Iterator
from dataclasses import asdict

from marshmallow import Schema, fields

from upcard_api.auth import access, limits
from upcard_api.auth.access import Viewer
from upcard_api.errors import Refusal
from upcard_api.models.event import Device
from upcard_api.routes.blueprint import EVENT, Blueprint
from upcard_api.snapshot.assemble import build
from upcard_api.snapshot.event import PLAN, PlanPartSchema
from upcard_api.snapshot.part import Part, integer, keyed, listed, string, strings
from upcard_api.store.change import change
from upcard_api.store.formats import Json, RoundSchema, text, write_plan
from upcard_api.store.seating.asked import Asked, SeatingChangeSchema, SeatSwapSchema, SitOutSchema
from upcard_api.store.seating.begun import begun_games, players_in, safe_round
from upcard_api.store.seating.leavers import unranked
from upcard_api.store.seating.proposal import propose
from upcard_api.store.seating.publishing import publish
from upcard_api.store.seating.wishes import wishes_of
from upcard_api.store.setup import rows_of
from upcard_api.store.state import State, state_for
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


def _night(state: State) -> State:
    if state.setup.event.kind != "night":
        raise Refusal(409, "teams_only", "A season has a schedule, not a seating.")
    return state


@blp.get("/seating")
@access.event_organizer
@blp.response(200, SeatingDeskSchema)
def show_seating(viewer: Viewer) -> Json:
    """What has begun, what every seating keeps to, and the phones that hold an old one."""
    state = _night(state_for(viewer))
    begun, wishes = begun_games(state.live), wishes_of(state.setup)
    return wishes.written() | {
        "first_round": safe_round(begun, len(state.setup.facts.plan)),
        "begun": [game.key for game in begun],
        "sitting_out": [
            {"player": player, "round": number}
            for player, rounds in wishes.sitting_out.items()
            for number in sorted(rounds)
        ],
        "behind": list(_phones_behind(state)),
    }


@blp.post("/seating/preview")
@limits.costly
@access.event_organizer
@blp.arguments(SeatingChangeSchema)
@blp.response(200, SeatingPreviewSchema)
def preview_seating(body: Json, viewer: Viewer) -> Json:
    """Who would move. Nothing is saved."""
    state = _night(state_for(viewer))
    proposal = propose(state, Asked(**body))
    statuses = {key: each.status for key, each in state.setup.entrants.items()}
    playing = [*{**statuses, **proposal.statuses}.values()].count("playing")
    return {
        "token": proposal.token,
        "first_round": proposal.first_round,
        "rounds": write_plan(proposal.plan),
        "moves": [asdict(move) for move in moves(state.setup.facts.plan, proposal.plan)],
        "over_cap": max(0, playing - state.setup.event.cap),
        "repeat_partners": quality(proposal.plan).repeat_partners,
        "last_byes": [
            asdict(bye) | {"points": state.setup.facts.rules_for(bye.round).bye_points}
            for bye in proposal.last_byes
        ],
        "unranked": unranked(state.live, proposal.plan, proposal.unplayed),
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
    with change(viewer.event_id, viewer.who) as made:
        _night(made.before)
        publish(made, Asked(**body), token)


def _earlier_plan(state: State, position: str) -> Json:
    setup, at = state.setup, int(position)
    return {"id": setup.plan_rows[at].id, "rounds": write_plan(setup.facts.plans[at])}


_EARLIER_PLAN = Part(PLAN.name, PlanPartSchema, _earlier_plan, "setup", personal=True)
"""The plan part as it once was, built for its hash, which is all that a phone reports."""


def _phones_behind(state: State) -> Iterator[Json]:
    setup, begun = state.setup, begun_games(state.live)
    plans = {
        built.hash: plan
        for at, plan in enumerate(setup.facts.plans)
        if (built := build(state, _EARLIER_PLAN, str(at)))
    }
    phones = [
        phone
        for phone in rows_of(Device, setup.event.id, Device.joined_at)
        if phone.current and not phone.revoked and phone.plan_tag not in list(plans)[-1:]
    ]
    held = {phone.plan_tag for phone in phones}
    missed = {tag: moves(plans.get(tag, ()), setup.facts.plan) for tag in held}
    for phone in phones if plans else ():
        person = setup.kept(phone.person_id)
        rounds = [move.round for move in missed[phone.plan_tag] if move.entrant == person]
        wrong = [number for number in rounds if person not in players_in(begun, number)]
        yield {"id": phone.id, "person": person, "rounds": wrong}
