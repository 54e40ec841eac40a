import hmac
from dataclasses import replace
from typing import get_args

import segno
from marshmallow import Schema, fields

from upcard_api.auth import access, limits
from upcard_api.auth.access import Viewer
from upcard_api.links import join_url, site_url
from upcard_api.models.base import new_id, now
from upcard_api.routes.blueprint import EVENT, Blueprint
from upcard_api.snapshot.tv import TvPart, tv_part
from upcard_api.store.cache import event_for, event_of
from upcard_api.store.carried_phones import nights_since
from upcard_api.store.series import lasting
from upcard_api.store.transaction import change, transaction
from upcard_api.store.tv import ClockAction, View, read_tv, save_tv, tv_key, worked
from upcard_api.web.described import schema_of
from upcard_api.web.errors import Refusal
from upcard_api.web.fields import one_of, string, text, whole
from upcard_engine.event.bodies import Json
from upcard_engine.event.setup import Setup

blp = Blueprint("tv", "The display for the room.")


class TvSettingsSchema(Schema):
    view = one_of(*get_args(View))
    round = whole(0, 999, metadata={"description": "The round to show, or 0 to follow the scores."})
    join_qr = fields.Boolean()
    clock = fields.Boolean()
    minutes = whole(0, 180, metadata={"description": "The clock's length, or 0 for the rules'."})


class TvClockSchema(Schema):
    action = one_of(*get_args(ClockAction), required=True)


class TvAddressSchema(Schema):
    url = string()


class TvKeySchema(Schema):
    key = text(40, required=True, metadata={"description": "What follows # in the TV's address."})


class TvJoinSchema(Schema):
    site = string()
    code = string()
    qr = fields.List(
        fields.String(), required=True, metadata={"description": "Rows of squares; 1 is dark."}
    )


def _address(setup: Setup) -> Json:
    """The key follows a #, which a browser never sends, so it stays out of access logs."""
    return {"url": f"{site_url()}/tv/{lasting(setup).public_id}#{tv_key(setup)}"}


@blp.patch(f"{EVENT}/tv")
@access.event_organizer
@blp.arguments(TvSettingsSchema)
@blp.response(200, schema_of(TvPart))
def set_tv(body: Json, viewer: Viewer) -> TvPart:
    """Choose what the TV shows. A new length applies from the clock's next fresh start."""
    with change(viewer.event_id, viewer.who) as opened:
        tv = read_tv(opened.setup)
        planned = {each.number for each in opened.before.results.review.facts.plan}
        if body.get("round") and body["round"] not in planned:
            raise Refusal(422, "no_round", f"This event has no round {body['round']}.")
        if body.get("join_qr", tv.join_qr) != tv.join_qr:
            opened.log(f"Turned the join QR on the TV {'on' if body['join_qr'] else 'off'}.")
        save_tv(opened, replace(tv, **body))
    return tv_part(opened.loaded)


@blp.post(f"{EVENT}/tv/clock")
@access.event_organizer
@blp.arguments(TvClockSchema)
@blp.response(200, schema_of(TvPart))
def work_clock(body: Json, viewer: Viewer) -> TvPart:
    """Start, pause or reset the round clock. Starting it also puts it on the TV."""
    with change(viewer.event_id, viewer.who) as opened:
        save_tv(opened, worked(opened.setup, body["action"], now()))
    return tv_part(opened.loaded)


@blp.get(f"{EVENT}/tv/address")
@access.event_organizer
@blp.response(200, TvAddressSchema)
def tv_address(viewer: Viewer) -> Json:
    """The public link, with the key that lets a TV show the join code."""
    return _address(event_for(viewer).setup)


@blp.post(f"{EVENT}/tv/address")
@access.event_organizer
@blp.response(200, TvAddressSchema)
def new_tv_address(viewer: Viewer) -> Json:
    """Change the key. The old address goes on showing all but the join code."""
    salt = new_id()
    with transaction(viewer.who, viewer.head.club_id) as club:
        for opened in map(club.open, nights_since(viewer.event_id)):
            save_tv(opened, replace(read_tv(opened.setup), salt=salt))
            opened.setup_changed = True
            opened.log("Changed the TV's address.")
    return _address(event_of(viewer.event_id).setup)


@blp.post("/public/<public_id>/tv/join")
@access.public_link
@blp.arguments(TvKeySchema)
@blp.response(200, TvJoinSchema)
def tv_join(body: Json, viewer: Viewer) -> Json:
    """The join code, for a TV that has the key, while the organizer has the QR turned on."""
    setup = event_for(viewer).setup
    if not hmac.compare_digest(body["key"].lower().encode(), tv_key(setup).encode()):
        raise Refusal(403, "wrong_key", "Open the full address from the desk's TV screen.")
    return _join(setup)


@blp.get("/join/<code>/tv")
@limits.wrong_codes
@access.join_code
@blp.response(200, TvJoinSchema)
def tv_join_by_code(viewer: Viewer) -> Json:
    """The same, for a TV that was opened with the join code. A changed code shuts it out."""
    return _join(event_for(viewer).setup)


def _join(setup: Setup) -> Json:
    if not read_tv(setup).join_qr:
        raise Refusal(403, "qr_off", "The organizer has not turned the join QR on.")
    code = lasting(setup).code
    squares = segno.make_qr(join_url(code), error="m").matrix
    return {"site": site_url(), "code": code, "qr": ["".join(map(str, row)) for row in squares]}
