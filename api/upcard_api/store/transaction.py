"""The one way that anything is written to an event: lock, apply, save, notify, commit."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import TypeVar

from flask import current_app
from sqlalchemy import bindparam, delete, func, insert, select, update

from upcard_api.auth.access import Viewer
from upcard_api.models.base import db, new_id, now
from upcard_api.models.club import ClubRow
from upcard_api.models.event import Device, EventRow, History
from upcard_api.store.cache import Loaded, cached, caught_up, head_of, load, remember
from upcard_api.store.carried_phones import carry_phones
from upcard_api.store.rows import in_another_club, write_facts, write_people
from upcard_engine.event.change import Applied, Command, apply
from upcard_engine.event.details import Remark, check_details
from upcard_engine.event.event import Event
from upcard_engine.event.facts import Details, Entrant, Person, RulesFrom
from upcard_engine.faults import Fault
from upcard_engine.rules.settings import Rules

R = TypeVar("R")
MAX_EVENTS = 5000
_MADE_UP_IF_BLANK = ("id", "code", "public_id", "created_at")

_THIS_EVENT = update(EventRow).where(EventRow.id == bindparam("event"))
_LOCK_EVENT = _THIS_EVENT.values(version=EventRow.version + 1)
_THIS_CLUB = update(ClubRow).where(ClubRow.id == bindparam("club"))
_LOCK_CLUB = _THIS_CLUB.values(name=ClubRow.name)


@dataclass(frozen=True)
class Listeners:
    before_commit: Sequence[Callable[["Opened"], None]] = ()
    """What these write commits with its cause, or not at all."""
    after_commit: Sequence[Callable[["Opened"], None]] = ()
    """These must not raise."""


class Opened:
    """One event, locked for the rest of its transaction."""

    def __init__(self, transaction: "Transaction", loaded: Loaded) -> None:
        self._transaction, self.loaded, self.who = transaction, loaded, transaction.who
        self.before = self.after = loaded.event
        self.setup, self.event_id = self.before.setup, self.before.setup.details.id
        self.setup_changed = False
        """Set it after writing a phone, a message or the like, so that each process reads them."""

    @property
    def version(self) -> int:
        return max(self.after.version, self.before.version + 1)

    def run(self, command: Command[R]) -> R:
        return self.apply(command).answer

    def apply(self, command: Command[R]) -> Applied[R]:
        """Signs the command, applies it, and saves what it adds. A `Fault` has written nothing."""
        signed = replace(
            command, id=command.id or new_id(20), by=command.by or self.who, at=command.at or now()
        )
        listed = self.after.setup.entrants
        applied = apply(self.after, signed)
        if people := [fact for fact in applied.added if isinstance(fact, Person)]:
            if in_another_club(self.setup.club.id, [each.id for each in people]):
                raise Fault(
                    "unknown_player", "It names someone who is not one of the club's people."
                )
            self._transaction.put_people(people)
        self.after = applied.event
        write_facts(self.event_id, applied.added, applied.removed)
        for fact in applied.removed:
            if isinstance(fact, Entrant):
                # A revoked phone's row stays, or the phone could join again under another name.
                theirs = {"event_id": self.event_id, "person_id": fact.id, "revoked": False}
                db.session.execute(delete(Device).filter_by(**theirs))
        if new := [f.id for f in applied.added if isinstance(f, Entrant) and f.id not in listed]:
            carry_phones(self.event_id, new)
        if applied.history:
            stamp = {"event_id": self.event_id, "version": self.version, "at": signed.at}
            lines = [
                stamp | vars(line) | {"position": at} for at, line in enumerate(applied.history, 1)
            ]
            db.session.connection().execute(insert(History), lines)
        self.setup_changed |= self.after.setup is not self.setup
        return applied

    def log(self, text: str, who: str = "") -> None:
        self.run(Remark(text, by=who))


class Transaction:
    def __init__(self, who: str, club_id: str | None) -> None:
        self.who, self._club_id = who, club_id
        self.opened: dict[str, Opened] = {}
        self._club_tags: dict[str, str] = {}

    @property
    def club_id(self) -> str:
        if self._club_id is None:
            raise RuntimeError("This transaction has not locked the club.")
        return self._club_id

    def open(self, event_id: str) -> Opened:
        if event_id not in self.opened:
            db.session.connection().execute(_LOCK_EVENT, {"event": event_id})
            head = head_of(event_id)
            db.session.flush()
            db.session.expire_all()
            before = caught_up(cached(event_id), event_id, head._replace(version=head.version - 1))
            self.opened[event_id] = Opened(self, before)
        return self.opened[event_id]

    def create(
        self, details: Details, rule_sets: Sequence[tuple[int, Rules]], series_id: str | None = None
    ) -> Opened:
        """Each rule set comes with the first round that it applies to."""
        check_details(details)
        held = select(func.count()).where(EventRow.club_id == self.club_id)
        if db.session.execute(held).scalar_one() >= MAX_EVENTS:
            raise Fault("too_many_events", f"A club keeps at most {MAX_EVENTS:,} events.")
        given = {k: v for k, v in vars(details).items() if v or k not in _MADE_UP_IF_BLANK}
        row = EventRow(
            club_id=self.club_id, series_id=series_id, version=len(rule_sets) - 1, **given
        )
        db.session.add(row)
        db.session.flush()
        write_facts(row.id, [RulesFrom.of(r, first, at) for at, (first, r) in enumerate(rule_sets)])
        return self.open(row.id)

    def put_people(self, people: Iterable[Person]) -> None:
        write_people(self.club_id, people)
        self.club_changed()

    def club_changed(self, *, rewritten: bool = False) -> None:
        """Each process reads the club again or, if rows were `rewritten`, everything."""
        self._club_tags["people_tag"] = new_id()
        if rewritten:
            self._club_tags["epoch"] = new_id()

    def finish(self) -> None:
        connection = db.session.connection()
        db.session.flush()
        if self._club_tags:
            connection.execute(_THIS_CLUB.values(self._club_tags), {"club": self.club_id})
        for each in self.opened.values():
            head = each.loaded.head._replace(version=each.version)
            if each.setup_changed:
                head = head._replace(setup_tag=new_id())
            if each.setup_changed or each.version > each.before.version + 1:
                values = {"version": head.version, "setup_tag": head.setup_tag}
                connection.execute(_THIS_EVENT.values(values), {"event": each.event_id})
            each.loaded = Loaded(head, replace(each.after, version=head.version), each.loaded.parts)
            if self._club_tags:
                each.loaded = caught_up(each.loaded, each.event_id, head_of(each.event_id))
            each.after = each.loaded.event


@contextmanager
def transaction(who: str, club_id: str | None) -> Iterator[Transaction]:
    """An error rolls all of it back.

    The club is locked before any event, so that two events cannot both add one new name, and no
    name is banned while it is being entered. Cards, which add nobody, give no `club_id`.
    """
    listeners: Listeners = current_app.extensions["upcard.listeners"]
    try:
        if club_id:
            db.session.connection().execute(_LOCK_CLUB, {"club": club_id})
        writing = Transaction(who, club_id)
        yield writing
        writing.finish()
        for opened in writing.opened.values():
            for listener in listeners.before_commit:
                listener(opened)
        db.session.commit()
    except BaseException:
        db.session.rollback()
        raise
    # Each refers back to the transaction. The loop would hold old events until a full collection.
    written, writing.opened = writing.opened.values(), {}
    for opened in written:
        remember(opened.loaded)
        for listener in listeners.after_commit:
            listener(opened)


@contextmanager
def change(event_id: str, who: str, *, scores_only: bool = False) -> Iterator[Opened]:
    """A transaction on one event, which is loaded first so that nobody waits on a lock for that."""
    club_id = (cached(event_id) or load(event_id)).head.club_id
    with transaction(who, None if scores_only else club_id) as writing:
        opened = writing.open(event_id)
        opened.setup_changed = not scores_only
        yield opened


def run(viewer: Viewer, command: Command[R]) -> tuple[Event, R]:
    """Gives the event as the command left it, and the command's answer."""
    with change(viewer.event_id, viewer.who) as opened:
        answer = opened.run(command)
    return opened.after, answer
