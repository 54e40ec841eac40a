from dataclasses import asdict

from marshmallow import Schema, fields

from upcard_api.desk.routes import Desk, Routes
from upcard_api.web.bodies import RoundSchema
from upcard_api.web.fields import integer, keyed, listed, string, strings, text
from upcard_api.web.seating_change import SeatingChangeSchema, SeatSwapSchema, SitOutSchema
from upcard_engine.event.bodies import Json, write_plan
from upcard_engine.event.seating.begun import begun_games, safe_round
from upcard_engine.event.seating.commands import ChangeSeating
from upcard_engine.event.seating.constraints import constraints_of
from upcard_engine.event.seating.leavers import unranked
from upcard_engine.event.seating.proposal import check_rotates, propose
from upcard_engine.event.seating.request import SeatingChange
from upcard_engine.seating import moves, quality

routes = Routes("seating", "Changing a night's seating.")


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


@routes.read("GET", "/seating", gives=SeatingDeskSchema)
def show_seating(desk: Desk) -> Json:
    """What has begun, what every seating keeps to, and the phones that hold an old one."""
    event = desk.event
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
        "behind": desk.phones_behind(),
    }


@routes.read(
    "POST", "/seating/preview", takes=SeatingChangeSchema, gives=SeatingPreviewSchema, costly=True
)
def preview_seating(body: Json, desk: Desk) -> Json:
    """Who would move. Nothing is saved."""
    event = desk.event
    proposal = propose(event, SeatingChange(**body))
    statuses = {key: each.status for key, each in event.setup.entrants.items()}
    playing = [*{**statuses, **proposal.statuses}.values()].count("playing")
    return {
        "token": proposal.token,
        "first_round": proposal.first_round,
        "rounds": write_plan(proposal.plan),
        "moves": [
            asdict(move)
            for move in moves(event.setup.facts.plan, proposal.plan)
            if event.setup.format.first.is_published(move.round)
        ],
        "over_cap": max(0, playing - event.setup.details.cap),
        "repeat_partners": quality(proposal.plan).repeat_partners,
        "off_cards": proposal.off_cards,
        "last_byes": [
            asdict(bye) | {"points": event.setup.facts.rules_for(bye.round).bye_points}
            for bye in proposal.last_byes
        ],
        "unranked": unranked(event.live, proposal.plan, proposal.unplayed),
    }


@routes.write("POST", "/seating", "Changing the seating", takes=PreviewedChangeSchema, costly=True)
def publish_seating(body: Json, desk: Desk) -> None:
    """Publish a previewed change. Sending it twice is harmless.

    It is refused with `stale_preview` if the seating has changed since, or a game has begun in a
    round that it changes.
    """
    token = body.pop("token")
    desk.run(ChangeSeating(SeatingChange(**body), token))
