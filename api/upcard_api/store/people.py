"""Changes to one of the club's people. Each opens only the events that the person is in."""

from collections.abc import Collection
from dataclasses import replace

from sqlalchemy import String, cast, insert, select, union, update

from upcard_api.models.base import db, new_id
from upcard_api.models.event import EntrantRow, EventRow, History
from upcard_api.models.play import CardRow
from upcard_api.models.season import MembershipRow
from upcard_api.store.phones import move_phones, restore_phones, revoke_phones
from upcard_api.store.rows import read_people
from upcard_api.store.transaction import Transaction
from upcard_engine.event.facts import Person
from upcard_engine.event.format import kinds_where
from upcard_engine.event.merging import MergeEntries, merge_in_words
from upcard_engine.event.people import ShutOut, merged, person_in, with_name, with_short_name
from upcard_engine.names import name_key
from upcard_engine.wording import tag


def club_people(club_id: str) -> list[Person]:
    """By name, without those who were merged into another."""
    found = (person for person in read_people(club_id) if not person.merged_into)
    return sorted(found, key=lambda person: (name_key(person.name), person.id))


def _on_a_list(club_id: str, person_id: str) -> list[str]:
    """The open events that have the person as a player or on a team."""
    on_a_team = cast(EntrantRow.members, String).contains(f'"{person_id}"')
    ours = (EventRow.club_id == club_id, EventRow.closed_at.is_(None))
    wanted = (
        select(EventRow.id).join(EntrantRow).where(*ours, (EntrantRow.id == person_id) | on_a_team)
    )
    return sorted(set(db.session.scalars(wanted)))


def rename(club: Transaction, person_id: str, typed: str) -> None:
    people = read_people(club.club_id)
    person = person_in(people, person_id)
    if (named := with_name(people, person, typed)) != person:
        for event_id in _on_a_list(club.club_id, person_id):
            club.open(event_id).log(f"Renamed {tag(person_id)}.")
        club.put_people([named])


def set_short_name(club: Transaction, person_id: str, typed: str) -> None:
    people = read_people(club.club_id)
    person = person_in(people, person_id)
    opened = [club.open(event_id) for event_id in _on_a_list(club.club_id, person_id)]
    named = with_short_name(people, person, typed, (each.before.setup for each in opened))
    if named != person:
        for each in opened:
            each.log(f"Changed the short name of {tag(person_id)}.")
        club.put_people([named])


def ban(club: Transaction, person_id: str, banned: bool) -> None:
    person = person_in(read_people(club.club_id), person_id)
    # Before they come off any list, which would forget their phones and let those walk in.
    reached = revoke_phones(person_id) if banned else restore_phones(person_id)
    for event_id in _on_a_list(club.club_id, person_id) if banned else ():
        opened = club.open(event_id)
        if event_id in reached:
            opened.log(f"Revoked the phones of {tag(person_id)}, who is banned.")
        opened.run(ShutOut(person_id))
    club.put_people([replace(person, banned=banned)])
    _read_phones_again(club, reached)


def shut_out(club: Transaction, person_id: str) -> None:
    for event_id in _on_a_list(club.club_id, person_id):
        club.open(event_id).run(ShutOut(person_id))


def merge(club: Transaction, gone: str, kept: str) -> None:
    """Stored cards, rulings and plans are never edited: they are read through `merged_into`."""
    people = read_people(club.club_id)
    entries = merged(people, person_in(people, gone), person_in(people, kept))
    alone, together = _events_naming(club.club_id, gone, kept)
    opened = [club.open(event_id) for event_id in together]
    moved = move_phones(gone, kept)
    for each in opened:
        each.run(MergeEntries(gone, kept))
    _hand_over_entries(club, alone, gone, kept)
    club.put_people(entries)
    _read_phones_again(club, moved)
    if entries[-1].banned:
        ban(club, kept, True)


def _events_naming(club_id: str, gone: str, kept: str) -> tuple[list[str], list[str]]:
    """Those where only the list's entry changes hands, and those that the engine must look at."""
    listed = select(EntrantRow.event_id).where(EntrantRow.id == gone)
    alone = set(db.session.scalars(listed))
    together = set(
        db.session.scalars(
            select(EntrantRow.event_id).where(
                EntrantRow.id == kept, EntrantRow.event_id.in_(listed)
            )
        )
    )
    of_teams = select(EventRow.id).where(
        EventRow.club_id == club_id, EventRow.kind.in_(kinds_where(lambda each: each.pairs))
    )
    named = [
        select(model.event_id).where(
            model.event_id.in_(of_teams), cast(column, String).contains(gone)
        )
        for model, column in (
            (EntrantRow, EntrantRow.members),
            (MembershipRow, MembershipRow.person_id),
            (CardRow, CardRow.body),
        )
    ]
    together.update(db.session.scalars(union(*named)))
    return sorted(alone - together), sorted(together)


def _hand_over_entries(club: Transaction, events: list[str], gone: str, kept: str) -> None:
    """As `MergeEntries` would, without loading what may be years of nights."""
    if not events:
        return
    connection = db.session.connection()
    versions = connection.execute(
        update(EventRow)
        .where(EventRow.id.in_(events))
        .values(version=EventRow.version + 1, setup_tag=new_id())
        .returning(EventRow.id, EventRow.version)
    ).all()
    theirs = (EntrantRow.event_id.in_(events), EntrantRow.id == gone)
    connection.execute(update(EntrantRow).where(*theirs).values(id=kept))
    line = {"position": 1, "who": club.who, "text": merge_in_words(kept)}
    connection.execute(
        insert(History), [line | {"event_id": key, "version": at} for key, at in versions]
    )


def _read_phones_again(club: Transaction, events: Collection[str]) -> None:
    for opened in club.opened.values():
        opened.setup_changed |= opened.event_id in events
    if others := [event_id for event_id in events if event_id not in club.opened]:
        db.session.execute(
            update(EventRow).where(EventRow.id.in_(others)).values(setup_tag=new_id())
        )
