"""Organizers' passwords, sign-ins and tokens."""

import hashlib
import secrets
from functools import cache
from typing import Literal

from flask import request
from sqlalchemy import func, select
from sqlalchemy.exc import IntegrityError
from werkzeug.security import check_password_hash, generate_password_hash

from upcard_api.auth import cookies
from upcard_api.models.base import db
from upcard_api.models.club import Organizer, SignOut, Token
from upcard_api.web import accounts
from upcard_api.web.errors import Refusal

MIN_PASSWORD = accounts.MIN_PASSWORD
MAX_TOKENS = 100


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


def token_hash(token: str, account: Organizer | None = None) -> str:
    """A token for an account is tied to its password, so a new password ends every such token."""
    return _hash(token + account.password_hash if account else token)


def issue_token(
    kind: Literal["setup", "invite", "reset", "script"],
    by: Organizer | None = None,
    account: Organizer | None = None,
) -> str:
    """A token for an `account` begins with its id and a dot."""
    if by:
        theirs = select(func.count()).where(Token.organizer_id == by.id)
        if db.session.execute(theirs).scalar_one() >= MAX_TOKENS:
            message = f"You have {MAX_TOKENS} tokens and unused links. Revoke them first."
            raise Refusal(409, "too_many_tokens", message)
    token = (f"{account.id}." if account else "") + secrets.token_urlsafe(24)
    maker = by.id if by else None
    db.session.add(Token(hash=token_hash(token, account), kind=kind, organizer_id=maker))
    return token
