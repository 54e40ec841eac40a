"""Whole nights under faults. `UPCARD_SEEDS=1000` plays more, and `-k "[417]"` then replays one."""

import os

import pytest

ENTRY = "main"
SEEDS = range(int(os.environ.get("UPCARD_SEEDS", "6")))
FAULTS = {
    *("dropped", "repeated", "reordered", "reply lost", "login page", "bad gateway"),
    *("dead phone", "app closed", "tap in mid-request", "wrong clock", "backup", "server restored"),
}


def harm(report):
    clean, faulty = report["clean"], report["faulty"]
    found = {name: clean[name] + faulty[name] for name in ("lost", "unsynced")}
    found |= {name: faulty[name] for name in ("standings", "money") if faulty[name] != clean[name]}
    found |= {"server_errors": report["server_errors"], "unsettled": clean["money"]["unsettled"]}
    return {name: value for name, value in found.items() if value}


@pytest.mark.parametrize("seed", SEEDS)
def test_a_night_with_faults_loses_nothing_and_ends_as_it_does_without_them(play, script, seed):
    (report,) = play(script, seed)
    assert harm(report) == {}
    assert report["clean"]["money"]["prizes"]


def test_a_seed_replays_exactly_and_a_few_meet_every_kind_of_fault(play, script):
    first, again = play(script, 0, 0)
    assert first == again
    struck = set(first["faulty"]["struck"])
    for seed in range(1, 8):
        if struck != FAULTS:
            struck.update(play(script, seed)[0]["faulty"]["struck"])
    assert struck == FAULTS


@pytest.mark.parametrize(
    ("right", "planted"),
    [
        pytest.param(
            "const stored = Math.min(revision, posted ? revisionOf(then) : then.stored);",
            "const stored = revisionOf(item);",
            id="any reply is taken as an acknowledgement",
        ),
        pytest.param(
            "function isLost(item, { mine, review }) {",
            "function isLost(item, { mine, review }) { return false;",
            id="a restored server goes unnoticed",
        ),
    ],
)
def test_a_planted_sync_bug_is_caught(play, with_bug, right, planted):
    broken = with_bug(right, planted)
    assert any("lost" in harm(play(broken, seed)[0]) for seed in range(1, 20))
