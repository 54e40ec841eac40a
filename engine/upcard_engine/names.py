"""Which of a club's people a typed name means."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import count

from upcard_engine.faults import Fault

LONGEST_NAME = 60

# Only on Latin and Greek letters: in other scripts a mark makes a different letter.
_ACCENTS = re.compile("(?<=[a-z\u03b1-\u03c9])[\u0300-\u036f]+")
# Unicode does not split these into a letter and an accent.
_PLAIN_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ħ": "h", "\u0131": "i", "æ": "ae", "œ": "oe"}
)


def name_key(name: str) -> str:
    """Equal for two spellings that differ only in case, letter forms or a closing full stop."""
    return unicodedata.normalize("NFKC", name).casefold().replace("’", "'").rstrip(".") or name


def plain_key(name: str) -> str:
    """Like `name_key`, and equal too for spellings that differ in their accents."""
    return _ACCENTS.sub("", unicodedata.normalize("NFD", name_key(name)).translate(_PLAIN_LETTERS))


@dataclass(frozen=True)
class ClubPerson:
    id: str
    name: str
    banned: bool = False
    erased: bool = False
    merged_into: str | None = None


@dataclass(frozen=True)
class Match:
    typed: str
    name: str
    """As it would be entered: a second Bob is `Bob (2)`."""
    person: ClubPerson | None = None
    """The club's person of that name."""
    namesake: str | None = None
    """The person, already in, whom the typed name means."""
    banned: bool = False
    numbered: bool = False
    """The typed name was taken, so `name` has a number."""


@dataclass(frozen=True)
class Directory:
    people: tuple[ClubPerson, ...]
    """All of a club's entries, the merged and erased ones too."""

    @cached_property
    def _spellings(self) -> dict[str, list[tuple[ClubPerson, ClubPerson]]]:
        """By plain key: each entry, with the person whom it stands for."""
        by_id = {each.id: each for each in self.people}
        found = defaultdict(list)
        for entry in self.people:
            person = by_id[entry.merged_into or entry.id]
            if not (entry.erased or person.erased):
                found[plain_key(entry.name)].append((entry, person))
        return dict(found)

    def meant(self, typed: str) -> tuple[ClubPerson, ...]:
        """Those whom the name fits best: usually one or none, and never a merged entry.

        The same accents fit better than others, and then a name in use better than a merged one.
        """
        key = name_key(typed)
        fits = [
            ((name_key(entry.name) != key, entry is not person), person)
            for entry, person in self._spellings.get(plain_key(typed), ())
        ]
        best = min((fit for fit, _ in fits), default=None)
        return tuple(dict.fromkeys(person for fit, person in fits if fit == best))

    def person(self, typed: str, listed: Collection[str] = ()) -> ClubPerson | None:
        """The one person that the name is taken for. `listed` ids, an event's own, come first.

        A name that fits a banned person as well as anyone is taken for the banned one. A name
        that could be either of two differently accented people is taken for neither.
        """
        meant = self.meant(typed)
        meant = tuple(each for each in meant if each.id in listed) or meant
        if banned := [each for each in meant if each.banned]:
            return banned[0]
        return meant[-1] if len({name_key(each.name) for each in meant}) == 1 else None

    def is_banned(self, typed: str) -> bool:
        person = self.person(typed)
        return person is not None and person.banned

    def matches(
        self, names: Iterable[str], entered: Collection[str] = (), listed: Collection[str] = ()
    ) -> Iterator[Match]:
        """A different person for each name, and none of the ids already `entered`."""
        taken, new = set(entered), set[str]()

        def is_free(name: str) -> bool:
            if person := self.person(name, listed):
                return not (person.banned or person.id in taken)
            return plain_key(name) not in new

        for typed in names:
            meant = self.person(typed, listed)
            if meant and meant.banned:
                yield Match(typed, typed, banned=True)
                continue
            # Two people of one name must look different on every screen.
            name = next(filter(is_free, numbered(typed)))
            if person := self.person(name, listed):
                taken.add(person.id)
            else:
                new.add(plain_key(name))
            namesake = meant.id if meant and meant.id in entered else None
            shown = person.name if person else name
            yield Match(typed, shown, person, namesake, numbered=name != typed)


def numbered(name: str) -> Iterator[str]:
    """`Bob`, `Bob (2)`, `Bob (3)` and so on."""
    yield name
    for number in count(2):
        yield f"{name[: LONGEST_NAME - len(f' ({number})')]} ({number})"


# These two shape letters in Persian and Indic scripts, and hold an emoji together.
_JOINERS = "\u200c\u200d"


def tidy(text: str) -> str:
    """Composed accents, single plain spaces and nothing invisible."""
    if not text.isprintable():
        text = re.sub(r"\x1b\[[\d;]*m", "", text)
        text = "".join(char for char in text if char.isspace() or _visible(char))
    words = (word.strip(_JOINERS) for word in text.split())
    return unicodedata.normalize("NFC", " ".join(filter(None, words)))


def clean_name(text: str) -> str:
    """Raises `Fault` for a name that is empty or too long."""
    name = tidy(text)
    if not name:
        raise Fault("bad_name", "A name cannot be empty.")
    if len(name) > LONGEST_NAME:
        raise Fault(
            "bad_name", f"The name “{name[:20]}…” is longer than {LONGEST_NAME} characters."
        )
    return name


def _visible(char: str) -> bool:
    if char in "\ufffe\uffff":
        return False
    return char in _JOINERS or unicodedata.category(char) not in ("Cc", "Cf", "Cs")
