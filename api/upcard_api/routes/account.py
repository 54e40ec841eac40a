from typing import Any

from sqlalchemy import delete, func, select, update
from sqlalchemy.exc import IntegrityError

from upcard_api.auth import access, cookies, limits, one_time_links, organizers
from upcard_api.config import config
from upcard_api.links import site_url
from upcard_api.models.base import db
from upcard_api.models.club import ClubRow, Organizer, Token
from upcard_api.models.event import Device, EventRow
from upcard_api.push.reach import sign_out_this_phone
from upcard_api.routes.blueprint import Blueprint
from upcard_api.store.own_name import forget_own_name
from upcard_api.store.summaries import mark_out_of_date
from upcard_api.store.transaction import transaction
from upcard_api.web.accounts import (
    ClubAccessSchema,
    ClubSchema,
    LinkSchema,
    LinkTokenSchema,
    MeSchema,
    OpenedLinkSchema,
    OrganizerSchema,
    PasswordChangeSchema,
    PasswordResetSchema,
    SignInSchema,
    SignUpSchema,
    TokenSchema,
    zones,
)
from upcard_api.web.errors import Refusal
from upcard_engine.event.bodies import Json
from upcard_engine.names import clean_name, tidy

blp = Blueprint("account", "Organizers, their club, and who this browser is.")


def _described(organizer: Organizer) -> Json:
    club = db.session.get_one(ClubRow, organizer.club_id)
    return {"id": organizer.id, "name": organizer.name, "email": organizer.email, "club": club}


@blp.get("/me")
@access.anyone
@blp.response(200, MeSchema)
def me() -> Json:
    """Who this browser is, and the events it has joined, newest first."""
    organizer = organizers.signed_in()
    joined = (
        select(EventRow.id, EventRow.name, Device.person_id.label("person"))
        .add_columns(EventRow.starts, EventRow.series_id)
        .join(Device)
        .where(Device.phone == (cookies.read(cookies.PHONE) or ""), Device.current, ~Device.revoked)
        .order_by(Device.joined_at.desc(), EventRow.starts.desc())
        .limit(10)
    )
    return {
        "organizer": organizer and _described(organizer),
        "events": db.session.execute(joined).mappings().all(),
        "set_up": organizers.anyone_set_up(),
        "open_sign_up": config().open_sign_up,
    }


@blp.post("/organizers")
@limits.new_accounts
@limits.wrong_passwords
@access.anyone
@blp.arguments(SignUpSchema)
@blp.response(201, OrganizerSchema)
def sign_up(body: dict[str, Any]) -> Json:
    """Become an organizer, by set-up link, by invitation or, where it is on, by open sign-up."""
    if "token" not in body and not config().open_sign_up:
        raise Refusal(403, "invitation_needed", "Ask one of the club's organizers to invite you.")
    organizer = Organizer(name=clean_name(body["name"]), email=body["email"].lower())
    organizers.set_password(organizer, body["password"])
    if inviter := one_time_links.spend_on_account(body["token"]) if "token" in body else None:
        organizer.club_id = inviter.club_id
    elif "club" in body:
        # The zone comes from the browser, not the person, so it must not stop the sign-up.
        zone = body["club"]["time_zone"] if body["club"]["time_zone"] in zones() else "UTC"
        club = ClubRow(name=clean_name(body["club"]["name"]), time_zone=zone)
        db.session.add(club)
        db.session.flush()
        organizer.club_id, organizer.founder = club.id, True
    else:
        raise Refusal(422, "no_club", "Give the club's name.")
    db.session.add(organizer)
    try:
        db.session.commit()
    except IntegrityError:
        raise Refusal(409, "email_taken", "That email already has an account. Sign in.") from None
    organizers.sign_in(organizer)
    return _described(organizer)


@blp.post("/session")
@limits.wrong_passwords
@access.anyone
@blp.arguments(SignInSchema)
@blp.response(200, OrganizerSchema)
def sign_in(body: dict[str, str]) -> Json:
    organizer = organizers.check_password(body["email"], body["password"])
    organizers.sign_in(organizer)
    return _described(organizer)


@blp.delete("/session")
@access.anyone
@blp.response(204)
def sign_out() -> None:
    """Any copy of this browser's cookie stops working too."""
    forget_own_name(cookies.read(cookies.PHONE) or "")
    sign_out_this_phone()
    organizers.sign_out()


@blp.put("/password")
@limits.wrong_passwords
@access.organizer
@blp.arguments(PasswordChangeSchema)
@blp.response(204)
def change_password(body: dict[str, str], organizer: Organizer) -> None:
    """Your other browsers are signed out."""
    try:
        organizers.check_password(organizer.email, body["current"])
    except Refusal:
        raise Refusal(403, "wrong_password", "That is not your current password.") from None
    organizers.set_password(organizer, body["password"])
    db.session.commit()
    organizers.sign_in(organizer)


