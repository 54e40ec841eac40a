"""The desk's engine as the build left it for phones, run under Node."""

import gzip
import json

from tests.simulation.stage import node
from tests.support.server import ROOT

STATIC = ROOT / "api" / "upcard_api" / "static"


def downloads():
    """The files that a phone fetches, by the name that each has once unpacked."""
    return {file.stem: file for file in STATIC.glob("engine/*/*")}


def replay(requests, folder):
    """Gives each reply, and the milliseconds that it took."""
    for name, file in downloads().items():
        (folder / name).write_bytes(gzip.decompress(file.read_bytes()))
    (folder / "requests.json").write_text(json.dumps(requests))
    return json.loads(node("tests/engine/replay.js", folder, folder / "requests.json"))
