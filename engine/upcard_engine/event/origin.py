"""What an event begins from. With the commands since, it lets a server make one that it lacks."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from upcard_engine.event.bodies import Json
from upcard_engine.event.change import Change, Command, apply
from upcard_engine.event.door.door import Door
from upcard_engine.event.door.roster import person_as_seen
from upcard_engine.event.event import Event, new_event
from upcard_engine.event.facts import Club, Details, Person
from upcard_engine.event.setup import Setup
from upcard_engine.faults import Fault
from upcard_engine.rules.files import from_settings


def repeated(details: Details, starts: str) -> Details:
    """The same night on another date, with no id or code yet."""
    return replace(
        details, id="", code="", public_id="", created_at=0, closed_at=None, starts=starts
    )


def write_origin(details: Details, settings: Json, people: Iterable[Person]) -> Json:
    return {
        "details": {name: value for name, value in vars(details).items() if name != "closed_at"},
        "rules": settings,
        "people": [{"id": each.id, "name": each.name} for each in people if not each.erased],
    }


def origin_of(setup: Setup) -> Json:
    """Teams are left to the commands that added them."""
    listed = (setup.club_people[each] for each in setup.entrants if each in setup.club_people)
    return write_origin(setup.details, setup.rule_sets[0].settings, listed)


@dataclass(frozen=True)
class ExpectAsSeen(Command[None]):
    """Lists the people of an origin, with no seat held for them."""

    people: Sequence[Json]

    def carry_out(self, change: Change) -> None:
        if change.setup.format.pairs:
            return
        found = []
        for each in self.people:
            # Someone who has been banned since is left off, and keeps nobody else off.
            with suppress(Fault):
                found.append(person_as_seen(change, each["id"], each["name"]))
        door, people = Door(change), change.now.club_people
        for person in found:
            if not (people[person].banned or people[person].erased):
                door.listed(person)


def from_origin(origin: Json, club: Club, people: Iterable[Person]) -> Event:
    """`people` are those whom the club knows."""
    blank = new_event(Details(**origin["details"]), from_settings(origin["rules"]), people)
    event = blank.with_setup(blank.setup.with_facts([club]))
    return apply(event, ExpectAsSeen(origin["people"])).event
