"""Changes to one of the club's people, and what each does to an event that they are in."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from upcard_engine.event.change import Change, Command
from upcard_engine.event.door.door import Door
from upcard_engine.event.door.roster import ever_seated
from upcard_engine.event.facts import Person
from upcard_engine.event.known_as import known_as
from upcard_engine.event.setup import Setup
from upcard_engine.faults import Conflict, Fault, Missing
from upcard_engine.names import Directory, clean_name, name_key, plain_key, tidy
from upcard_engine.short_names import LONGEST_SHORT_NAME
from upcard_engine.wording import with_full_stop


def person_in(people: Iterable[Person], person_id: str) -> Person:
    for person in people:
        if person.id == person_id and not person.merged_into:
            return person
    raise Missing("no_person", "Your club has no such person.")


def with_name(people: Sequence[Person], person: Person, typed: str) -> Person:
    name = clean_name(typed)
    _check_not_erased(person)
    others = _others(people, person)
    if name != person.name and (
        any(name_key(each.name) == name_key(name) for each in others)
        or (not person.banned and Directory(tuple(people)).is_banned(name))
    ):
        advice = "If this is the same person, merge the two. If not, add an initial."
        raise Conflict("name_taken", f"The club already has a {with_full_stop(name)} {advice}")
    if name != person.name:
        _check_free(name, ((each.name, each.short_name) for each in others))
    return replace(person, name=name)


def with_short_name(
    people: Sequence[Person], person: Person, typed: str, events: Iterable[Setup] = ()
) -> Person:
    """Empty leaves it to each event. It takes no name that another has in one of the `events`."""
    short = tidy(typed)
    _check_not_erased(person)
    if len(short) > LONGEST_SHORT_NAME:
        raise Fault("bad_name", f"A short name has at most {LONGEST_SHORT_NAME} characters.")
    if short and short != person.short_name:
        others = _others(people, person)
        if any(plain_key(each.name) == plain_key(short) for each in others):
            cause = with_full_stop(f"The club already has a {short}")
            raise Conflict("name_taken", f"{cause} Add an initial.")
        _check_free(short, ((each.name, each.short_name) for each in others))
        for called in map(known_as, events):
            _check_free(short, ((each.name, called.get(each.id, "")) for each in others))
    return replace(person, short_name=short)


def _others(people: Iterable[Person], person: Person) -> list[Person]:
    return [each for each in people if each.id != person.id and not each.merged_into]


def _check_not_erased(person: Person) -> None:
    if person.erased:
        raise Conflict("erased", "This name was erased on request, so it stays erased.")


def _check_free(name: str, whole_and_short: Iterable[tuple[str, str]]) -> None:
    for whole, short in whole_and_short:
        if plain_key(short) == plain_key(name):
            advice = "Choose another, or change theirs first."
            raise Conflict("name_taken", f"{whole} already goes by “{short}”. {advice}")


def merged(people: Iterable[Person], gone: Person, kept: Person) -> list[Person]:
    """The entries that change when all that `gone` did becomes `kept`'s."""
    if gone.id == kept.id:
        raise Fault("same_person", "Choose two different entries to merge.")
    if gone.erased or kept.erased:
        raise Conflict("erased", "An erased name cannot be merged.")
    theirs = (each for each in people if gone.id in (each.id, each.merged_into))
    entries = [replace(each, merged_into=kept.id) for each in theirs]
    short_name = kept.short_name or gone.short_name
    return [*entries, replace(kept, banned=kept.banned or gone.banned, short_name=short_name)]


@dataclass(frozen=True)
class ShutOut(Command[None]):
    """For someone banned or erased. Once seated they stay, since others' scores depend on it."""

    person: str

    def carry_out(self, change: Change) -> None:
        if self.person in change.setup.entrants and self.person not in ever_seated(change.before):
            Door(change).take_off(self.person)
