from marshmallow import Schema, fields
from sqlalchemy import select

from upcard_api.auth import access, cookies, limits
from upcard_api.auth.access import Viewer
from upcard_api.auth.organizers import signed_in
from upcard_api.clock import club_today
from upcard_api.models.base import db, new_id, now
from upcard_api.models.event import Device
from upcard_api.routes.blueprint import EVENT, Blueprint
from upcard_api.store.cache import event_for
from upcard_api.store.carried_phones import pass_on
from upcard_api.store.own_name import plays_as, recognize, stop_playing
from upcard_api.store.phones import devices_in
from upcard_api.store.scanned_night import scanned_night
from upcard_api.store.series import lasting, series_of
from upcard_api.store.transaction import Opened, change
from upcard_api.web.errors import Refusal
from upcard_api.web.fields import boolean, id_field, listed, string, text
from upcard_engine.event.bodies import Json
from upcard_engine.event.door.commands import CheckIn, WalkIn
from upcard_engine.event.door.door import takes_walk_ins
from upcard_engine.event.setup import Setup
from upcard_engine.wording import tag

blp = Blueprint("join", "A phone picks a name. Players have no account.")

MAX_PHONES_EACH = 20

# A whole hall shares one address, so only the limit for one phone is tight.
names_from_an_address = limits.limiter.shared_limit("300 per 10 minutes", scope="names")
names_from_a_phone = limits.limiter.shared_limit(
    "12 per 10 minutes", scope="own names", key_func=lambda: cookies.read(cookies.PHONE) or new_id()
)


class NameSchema(Schema):
    id = string()
    name = string()
    team = fields.String()
    claimed = boolean(metadata={"description": "Another phone has picked this name."})


class InvitationSchema(Schema):
    event_id = string()
    public_id = string()
    name = string()
    club = string()
    people = listed(NameSchema)
    walk_ins = boolean(metadata={"description": "Someone not listed may add their own name."})
    you = fields.String(metadata={"description": "In a series, the name that this phone has."})


class ScannedSeatingSchema(Schema):
    """From a phone that scanned the seating. The answer is `not_yet` until the desk sends it."""

    day = text(10, required=True, metadata={"description": "Finds a night that has another id."})
    rules = id_field(required=True, metadata={"description": "The newest of its rule sets."})
    replaces = id_field(metadata={"description": "The server's seating, if the desk's was newer."})


class PickSchema(Schema):
    person = id_field(required=True)
    event_id = id_field(metadata={"description": "Another night of the code's series."})
    scanned = fields.Nested(ScannedSeatingSchema)


class WalkInSchema(Schema):
    name = text(200, 1, required=True)
    same_person = fields.Boolean(
        metadata={"description": "Answers `is_it_you`: they are the expected player of that name."}
    )


class JoinedSchema(Schema):
    event_id = string()
    person = string()


class PhoneChangeSchema(Schema):
    accepted = fields.Boolean()
    revoked = fields.Boolean()


def _on_offer(setup: Setup) -> list[str]:
    """Banned people too, since leaving them out would show everyone who is banned."""
    people = sorted(setup.people.values(), key=lambda person: person.name.casefold())
    return [person.id for person in people if not person.erased]


def _is_early(setup: Setup) -> bool:
    """A series' poster hangs all week, so scanning it before the day checks nobody in."""
    to_come = setup.details.starts[:10] > club_today(setup).isoformat()
    return to_come and series_of(setup.details.id) is not None


@blp.get("/join/<code>")
@limits.wrong_codes
@access.join_code
@blp.response(200, InvitationSchema)
def names(viewer: Viewer) -> Json:
    setup, phone = event_for(viewer).setup, cookies.read(cookies.PHONE)
    joined = [each for each in devices_in(viewer.event_id) if each.current and not each.revoked]
    claimed = {setup.kept(d.person_id) for d in joined if d.phone != phone and not d.by_sign_in}
    own = [setup.kept(d.person_id) for d in joined if d.phone == phone and viewer.series_id]
    people = []
    for person in _on_offer(setup):
        listing = {"id": person, "name": setup.names[person], "claimed": person in claimed}
        team = setup.entrant_of(person)
        if team != person:
            listing["team"] = setup.names[team] if team else ""
        people.append(listing)
    return {
        "event_id": viewer.event_id,
        "public_id": (lasting(setup) if viewer.series_id else setup.details).public_id,
        "name": setup.details.name,
        "club": setup.club.name,
        "people": people,
        "walk_ins": takes_walk_ins(setup) and not _is_early(setup),
    } | ({"you": own[0]} if own else {})


