"""The room sees what the phone works out, and the server must come to the very same."""

import os
from random import Random

from tests.on_a_phone.nights import closed_night, played_season
from tests.support.built_engine import replay

SEEDS = int(os.environ.get("UPCARD_SEEDS", "6"))


def test_seeded_events_give_the_same_snapshots_under_cpython_and_pyodide(tmp_path):
    desks = [closed_night(0, 36, 8)]
    for seed in range(1, SEEDS):
        size = Random(seed).randrange
        if seed % 3:
            desks.append(closed_night(seed, players=size(8, 31), rounds=size(3, 9)))
        else:
            desks.append(played_season(seed, teams=size(5, 13), weeks=size(3, 7)))
    assert desks[0].view["closing"]["prizes"]
    assert all(any(line["points"] for line in desk.view["standings"]["lines"]) for desk in desks)

    exchanges = [(desk.tag, *exchange) for desk in desks for exchange in desk.exchanges]
    replies = replay([request for _, request, _ in exchanges], tmp_path)
    for (seed, _, ours), (theirs, _) in zip(exchanges, replies, strict=True):
        # As lists, so that a failure names the first difference at once.
        assert theirs.split(",") == ours.split(","), seed
