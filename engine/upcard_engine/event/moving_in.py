"""Which of a club's people are those of a night that was run apart from the club."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from upcard_engine.event.bodies import digest
from upcard_engine.event.change import Change, Command
from upcard_engine.event.facts import Person
from upcard_engine.names import ClubPerson, Directory, numbered, plain_key


def id_in(club_id: str, key: str) -> str:
    """Another id for one club's use, which is the same each time."""
    return digest([club_id, key])


def _kept(known: Iterable[Person]) -> Mapping[str, str]:
    return {each.id: each.merged_into or each.id for each in known}


def other_ids(
    club_id: str, known: Sequence[Person], people: Iterable[str], elsewhere: Callable[[str], bool]
) -> dict[str, str]:
    """For one whose id is another club's, and for the later of two whom this club has merged."""
    kept, taken, found = _kept(known), set[str](), {}
    for person in people:
        key = person
        while kept.get(key, key) in taken or (key not in kept and elsewhere(key)):
            key = found[person] = id_in(club_id, key)
        taken.add(kept.get(key, key))
    return found


def namesakes(known: Sequence[Person], people: Sequence[Person]) -> dict[str, ClubPerson]:
    """By id, whom the club takes each name for. Those from an earlier night are settled already."""
    kept, directory = _kept(known), Directory(tuple(known))
    taken, found = {kept[each.id] for each in people if each.id in kept}, {}
    for person in (each for each in people if each.id not in kept):
        if (same := directory.person(person.name)) and same.id not in taken:
            found[person.id] = same
            taken.add(same.id)
    return found


def new_entries(
    known: Sequence[Person], people: Sequence[Person], apart: Collection[str]
) -> Iterator[Person]:
    """A namesake is merged into the club's person or, if `apart`, gets a number."""
    kept, same = _kept(known), namesakes(known, people)
    used = {plain_key(each.name) for each in known}
    new = (each for each in people if each.id not in kept)
    for person in sorted(new, key=lambda each: plain_key(each.name) in used):
        if person.id in same and person.id not in apart:
            yield replace(person, merged_into=same[person.id].id)
            continue
        name = next(each for each in numbered(person.name) if plain_key(each) not in used)
        used.add(plain_key(name))
        yield replace(person, name=name)


@dataclass(frozen=True)
class PutPeople(Command[None]):
    people: Sequence[Person]

    def carry_out(self, change: Change) -> None:
        change.put(*self.people)
