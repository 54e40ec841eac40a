"""Values that a database, a date or a header chokes on, put into requests one at a time."""

import os
from urllib.parse import quote

LENGTH = int(os.environ.get("UPCARD_FUZZ", "1"))
SEED = int(os.environ.get("UPCARD_FUZZ_SEED", "1"))

TEXTS = ["", " ", "a\0b", "a\r\nb", "\u202e😀", "😀" * 150, "9" * 5000, "-1", "%", "{x}", "٣", "²"]
TEXTS += ["0001-01-01", "9999-12-31", "0001-01-01T00:00", "9999-12-31T23:59", "2200-12-31T23:59"]
SURROGATE = "a\ud800"
NUMBERS = [-1, 0, 1, 99, 999, 2**31, 2**63, -(10**400), 1.5, float("inf"), float("nan")]
SHAPES = [None, True, 1, "x", [], [[]], [None], {}, {"a\0b": 1}, {SURROGATE: 1}]
FILES = [b"", b"\0" * 9, b"\xff\xfe\x00\xd8", b"PK\x03\x04", b'"', b"a = " + b"[" * 5000]
FILES += [b'name = "a\\u0000b"', b"hands = " + b"9" * 5000]


def _in_json(value):
    """Where, and the whole value with that one place changed."""
    own = [*TEXTS, SURROGATE] if isinstance(value, str) else NUMBERS * isinstance(value, int)
    yield from ((f" = {new!a:.30}", new) for new in (*own, *SHAPES))
    if isinstance(value, dict):
        for key, inner in value.items():
            yield f".{key} left out", {k: v for k, v in value.items() if k != key}
            yield from ((f".{key}{at}", value | {key: new}) for at, new in _in_json(inner))
    elif isinstance(value, list) and value:
        yield " twice", value * 2
        yield " all alike", value[:1] * len(value)
        yield from ((f".0{at}", [new, *value[1:]]) for at, new in _in_json(value[0]))


def spoiled(parts):
    """`parts` has a request's `path`, and any of `json`, `data` and `query_string`."""
    for place, part in parts.items():
        if place == "json":
            yield from ((f"json{at}", parts | {place: new}) for at, new in _in_json(part))
            continue
        for key, value in part.items():
            texts = [*map(quote, TEXTS), "%ED%A0%80", "%FF"] if place == "path" else TEXTS
            for new in FILES if isinstance(value, bytes) else texts:
                yield f"{place}.{key} = {new!a:.30}", parts | {place: part | {key: new}}
