"""Organizers' passwords, sign-ins and tokens."""

import hashlib
import secrets
from functools import cache
from typing import Literal

from flask import request
from sqlalchemy import delete, func, select
from sqlalchemy.exc import IntegrityError
from werkzeug.security import check_password_hash, generate_password_hash

from upcard_api.auth import cookies
from upcard_api.models.base import db, now
from upcard_api.models.club import Organizer, SignOut, Token
from upcard_api.web.errors import Refusal

MIN_PASSWORD = 8
MAX_TOKENS = 100
_INVITATION_MS = 14 * 24 * 3600 * 1000


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()


def by_email(email: str) -> Organizer | None:
    return db.session.scalar(select(Organizer).where(Organizer.email == email.strip().lower()))


def anyone_set_up() -> bool:
    return db.session.scalar(select(Organizer.id).limit(1)) is not None


def set_password(organizer: Organizer, password: str) -> None:
    """A new password signs out every browser, since the cookie is tied to the old one."""
    organizer.password_hash = generate_password_hash(password)


@cache
def _decoy() -> str:
    return generate_password_hash(secrets.token_hex())


def check_password(email: str, password: str) -> Organizer:
    organizer = by_email(email)
    # An unknown address takes as long to refuse as a wrong password.
    right = check_password_hash(organizer.password_hash if organizer else _decoy(), password)
    if not (organizer and right):
        raise Refusal(401, "wrong_password", "That email and password do not match.")
    return organizer


def _stem(organizer: Organizer) -> str:
    """How each of an organizer's cookies begins. In version 0.1 it was the whole cookie."""
    return f"{organizer.id}:{_hash(organizer.password_hash)[:8]}"


def sign_in(organizer: Organizer) -> None:
    """The random ending lets this browser sign out while the organizer's others stay in."""
    cookies.write(cookies.DESK, f"{_stem(organizer)}:{secrets.token_hex(12)}")


def cookie_mark() -> str:
    """Names this request's sign-in, as `SignOut` does."""
    return _hash(cookies.read(cookies.DESK) or "")


def first_release_mark(organizer: Organizer) -> str:
    """Names the one sign-in that all of an organizer's browsers shared in version 0.1."""
    return _hash(_stem(organizer))


def sign_out() -> None:
    """Ends this browser's sign-in, and with it every copy of the cookie. Commits."""
    if _cookie_holder():
        db.session.add(SignOut(mark=cookie_mark()))
        try:
            db.session.commit()
        except IntegrityError:
            # A second tap got there first.
            db.session.rollback()
    cookies.write(cookies.DESK, None)


def _cookie_holder() -> Organizer | None:
    if not (cookie := cookies.read(cookies.DESK)):
        return None
    ended = select(SignOut.mark).where(SignOut.mark == _hash(cookie)).exists()
    named = select(Organizer).where(Organizer.id == cookie.partition(":")[0], ~ended)
    organizer = db.session.scalar(named)
    return organizer if organizer and cookie.startswith(_stem(organizer)) else None


def signed_in() -> Organizer | None:
    """The organizer named by this request's bearer token or cookie."""
    if (header := request.authorization) and header.type == "bearer":
        token = db.session.get(Token, _hash(header.token or ""))
        if token is None or token.kind != "script":
            return None
        return db.session.get(Organizer, token.organizer_id)
    return _cookie_holder()


def issue_token(kind: Literal["setup", "invite", "script"], by: Organizer | None = None) -> str:
    if by:
        theirs = select(func.count()).where(Token.organizer_id == by.id)
        if db.session.execute(theirs).scalar_one() >= MAX_TOKENS:
            message = f"You have {MAX_TOKENS} tokens and unused invitations. Revoke them first."
            raise Refusal(409, "too_many_tokens", message)
    token = secrets.token_urlsafe(24)
    db.session.add(Token(hash=_hash(token), kind=kind, organizer_id=by.id if by else None))
    return token


def spend_link(token: str) -> Organizer | None:
    """Use up a set-up link or an invitation. Gives the inviter, if there is one."""
    spent = db.session.execute(
        delete(Token)
        .where(Token.hash == _hash(token), Token.kind != "script")
        .returning(Token.kind, Token.organizer_id, Token.created_at)
    ).first()
    if spent and spent.kind == "setup" and not anyone_set_up():
        db.session.execute(delete(Token).where(Token.kind == "setup"))
        return None
    if spent and spent.kind == "invite" and now() - spent.created_at < _INVITATION_MS:
        return db.session.get_one(Organizer, spent.organizer_id)
    raise Refusal(403, "link_used", "This link has been used or has expired. Ask for a new one.")
