"""What a restore undid that nobody would want undone: a removal, a ban, an erasure."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

from sqlalchemy import select

from upcard_api.models.base import db
from upcard_api.models.club import Organizer, PersonRow, Token
from upcard_api.models.event import Device, EventRow


def setbacks(replaced: Path) -> list[str]:
    """Sentences that compare the restored database with the copy of what it replaced."""
    # Opening a damaged copy in the usual way would fold its log into it, and so change it.
    address = f"{replaced.resolve().as_uri()}?mode=ro"
    try:
        with closing(sqlite3.connect(address, uri=True)) as before:
            return [*_of_organizers(before), *_of_players(before)]
    except (sqlite3.Error, UnicodeDecodeError):
        everyone = ", ".join(map(_described, _organizers())) or "nobody"
        return [
            "The damaged database could not be compared with the backup. Any removal, new "
            "password, ban or erased name since the backup has to be done again. "
            f"These organizers can now sign in: {everyone}."
        ]


def _organizers() -> list[Organizer]:
    return list(db.session.scalars(select(Organizer).order_by(Organizer.email)))


def _described(organizer: Organizer) -> str:
    return f"{organizer.name} ({organizer.email})"


def _column(before: sqlite3.Connection, query: str) -> set[Any]:
    return {value for (value,) in before.execute(query)}


def _of_organizers(before: sqlite3.Connection) -> Iterator[str]:
    """A club that was not there before is being moved here, and has lost nothing."""
    clubs, tokens = (
        _column(before, "SELECT id FROM club"),
        _column(before, "SELECT hash FROM token"),
    )
    passwords = dict(before.execute("SELECT id, password_hash FROM organizer"))
    founders = _column(before, "SELECT id FROM organizer WHERE founder")
    for organizer in (each for each in _organizers() if each.club_id in clubs):
        who = _described(organizer)
        if organizer.id not in passwords:
            first = "have them hand over as founder, then " if organizer.founder else ""
            yield (
                f"{who} was not an organizer before this restore, and can now sign in. "
                f"If they had been removed, {first}remove them again on the desk, under Club."
            )
            continue
        if organizer.founder and organizer.id not in founders:
            yield f"{who} is the club's founder again."
        if passwords[organizer.id] != organizer.password_hash:
            yield f"{who} has the password from the backup again, and should change it."
        if (
            set(db.session.scalars(select(Token.hash).filter_by(organizer_id=organizer.id)))
            - tokens
        ):
            yield (
                f"{who} has revoked tokens or used invitations that work again, "
                "and should revoke them under Club."
            )


def _of_players(before: sqlite3.Connection) -> Iterator[str]:
    banned = _column(before, "SELECT id FROM person WHERE banned")
    erased = _column(before, "SELECT id FROM person WHERE erased")
    revoked = _column(before, "SELECT id FROM device WHERE revoked")
    for person in db.session.scalars(select(PersonRow).order_by(PersonRow.name)):
        if person.id in banned and not person.banned:
            yield f"{person.name} is no longer banned. Ban them again under People."
        if person.id in erased and not person.erased:
            yield f"The erased name {person.name} is back. Erase it again under People."
    phones = (
        select(Device.id, PersonRow.name, EventRow.name)
        .select_from(Device)
        .join(PersonRow)
        .join(EventRow)
    )
    for device, name, event in db.session.execute(phones.where(~Device.revoked)):
        if device in revoked:
            yield f"A removed phone of {name} is back in {event}. Remove it again under Phones."
