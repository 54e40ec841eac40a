"""Links that work once: the set-up link, an invitation, and the reset of a password."""

from dataclasses import dataclass

from sqlalchemy import delete

from upcard_api.auth import organizers
from upcard_api.models.base import db, now
from upcard_api.models.club import Organizer, Token
from upcard_api.web.errors import Refusal

_DAY_MS = 24 * 3600 * 1000
_LIFE_MS = {"invite": 14 * _DAY_MS, "reset": _DAY_MS}


@dataclass(frozen=True)
class Link:
    row: Token
    maker: Organizer | None
    account: Organizer | None
    """Whose password it resets."""


def issue_reset(maker: Organizer, account: Organizer) -> str:
    """Whoever holds the link can take the account, so none is made for the founder's.

    Any other organizer can already be removed, so a link gives its maker no more of the club.
    """
    if account.id == maker.id:
        raise Refusal(409, "yourself", "Another organizer has to make your link.")
    if account.founder:
        message = f"{account.name} is the founder. Only whoever runs the server can reset that."
        raise Refusal(403, "founder", message)
    return organizers.issue_token("reset", maker, account)


def _used() -> Refusal:
    message = "This link has already been used, or is no longer good. Ask for a new one."
    return Refusal(403, "link_used", message)


def opened(token: str) -> Link:
    """Refuses a link that would not work now, and says why."""
    account_id, dot, _ = token.partition(".")
    account = db.session.get(Organizer, account_id) if dot else None
    row = db.session.get(Token, organizers.token_hash(token, account))
    # The account may have become the founder's since the link was made.
    if row is None or row.kind == "script" or (account and account.founder):
        raise _used()
    if row.kind == "setup":
        if organizers.anyone_set_up():
            raise _used()
        return Link(row, None, None)
    maker = db.session.get_one(Organizer, row.organizer_id)
    if now() - row.created_at >= _LIFE_MS[row.kind]:
        raise Refusal(403, "link_used", f"This link has expired. Ask {maker.name} for a new one.")
    return Link(row, maker, account)


def _spend(link: Link) -> None:
    """Of two requests at once, only one deletes the row."""
    spending = delete(Token).where(Token.hash == link.row.hash).returning(Token.hash)
    if not db.session.execute(spending).first():
        raise _used()


def spend_on_account(token: str) -> Organizer | None:
    """Use up a set-up link or an invitation. Gives the inviter, if there is one."""
    link = opened(token)
    if link.account:
        raise Refusal(403, "wrong_link", "This link resets a password. Ask for an invitation.")
    _spend(link)
    if not link.maker:
        db.session.execute(delete(Token).where(Token.kind == "setup"))
    return link.maker


def spend_on_password(token: str, password: str) -> Organizer:
    """Whatever was made under the old password ends, in case someone else knew it."""
    link = opened(token)
    if not link.account:
        raise Refusal(403, "wrong_link", "This link makes an account. Ask for a reset link.")
    _spend(link)
    organizers.set_password(link.account, password)
    db.session.execute(delete(Token).where(Token.organizer_id == link.account.id))
    return link.account
