"""Finding one person's name in text that somebody typed."""

import re
import unicodedata
from collections.abc import Collection
from functools import lru_cache

from upcard_engine.names import name_key, plain_key

_plain_letter = lru_cache(4096)(plain_key)


class Scrubber:
    """Finds whole names in any case, accents and spacing. Erasing Bob leaves Bob Smith alone."""

    def __init__(self, theirs: Collection[str], others: Collection[str]) -> None:
        self._erased = set(map(plain_key, theirs))
        self._others = set(map(name_key, others)) - set(map(name_key, theirs))
        longer = {key for key in map(plain_key, others) if any(e in key for e in self._erased)}
        keys = sorted(self._erased | longer, key=len, reverse=True)
        choices = "|".join(r"\s+".join(map(re.escape, key.split())) for key in keys)
        # What stands in braces is an id.
        self._whole_name = re.compile(rf"(?<![\w{{])(?:{choices})(?![\w}}])")

    def replaced(self, text: str, stand_in: str) -> str:
        composed = unicodedata.normalize("NFC", text)
        letters = list(map(_plain_letter, composed))
        matches = list(self._whole_name.finditer("".join(letters)))
        # One letter can have a plain form of several, so positions differ between the two.
        place = [at for at, plain in enumerate(letters) for _ in plain] if matches else []
        for found in reversed(matches):
            start, end = place[found.start()], place[found.end() - 1] + 1
            typed = " ".join(composed[start:end].split())
            if plain_key(typed) in self._erased and name_key(typed) not in self._others:
                text = composed = composed[:start] + stand_in + composed[end:]
        return text
