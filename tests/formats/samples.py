"""What users stored with each format: a database, a backup, a club's file and a phone.

Each folder is named for the migration that was newest when `python -m tests.formats.keep` made it.
A folder is never changed afterwards.
"""

import json
from pathlib import Path

from tests.support.driver import PASSWORD, Client

FOLDER = Path(__file__).parent
SAMPLES = sorted(path.parent for path in FOLDER.glob("*/expected.json"))
SECRET_KEY = "for the samples only"


def read(sample, name):
    return json.loads((sample / f"{name}.json").read_text(encoding="utf-8"))


def signed_in(target, sample):
    organizer = Client(target)
    credentials = {"email": read(sample, "expected")["email"], "password": PASSWORD}
    organizer.call("POST", "session", credentials)
    return organizer


def as_far_as(expected, found):
    """`found` without the keys that a later version has added."""
    if isinstance(expected, dict) and isinstance(found, dict):
        return {key: as_far_as(expected[key], found[key]) for key in expected if key in found}
    if isinstance(expected, list) and isinstance(found, list) and len(expected) == len(found):
        return list(map(as_far_as, expected, found))
    return found


def check_as_it_was(organizer, sample):
    expected = read(sample, "expected")["replies"]
    for reply in expected.values():
        # An arrow is not stored. Earlier releases gave one to a player who had no place before.
        for line in reply["standings"]["lines"] if "standings" in reply else ():
            del line["move"]
    assert as_far_as(expected, {path: organizer.call("GET", path) for path in expected}) == expected
