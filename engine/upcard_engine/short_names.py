"""What people are called where there is little room: `Margaret V.`"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import chain, takewhile

from upcard_engine.names import numbered, plain_key

SHORT_ENOUGH = 12
"""A name of up to this many characters stays whole."""
LONGEST_SHORT_NAME = 20

_SUFFIX = re.compile(r"(?:jr|sr|ii|iii|iv)\.?|\(.*\)|#?\d+", re.IGNORECASE)
_PARTICLE = re.compile(r"v[ao]n|de[lnr]?|d[aiu]|l[ae]|st\.?", re.IGNORECASE)


def short_names(
    arrivals: Sequence[Mapping[str, str]], chosen: Mapping[str, str] | None = None
) -> dict[str, str]:
    """A different short name for each id. `arrivals` are groups of whole names, earliest first.

    Nobody is given a form that fits someone in their own group or an earlier one as well. Later
    groups do not count, so a latecomer takes the longer form and printed cards stay right. Only
    somebody's whole name, or a name `chosen` for them, takes a form from an earlier arrival.
    """
    whole = {key: name for group in arrivals for key, name in group.items()}
    owners = {plain_key(name): key for key, name in whole.items()}
    given = {}
    for key in whole:
        if (name := (chosen or {}).get(key)) and owners.setdefault(plain_key(name), key) == key:
            given[key] = name
    fits = Counter[str]()
    used = set(given.values())
    for group in arrivals:
        fits.update(chain.from_iterable(map(_forms, group.values())))
        for key, name in group.items():
            if key not in given:
                forms = _forms(name).items() if len(name) > SHORT_ENOUGH else ()
                clear = (f for plain, f in forms if fits[plain] == 1 and plain not in owners)
                given[key] = next(f for f in chain(clear, numbered(name)) if f not in used)
                used.add(given[key])
    return given


@lru_cache(8192)
def _forms(name: str) -> Mapping[str, str]:
    """By plain key, the briefest first. Each word of a form is whole, or an initial."""
    first, middle, surname, suffix = _parts(name)
    if not surname:
        return {}
    barrels = [each for each in " ".join(surname).split("-") if each] or surname
    initial, initials = _initial(barrels[0]), "-".join(map(_initial, barrels))
    forms: list[Iterable[str]] = [
        (*first, initial),
        (*first, initial, *suffix),
        (*first, initials, *suffix),
        (*first, *middle, initial, *suffix),
        (*first, barrels[0], *suffix),
        (*first, *surname, *suffix),
    ]
    # Mary Ann is not called Mary, so she keeps both words where they fit.
    if len(" ".join(forms[3])) <= SHORT_ENOUGH:
        forms.insert(0, forms[3])
    spelled = (" ".join(form).rstrip(",") for form in forms)
    return {plain_key(form): form for form in spelled if len(form) < len(name)}


def _parts(name: str) -> tuple[list[str], list[str], list[str], list[str]]:
    """The first name with any title, the middle names, the surname, and the likes of `Jr.`"""
    words = name.split()
    start = len(list(takewhile(lambda word: word.endswith("."), words))) + 1
    end = len(words) - len(list(takewhile(_SUFFIX.fullmatch, reversed(words))))
    if end <= start:
        return words, [], [], []
    last = end - 1
    while last > start and _PARTICLE.fullmatch(words[last - 1]):
        last -= 1
    surname = [*words[last : end - 1], words[end - 1].rstrip(",") or ","]
    return words[:start], words[start:last], surname, words[end:]


def _initial(word: str) -> str:
    """A script without capitals seldom has initials, so its word stays whole."""
    letter = word[0]
    if letter.upper() == letter.lower() or len(word) <= 2:
        return word
    return letter.title() + "".join(takewhile(unicodedata.combining, word[1:])) + "."
