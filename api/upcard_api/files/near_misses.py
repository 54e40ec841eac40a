"""Two names on a score sheet that may be one person's."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from upcard_api.files.doubts import Doubts
from upcard_api.files.table import Row, quoted
from upcard_engine.names import name_key, plain_key
from upcard_engine.wording import with_full_stop

MOST_CHECKED = 50
"""Each is compared with every other name, so only the rarest are."""


@dataclass(frozen=True)
class Sitting:
    """The names that one row puts at one table."""

    row: Row
    when: Hashable
    names: Sequence[str]


def near(name: str, others: Iterable[str]) -> list[str]:
    """Those that the name may be a slip for, or short for, nearest first."""
    key = plain_key(name)
    # A number, as in Bob (2), is there to tell two people apart.
    keys = {plain_key(each): each for each in others if _digits(each) == _digits(name)}
    close = get_close_matches(key, keys, 3, 0.75)
    cut = (
        k for k in keys if min(len(k), len(key)) > 2 and (k.startswith(key) or key.startswith(k))
    )
    return [keys[each] for each in dict.fromkeys([*close, *cut])]


def respellings(sittings: Iterable[Sitting], doubts: Doubts) -> dict[str, str]:
    """By `name_key`, the name that a slip stands for. Until it is settled, the seats decide."""
    counts: Counter[str] = Counter()
    first: dict[str, tuple[str, Row]] = {}
    tables: defaultdict[str, defaultdict[Hashable, set[str]]] = defaultdict(
        lambda: defaultdict(set)
    )
    for sitting in sittings:
        keys = list(map(name_key, sitting.names))
        counts.update(keys)
        for key, name in zip(keys, sitting.names, strict=True):
            first.setdefault(key, (name, sitting.row))
            tables[key][sitting.when].update(keys)

    def could_be(one: str, other: str) -> bool:
        """Not if they sat together, or apart at the same time."""
        ours, theirs = tables[one], tables[other]
        return all(
            other not in ours[when] and ours[when] & theirs[when]
            for when in ours.keys() & theirs.keys()
        )

    found: dict[str, str] = {}
    commonest = [key for key, _ in counts.most_common()]
    for at, key in list(enumerate(commonest))[-MOST_CHECKED:]:
        others = (each for each in commonest[:at] if each not in found)
        meant = next((each for each in near(key, others) if could_be(key, each)), None)
        if meant is None:
            continue
        (slip, row), name = first[key], first[meant][0]
        labels = {"same": f"{slip} is {name}", "apart": "They are two people"}
        note = f"{row.place}: {quoted(slip)} was read as {name}, who has that seat in other rows."
        if tables[key].keys().isdisjoint(tables[meant]):
            labels = dict(reversed(labels.items()))
            note = (
                f"{row.place}: {quoted(slip)} may be a slip for {with_full_stop(name)} "
                "Until that is settled, they are two people."
            )
        if doubts.ask(f"name:{key}", note, labels) == "same":
            found[key] = name
    return found


def _digits(name: str) -> list[str]:
    return re.findall(r"\d+", name)