@blp.post("/join/<code>")
@limits.wrong_codes
@access.join_code
@blp.arguments(PickSchema)
@blp.response(200, JoinedSchema)
def join(body: Json, viewer: Viewer) -> Json:
    phone, event_id = this_phone(), viewer.event_id
    # A phone with last week's cards joins that night again, on a server restored from a backup.
    wanted = series_of(body.get("event_id", ""))
    if wanted and wanted is series_of(event_id):
        event_id = body["event_id"]
    if "scanned" in body:
        event_id = scanned_night(event_id, body.get("event_id", ""), **body["scanned"])
    with change(event_id, viewer.who) as opened:
        person = opened.setup.kept(body["person"])
        if person not in _on_offer(opened.setup) or opened.setup.people[person].banned:
            raise Refusal(422, "no_player", "That name cannot be picked here. Ask the organizer.")
        claim_name(opened, phone, person)
        at_the_door = takes_walk_ins(opened.setup) and not _is_early(opened.setup)
        if at_the_door and opened.setup.entrants[person].status == "expected":
            opened.run(CheckIn(people=[person]))
    return {"event_id": event_id, "person": person}


@blp.post("/join/<code>/walk-in")
@limits.wrong_codes
@names_from_an_address
@names_from_a_phone
@access.join_code
@blp.arguments(WalkInSchema)
@blp.response(200, JoinedSchema)
def walk_in(body: Json, viewer: Viewer) -> Json:
    """Add your own name and join under it, where the organizer allows walk-ins."""
    phone = this_phone()
    with change(viewer.event_id, "A walk-in") as opened:
        if _is_early(opened.setup):
            raise Refusal(409, "too_early", "Add your name on the day, or ask the organizer.")
        claimed = [each.person_id for each in devices_in(opened.event_id) if each.phone == phone]
        person = opened.run(WalkIn(body["name"], claimed, body.get("same_person", False)))
        claim_name(opened, phone, person)
    return {"event_id": viewer.event_id, "person": person}


def this_phone() -> str:
    """The phone's id, made on its first visit. Writing the cookie again renews it."""
    phone = cookies.read(cookies.PHONE) or new_id(20)
    cookies.write(cookies.PHONE, phone)
    return phone


def claim_name(opened: Opened, phone: str, person: str) -> None:
    devices = db.session.scalars(select(Device).where(Device.event_id == opened.event_id)).all()
    ours = [device for device in devices if device.phone == phone]
    if any(device.revoked for device in ours):
        raise Refusal(403, "revoked", "The organizer has removed this phone from the event.")
    others = [d for d in devices if d.phone != phone and d.person_id == person and not d.revoked]
    if len(others) >= MAX_PHONES_EACH:
        raise Refusal(409, "too_many_phones", "Too many phones have this name. Ask the organizer.")
    organizer = signed_in()
    if organizer and organizer.club_id != opened.setup.club.id:
        organizer = None
    claim = next((device for device in ours if device.person_id == person), None)
    if claim is None:
        # The organizer is the one who would be asked about a second phone.
        first = organizer is not None or not any(d.current and not d.by_sign_in for d in others)
        claim = Device(event_id=opened.event_id, phone=phone, person_id=person, accepted=first)
        db.session.add(claim)
        opened.log("Joined." if first else "Joined on another phone.", tag(person))
    elif not claim.current:
        claim.joined_at = now()
    for device in ours:
        device.current = device is claim
    claim.by_sign_in = False
    db.session.flush()
    pass_on(claim)
    if organizer:
        plays_as(organizer, person)


@blp.post(f"{EVENT}/own-name")
@access.event_organizer
@blp.response(204)
def take_own_name(viewer: Viewer) -> None:
    """Give this phone the name that its organizer plays under, if that name is on the list."""
    recognize(viewer, this_phone())


@blp.delete(f"{EVENT}/own-name")
@access.event_organizer
@blp.response(204)
def give_up_own_name(viewer: Viewer) -> None:
    """This organizer does not play, until they pick a name again."""
    stop_playing(viewer)


@blp.patch(f"{EVENT}/phones/<device_id>")
@access.event_organizer
@blp.arguments(PhoneChangeSchema)
@blp.response(204)
def change_phone(body: dict[str, bool], viewer: Viewer, device_id: str) -> None:
    """Accept a second phone on a name, or revoke a phone. The cards that it sent stay."""
    with change(viewer.event_id, viewer.who) as opened:
        device = db.session.get(Device, (viewer.event_id, device_id))
        if device is None:
            raise Refusal(404, "no_phone", "That phone is not in this event.")
        device.accepted = body.get("accepted", device.accepted)
        if body.get("revoked", device.revoked) != device.revoked:
            if device.revoked and (person := opened.setup.club_people[device.person_id]).banned:
                words = f"{person.name} is banned. Lift the ban under People first."
                raise Refusal(409, "banned", words)
            device.revoked = body["revoked"]
            verb = "Revoked" if device.revoked else "Let back in"
            opened.log(f"{verb} a phone of {tag(device.person_id)}.")
        pass_on(device, by_organizer=True)
