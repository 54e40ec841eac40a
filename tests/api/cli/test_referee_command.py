import json
from copy import deepcopy
from dataclasses import replace

import pytest
from click.testing import CliRunner

from tests.support.deals import LONE_MARCH, LONER_EUCHRED, MARCH, egn, random_deal, unseen, written
from tests.support.outside import samples
from upcard_api.cli import main
from upcard_api.files.egn import read_egn
from upcard_engine import LEAGUE, Fault
from upcard_engine.referee.cards import deck
from upcard_engine.referee.record import replay_game

SWEEP = written(MARCH)


@pytest.fixture
def run(tmp_path):
    def run(game, *flags):
        path = tmp_path / "game.egn"
        path.write_bytes(game if isinstance(game, bytes) else json.dumps(game).encode())
        return CliRunner().invoke(main, ["referee", str(path), *flags], catch_exceptions=False)

    return run


@pytest.fixture
def referee(run):
    def referee(game):
        result = run(game, "--json")
        assert result.exit_code == 0, result.stderr
        found = json.loads(result.stdout)
        return found["score"], [(f["deal"], f["seat"], f["code"]) for f in found["faults"]]

    return referee


def real_games():
    folder = samples("egn")
    scores = json.loads((folder / "final-scores.json").read_text())
    assert len(scores) == 10
    return [(json.loads((folder / name).read_text()), score) for name, score in scores.items()]


def test_the_real_games_replay_to_their_final_scores(referee):
    for game, score in real_games():
        assert referee(game) == (score, [])


def test_faults_planted_in_the_real_games_are_found_in_their_deals(referee):
    for game, _ in real_games():
        twice = deepcopy(game)
        tricks = twice["deals"][2]["phases"][1]["tricks"]
        tricks[4][2] = tricks[0][0]
        assert [(deal, code) for deal, _, code in referee(twice)[1]] == [(2, "played_twice")]
        deal = next(each for each in game["deals"] if len(each["phases"][0]["calls"]) > 4)
        calls, state = deal["phases"][0]["calls"], deal["initialState"]
        calls[-1] = state["upCard"][1]
        seat = (state["dealer"] + len(calls)) % 4
        assert referee(game)[1] == [(deal["dealNumber"], seat, "turned_down_suit")]


def test_each_fault_comes_with_its_deal_and_seat(referee):
    left_kept = written("Jh 9c Qh 9h, Ah Jd 9d 9s")
    twice = written(MARCH.replace("Kd", "Jh"))
    turned_down = written("", calls="pass pass pass pass pass h")
    assert referee(egn(SWEEP, left_kept, twice, turned_down)) == (
        [2, 0],
        [(1, 1, "renege"), (2, 2, "played_twice"), (3, 1, "turned_down_suit")],
    )


def test_people_get_names_and_sentences(run):
    lines = run(egn(SWEEP, written(MARCH.replace("Kd", "Jh")))).stdout.splitlines()
    assert lines[1].split() == ["Ann", "and", "Cy", "2"]
    assert lines[-1].endswith(
        "Cy      Played the jack of hearts to trick 5, but it had already fallen in trick 1."
    )


def test_a_deal_with_a_renege_scores_as_it_was_played(referee):
    late_trump = MARCH.replace("Jh Th", "Jh 9c").replace("Jd 9c", "Jd Th")
    assert referee(egn(written(late_trump), start=(3, 7))) == ([5, 7], [(0, 1, "renege")])


@pytest.mark.parametrize(
    ("game", "score", "faults"),
    [
        (egn(SWEEP, SWEEP, start=(9, 3)), [11, 3], [(1, 3, "game_over")]),
        (egn(SWEEP, SWEEP, start=(9, 3), winning_score=13), [13, 3], []),
        (egn(*[SWEEP] * 7, num_deals=6), [12, 0], [(6, 3, "game_over")]),
        (egn(written(LONE_MARCH, alone=True), loner_march_score=5), [5, 0], []),
        (egn(written(LONER_EUCHRED, alone=True)), [0, 2], []),
        (egn(written(LONER_EUCHRED, alone=True), loner_euchred_score=3), [0, 3], []),
        (egn(written("", calls="pass " * 8), std=False), [0, 0], []),
        (egn(written("", calls="pass " * 8)), [0, 0], [(0, 3, "dealer_passed")]),
        (egn(written("", calls="pass order"), canadian=True), [0, 0], [(0, 1, "must_go_alone")]),
        (
            egn(written("As 9h, Jh Kh, Jd Qh", alone=True, defender=3), defend_alone=True),
            [0, 4],
            [],
        ),
        (egn(SWEEP, joker=False, num_players=4), [2, 0], []),
    ],
)
def test_a_game_is_replayed_under_its_own_rules(referee, game, score, faults):
    assert referee(game) == (score, faults)


