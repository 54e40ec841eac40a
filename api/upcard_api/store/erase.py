"""Erasing a person's name on request. Their results stay, under a name that is nobody's."""

import json
import re
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import count
from typing import Any

from sqlalchemy import select

from upcard_api.models.base import Base, db
from upcard_api.models.club import ClubRow, Organizer
from upcard_api.models.event import EntrantRow, EventRow, History
from upcard_api.models.money import ClosingRow, DrawRow, TillRow
from upcard_api.models.play import CardRow, Rejected, RulesRow, RulingRow
from upcard_api.models.push import Message
from upcard_api.models.rule_sets import SavedRules
from upcard_api.store.people import shut_out
from upcard_api.store.rows import read_people
from upcard_api.store.scrubbing import Scrubber
from upcard_api.store.transaction import Transaction
from upcard_engine import Fault, from_settings
from upcard_engine.event.bodies import Json
from upcard_engine.event.people import person_in

_TYPED_KEYS = ("name", "notes", "reason")
"""In stored JSON. Its other values are ids and fixed words, which a name must not disturb."""
_JSON_STRING = re.compile(r'"((?:[^"\\]|\\u[0-9a-f]{4}|\\[^u])*)("?)')


@dataclass(frozen=True)
class _Eraser:
    """Each method takes the name out of one kind of stored value."""

    scrubber: Scrubber
    stand_in: str
    organizers: Collection[str]
    in_prizes: str = "…"
    """A shorter stand-in, since a prize's name has little room."""

    def text(self, text: str) -> str:
        return self.scrubber.replaced(text, self.stand_in)

    def contact(self, text: str) -> str:
        """The rest of it is that person's phone number or address."""
        return text if self.text(text) == text else ""

    def signature(self, name: str) -> str:
        """The record of who did what stays for as long as that organizer has an account."""
        return name if name in self.organizers else self.text(name)

    def prizes(self, value: Any) -> Any:
        """A prize's name must stay the same in the rules, its draw, its count and the closing."""
        return replace(self, stand_in=self.in_prizes).fields(value, "name")

    def fields(self, value: Any, key: str = "") -> Any:
        if key in ("gifts", "extras", "prizes"):
            return self.prizes(value)
        if isinstance(value, list):
            return [self.fields(inner) for inner in value]
        # A re-deal's reason is one of the rules' fixed words.
        if isinstance(value, dict) and value.get("result") != "redeal":
            return {name: self.fields(inner, name) for name, inner in value.items()}
        return self.text(value) if key in _TYPED_KEYS and isinstance(value, str) else value

    def rules(self, settings: Json) -> Json:
        """A longer name could pass a setting's limit, and its event would then not open."""
        for eraser in (self, replace(self, stand_in="…")):
            scrubbed: Json = eraser.fields(settings)
            with suppress(Fault):
                if scrubbed == settings or from_settings(scrubbed):
                    return scrubbed
        shortest: Json = _Eraser(self.scrubber, "…", ()).fields(settings)
        return shortest

    def as_sent(self, body: str) -> str:
        """JSON that may have been cut short, so its strings are read one at a time."""
        return _JSON_STRING.sub(
            lambda found: json.dumps(self.text(json.loads(f'"{found[1]}"')))[:-1] + found[2], body
        )


def _columns_called(name: str) -> list[Any]:
    return [getattr(each.class_, name) for each in Base.registry.mappers if name in each.columns]


SCRUBBED: dict[Callable[[_Eraser, Any], Any], tuple[Any, ...]] = {
    _Eraser.text: (
        *_columns_called("reason"),
        ClubRow.name,
        ClubRow.host_name,
        DrawRow.set_aside,
        EntrantRow.team_name,
        EventRow.name,
        EventRow.place,
        History.text,
        Message.body,
        Rejected.message,
    ),
    _Eraser.contact: (EventRow.contact,),
    _Eraser.signature: (*_columns_called("by"), History.who),
    _Eraser.fields: (CardRow.body, ClosingRow.outcome, RulingRow.body),
    _Eraser.prizes: (DrawRow.prize, TillRow.extras),
    _Eraser.rules: (RulesRow.settings, SavedRules.settings),
    _Eraser.as_sent: (Rejected.body,),
}
"""Where somebody may have typed a name. A test fails for a text column that it does not know."""


def erase(club: Transaction, person_id: str) -> None:
    everyone = read_people(club.club_id)
    person = person_in(everyone, person_id)
    if person.erased:
        return
    shut_out(club, person_id)
    entries = [each for each in everyone if person.id in (each.id, each.merged_into)]
    names = {each.name for each in everyone}
    stand_in = next(n for n in (f"Former player {at}" for at in count(1)) if n not in names)
    theirs = {each.name for each in entries}
    # A short name that is also somebody else's name may mean either of them.
    theirs |= {each.short_name for each in entries if each.short_name} - names
    club.put_people(replace(each, name=stand_in, short_name="", erased=True) for each in entries)
    club.club_changed(rewritten=True)

    organizers = set(db.session.scalars(select(Organizer.name).filter_by(club_id=club.club_id)))
    eraser = _Eraser(
        Scrubber(theirs, names - theirs), stand_in, organizers, f"#{stand_in.split()[-1]}"
    )
    for scrub, columns in SCRUBBED.items():
        for column in columns:
            _rewrite(column, club.club_id, partial(scrub, eraser))


def _rewrite(column: Any, club_id: str, scrub: Callable[[Any], Any]) -> None:
    """In batches, since a club's cards run to hundreds of thousands of rows."""
    model = column.class_
    if hasattr(model, "event_id"):
        ours = model.event_id.in_(select(EventRow.id).filter_by(club_id=club_id))
    else:
        ours = (model.id if model is ClubRow else model.club_id) == club_id
    wanted = select(column, *model.__table__.primary_key).where(ours)
    changes = [
        (key, scrubbed)
        for value, *key in db.session.execute(wanted.execution_options(yield_per=1000))
        if value and (scrubbed := scrub(value)) != value
    ]
    for key, scrubbed in changes:
        setattr(db.session.get_one(model, tuple(key)), column.key, scrubbed)
