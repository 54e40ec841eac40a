"""Two desks under faults. `UPCARD_SEEDS=1000` plays more nights than the usual few."""

import os

import pytest

ENTRY = "desks-main"
SEEDS = range(int(os.environ.get("UPCARD_SEEDS", "6")))
LOST_AT_THE_DOOR = 794
"""A restore loses the event between two check-ins, and a request arrives twice."""
FAULTS = {
    "offline spell",
    "desk closed",
    "reply lost",
    "reordered",
    "server restored",
    "event lost",
}


def harm(report):
    names = ("lost_commands", "lost_scores", "refused", "behind", "server_errors")
    found = {name: report[name] for name in names if report[name]}
    room, server = report["room"], report["server"]
    return found | {
        name: (room[name], server.get(name)) for name in room if room[name] != server.get(name)
    }


@pytest.mark.parametrize("seed", sorted({*SEEDS, LOST_AT_THE_DOOR}))
def test_no_command_or_cent_is_lost_and_what_the_room_saw_stands(play, script, seed):
    (report,) = play(script, seed)
    assert harm(report) == {}
    assert report["room"]["closing"]["prizes"]


@pytest.mark.parametrize("seed", SEEDS[::12])
@pytest.mark.parametrize(
    "played",
    ["winners_move", "sit_anywhere", "pools", "double_elimination", "divisions", "drop_in"],
)
def test_nor_in_any_other_format(play, script, played, seed):
    (report,) = play(script, f"{seed}:{played}")
    assert harm(report) == {}
    assert report["room"]["closing"]["prizes"]
    # A night has one table for its three rounds when the desk has heard of only seven players.
    assert report["games"] >= (3 if played in ("winners_move", "sit_anywhere") else 6)


def test_a_few_seeds_meet_every_kind_of_fault_and_a_rival(play, script):
    unmet = FAULTS | {"seating", "name"}
    for seed in range(30):
        if unmet:
            (report,) = play(script, seed)
            unmet -= {*report["struck"], *report["rivals"]}
    assert unmet == set()


@pytest.mark.parametrize(
    ("right", "planted"),
    [
        pytest.param(
            "const lost = !listed && newest && stored.has(kept.id);",
            "const lost = false;",
            id="a restore goes unnoticed",
        ),
        pytest.param(
            "const body = outcome ? {",
            "const body = false ? {",
            id="a command forgets what it decided",
        ),
    ],
)
def test_a_planted_bug_is_caught(play, with_bug, right, planted):
    broken = with_bug(right, planted)
    assert any(harm(play(broken, seed)[0]) for seed in range(20))
