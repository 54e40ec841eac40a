"""Four phones at one table, tapping at random. `UPCARD_SEEDS=300` plays more."""

import os

import pytest

ENTRY = "table-main"
SEEDS = range(int(os.environ.get("UPCARD_SEEDS", "6")))
HAPPENINGS = {
    *("score a hand", "score several", "type a start", "type the totals", "take over", "own card"),
    *("undo", "confirm", "dispute", "right after all", "change the points", "change the fines"),
    *("lose or find the signal", "a confirmation lapsed", "hands were joined"),
}


@pytest.mark.parametrize("seed", SEEDS)
def test_the_buttons_on_offer_lead_to_one_counted_score_and_one_debt(play, script, seed):
    (report,) = play(script, seed)
    assert (report["harm"], report["server_errors"]) == ([], [])


def test_a_seed_replays_exactly_and_a_few_tap_every_button(play, script):
    first, again = play(script, 0, 0)
    assert first == again
    happened = set(first["taps"])
    for seed in range(1, 20):
        if happened != HAPPENINGS:
            happened.update(play(script, seed)[0]["taps"])
    assert happened == HAPPENINGS


@pytest.mark.parametrize(
    ("right", "planted", "harm"),
    [
        pytest.param(
            "function scoresAfterAll(view, key) {",
            "function scoresAfterAll(view, key) { return [];",
            "no button leads on",
            id="a dispute cannot be taken back",
        ),
        pytest.param(
            "function leans(copy) {",
            "function leans(copy) { return false;",
            "a withdrawn score is offered",
            id="a phone does not see that a confirmation has lapsed",
        ),
        pytest.param(
            "function debtsIn(view, key, kept) {",
            "function debtsIn(view, key, kept = myClaim(view, key)?.card) {",
            "the debts differ",
            id="a phone takes the fines from its own card",
        ),
    ],
)
def test_a_planted_bug_is_caught(play, with_bug, right, planted, harm):
    broken = with_bug(right, planted)
    assert any(harm in str(play(broken, seed)[0]["harm"]) for seed in range(20))