def test_going_under_follows_the_file_and_no_other_exchange_is_read(referee, run):
    dealt = (("9c", "9d", "Tc", "Kh", "As"), (), (), ())
    game = egn(
        written("Jh Th Qh 9h, Jd Qc Qd Qs, Ah Kc Kd Ks, Kh Jc Ad Js, As Ac Td Ts", hands=dealt)
    )
    exchange = {"receiver": 0, "cards": ["Jh", "Jd", "Ah"]}
    game["deals"][0]["phases"][0]["cardExchanges"] = [exchange]
    assert referee(game) == ([0, 0], [(0, 0, "no_going_under")])
    game["metadata"]["ruleset"]["go_under"] = True
    assert referee(game) == ([2, 0], [])
    exchange["sender"] = 2
    assert "cardExchanges is supported only for going under" in run(game).stderr


def test_the_lead_against_a_loner_and_the_deck_follow_the_file(referee):
    rules = replace(LEAGUE, loner_lead="left_of_loner")
    deals = [random_deal(seed, rules, deck("7")) for seed in range(40)]
    assert referee(egn(*deals, num_deals=40, min_rank=7, loner_lead="LEFT_OF_LONER"))[1] == []
    assert referee(egn(*deals, num_deals=40, min_rank=7))[1] != []


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_as_people_save_it_reads_like_a_clean_one(referee, encoding):
    text = json.dumps(egn(SWEEP), indent=2).replace("Ann", "Zoë").replace("\n", "\r\n")
    for clean, typed in (("Th", "10H"), ("9c", "Nc"), ("Order", " order"), ("upCard", "up_card")):
        text = text.replace(f'"{clean}"', f'"{typed}"')
    assert referee(text.encode(encoding)) == ([2, 0], [])


@pytest.mark.parametrize(
    ("game", "cause"),
    [
        (b"", "empty"),
        (b'{"deals": [\n', "line 2"),
        (b"[" * 100_000, "nested"),
        (b'{"deals": [], "deals": [1]}', "twice"),
        ([], "not a game"),
        (egn() | {"version": "2.0"}, "Version 2.0"),
        (egn() | {"deals": ["AQID"]}, "deal 0: Condensed"),
        (egn() | {"deals": [{"dealNumber": 5}]}, "deal 5: initialState is missing"),
        (egn(SWEEP, written("7h")), "deal 1: '7h' is not a card"),
        (egn(written("", dealer=4)), "deal 0: The dealer"),
        (egn(start=(1, -1)), "initialScore"),
        (egn(joker=True), "'joker' is not supported"),
        (egn(num_players=3), "'num_players' is not supported"),
        (egn(min_rank=2), "min_rank 2"),
        (egn(loner_lead="ANYONE"), "loner_lead"),
        (egn(std="maybe"), "std must be true or false"),
        (egn(winning_score=0), "winning_score"),
        (egn(loner_march_score=-1), "loner_march_score"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_name_and_the_cause(run, game, cause):
    result = run(game)
    assert (result.exit_code, result.stdout) == (1, "")
    assert "game.egn: " in result.stderr
    assert cause in result.stderr


def test_any_value_in_any_place_is_replayed_or_refused():
    game = egn(random_deal(1), unseen(random_deal(2)), std=True, num_deals=8, min_rank=9)
    odd = (None, True, -1, 3, 10**30, 1.5, "", "Jh", "h", "Pass", [], [[]], ["Jh"], {}, {"a": 1})
    ends = set()

    def disturb(node):
        for key in list(node) if isinstance(node, dict) else range(len(node)):
            kept = node[key]
            for node[key] in odd:
                try:
                    ends.add(bool(replay_game(read_egn(json.dumps(game).encode())).faults))
                except Fault:
                    ends.add("refused")
            node[key] = kept
            if isinstance(kept, dict | list):
                disturb(kept)

    disturb(game)
    assert ends == {False, True, "refused"}


def test_a_loner_may_be_declared_in_the_play_phase(referee):
    game = egn(written(LONE_MARCH, alone=True))
    bids, play = game["deals"][0]["phases"]
    play["isAlone"] = bids.pop("isAlone")
    assert referee(game) == ([4, 0], [])