@blp.get("/organizers")
@access.organizer
@blp.response(200, ClubAccessSchema)
def list_organizers(organizer: Organizer) -> Json:
    ours = select(Organizer).where(Organizer.club_id == organizer.club_id)
    mine = select(func.count()).where(Token.organizer_id == organizer.id)
    return {
        "organizers": db.session.scalars(ours.order_by(Organizer.name, Organizer.id)).all(),
        "tokens": db.session.scalar(mine.where(Token.kind == "script")),
        "invitations": db.session.scalar(mine.where(Token.kind == "invite")),
        "reset_links": db.session.scalar(mine.where(Token.kind == "reset")),
    }


@blp.delete("/organizers/<organizer_id>")
@access.organizer
@blp.response(204)
def remove_organizer(organizer: Organizer, organizer_id: str) -> None:
    """Their sign-ins, tokens and invitations stop working. Their rulings stay."""
    if organizer_id == organizer.id:
        raise Refusal(409, "yourself", "Another organizer has to remove you.")
    colleague = _colleague(organizer, organizer_id)
    if colleague.founder:
        message = f"{colleague.name} is the founder, and has to hand the club over first."
        raise Refusal(403, "founder", message)
    db.session.delete(colleague)
    db.session.commit()


@blp.put("/organizers/<organizer_id>/founder")
@access.organizer
@blp.response(204)
def hand_over(organizer: Organizer, organizer_id: str) -> None:
    """Make another organizer the founder in your place. You stay on, and can then be removed."""
    heir = _colleague(organizer, organizer_id)
    if not (organizer.founder or heir.founder):
        raise Refusal(403, "founder_only", "Only the founder can hand the club over.")
    organizer.founder = False
    heir.founder = True
    db.session.commit()


def _colleague(organizer: Organizer, organizer_id: str) -> Organizer:
    """Locks the club, so that two changes at once cannot leave it without a founder."""
    db.session.execute(
        update(ClubRow).where(ClubRow.id == organizer.club_id).values(name=ClubRow.name)
    )
    fresh = select(Organizer).execution_options(populate_existing=True)
    ours = {o.id: o for o in db.session.scalars(fresh.filter_by(club_id=organizer.club_id))}
    if not {organizer.id, organizer_id} <= ours.keys():
        raise Refusal(404, "no_organizer", "Your club has no such organizer.")
    return ours[organizer_id]


@blp.put("/club")
@access.organizer
@blp.arguments(ClubSchema)
@blp.response(200, ClubSchema)
def edit_club(body: dict[str, str], organizer: Organizer) -> ClubRow:
    with transaction(organizer.name, organizer.club_id) as writing:
        club = db.session.get_one(ClubRow, organizer.club_id)
        if club.time_zone != body["time_zone"]:
            # An event with no start is dated by when it was made, on the club's calendar.
            mark_out_of_date(club.id)
        club.name, club.time_zone = clean_name(body["name"]), body["time_zone"]
        club.host_name = tidy(body.get("host_name", club.host_name))
        writing.club_changed()
    return club


@blp.post("/invitations")
@access.organizer
@blp.response(201, LinkSchema)
def invite(organizer: Organizer) -> Json:
    """A link that makes one more organizer of this club. It works once, for 14 days."""
    token = organizers.issue_token("invite", organizer)
    db.session.commit()
    return {"url": f"{site_url()}/desk/invite#{token}"}


@blp.post("/organizers/<organizer_id>/reset-link")
@access.organizer
@blp.response(201, LinkSchema)
def make_reset_link(organizer: Organizer, organizer_id: str) -> Json:
    """A link with which another organizer picks a new password. It works once, for 24 hours."""
    token = one_time_links.issue_reset(organizer, _colleague(organizer, organizer_id))
    db.session.commit()
    return {"url": f"{site_url()}/desk/reset#{token}"}


@blp.post("/link-check")
@limits.wrong_passwords
@access.anyone
@blp.arguments(LinkTokenSchema)
@blp.response(200, OpenedLinkSchema)
def check_link(body: dict[str, str]) -> Json:
    """What a set-up link, an invitation or a reset link is for. This does not use it up."""
    link = one_time_links.opened(body["token"])
    described = {"kind": link.row.kind}
    if link.maker:
        club = db.session.get_one(ClubRow, link.maker.club_id)
        described |= {"club": club.name, "made_by": link.maker.name}
    return described | ({"email": link.account.email} if link.account else {})


@blp.post("/password-reset")
@limits.wrong_passwords
@access.anyone
@blp.arguments(PasswordResetSchema)
@blp.response(200, OrganizerSchema)
def reset_password(body: dict[str, str]) -> Json:
    """Signs this browser in, and ends the account's other sign-ins, tokens and unused links."""
    organizer = one_time_links.spend_on_password(body["token"], body["password"])
    db.session.commit()
    organizers.sign_in(organizer)
    return _described(organizer)


@blp.post("/tokens")
@access.organizer
@blp.response(201, TokenSchema)
def make_token(organizer: Organizer) -> Json:
    """A token for scripts, sent as `Authorization: Bearer`. It is shown once."""
    token = organizers.issue_token("script", organizer)
    db.session.commit()
    return {"token": token}


@blp.delete("/tokens")
@access.organizer
@blp.response(204)
def revoke_tokens(organizer: Organizer) -> None:
    """Revoke all of your script tokens, unused invitations and reset links."""
    db.session.execute(delete(Token).where(Token.organizer_id == organizer.id))
    db.session.commit()
