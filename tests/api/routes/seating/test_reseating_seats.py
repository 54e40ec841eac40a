"""Changes to seats, tables and rounds, and cards from the seating before."""

import pytest

from tests.support.reseating import arrive, finish, places, publish, refusal, rounds


@pytest.fixture
def night(organizer):
    return organizer.night(16, rounds=4)


def test_a_card_from_the_old_seating_credits_those_who_really_played(night):
    old = night.tables(1)[0]
    away, other = old.seats[0], night.tables(1)[1].seats[0]
    publish(night, swap={"round": 1, "players": [away, other]})
    night.play(old)
    assert (night.points()[away], night.points()[other], night.concerns()) == (5, 0, [])

    publish(night, first_round=1)
    finish(night, 1)
    assert night.points()[other] > 0
    assert night.concerns() == []


def test_a_lineup_held_for_review_is_not_written_into_the_seating(night):
    one, other = night.tables(1)[:2]
    before = rounds(night)
    night.play(one, seats=one.seats[:3] + other.seats[:1])
    publish(night, first_round=1)
    assert (rounds(night), night.concerns()) == (before, ["no_plan"])


def test_sitting_a_round_out_scores_a_bye_and_outlasts_other_changes(night):
    dot = night.id_of("Dot")
    publish(night, sit_out={"player": dot, "round": 2})
    arrive(night, "Zed")
    publish(night)
    assert places(night, dot)[2] == "bye"
    finish(night, 2)
    assert night.points()[dot] == 7


def test_sitting_out_can_be_taken_back(night):
    turn = {"player": night.id_of("Dot"), "round": 2}
    publish(night, sit_out=turn)
    assert night.call("GET", "seating")["sitting_out"] == [turn]
    publish(night, sit_in=turn)
    assert rounds(night)[1]["byes"] == night.call("GET", "seating")["sitting_out"] == []


def test_a_round_can_be_added_after_the_last_has_begun_and_cut_until_it_begins(night):
    night.play(night.tables(4)[0], "Ann made")
    before = rounds(night)
    assert publish(night, rounds=5)["repeat_partners"] == 0
    assert (rounds(night)[:4], night.snapshot()["event"]["rounds"]) == (before, 5)
    publish(night, rounds=4)
    assert rounds(night) == before
    assert "Round 4 cannot be cut" in refusal(night, rounds=3)


def test_a_player_who_cannot_move_stays_at_one_table_through_every_change(organizer):
    night = organizer.night(16, rounds=4, seat=False)
    dot = night.id_of("Dot")
    publish(night, pin={dot: 3}, close_tables=[2])
    night.call("POST", "plans", {"seed": 1})
    for change in ({}, {"shuffle": True}, {"leave": [night.id_of("Gus")]}, {"rounds": 5}):
        publish(night, **change)
        assert set(places(night, dot).values()) == {3}
        assert 2 not in {table.table for table in night.tables()}
    assert "Dot at table 3" in refusal(night, close_tables=[3])
    publish(night, pin={dot: None}, close_tables=[3], open_tables=[2])
    assert 3 not in {table.table for table in night.tables()}


def test_a_table_out_of_use_finishes_the_game_that_is_on_it(night):
    table = night.tables(1)[1]
    night.play(table, "Ann made")
    publish(night, close_tables=[table.table], first_round=1)
    assert [each for each in night.tables() if each.table == table.table] == [table]


def test_a_swap_moves_two_players_and_never_one_whose_game_has_begun(night):
    one, other, third = night.tables(1)[:3]
    night.play(third, "Ann made")
    later = rounds(night)[1:]
    publish(night, swap={"round": 1, "players": [one.seats[0], other.seats[0]]})
    assert places(night, one.seats[0])[1] == other.table
    assert rounds(night)[1:] == later

    begun = f"{night.names()[third.seats[0]]}'s game in round 1 has begun"
    assert begun in refusal(night, swap={"round": 1, "players": [one.seats[1], third.seats[0]]})
    assert begun in refusal(night, sit_out={"round": 1, "player": third.seats[0]})
    publish(night, pin={one.seats[1]: one.table})
    kept = refusal(night, swap={"round": 1, "players": [one.seats[1], other.seats[1]]})
    assert f"kept at table {one.table}" in kept


def test_the_night_can_be_shuffled_again_only_before_play(night):
    drawn = [rounds(night)]
    for _ in range(2):
        drawn.append(publish(night, shuffle=True)["rounds"])
    assert drawn[0] != drawn[1] != drawn[2] == rounds(night)
    night.play(night.tables(1)[0], "Ann made")
    assert "Play has begun" in refusal(night, shuffle=True)


def test_a_score_for_the_wrong_side_is_swapped_in_an_earlier_round_after_a_reseating(night):
    table = night.tables(1)[0]
    winner, loser = table.seats[:2]
    night.play(table)
    publish(night, leave=[winner])
    finish(night, 2)
    before = night.points()
    night.rule(table, 3, 5, reason="Sides swapped")
    assert (night.points()[winner], night.points()[loser]) == (3, before[loser] + 2)


def test_partners_who_played_by_an_old_seating_are_not_partners_again(organizer):
    night = organizer.night(12, rounds=6)
    old = night.tables(1)
    publish(night, shuffle=True, seed=5)
    for table in old:
        night.play(table)
    publish(night, leave=[old[0].seats[0]], seed=1)
    later = {frozenset(side) for t in night.tables() if t.round > 1 for side in t.sides}
    assert later.isdisjoint(frozenset(side) for table in old for side in table.sides)


def test_a_swap_made_by_hand_holds_through_later_changes_until_it_is_swapped_back(organizer):
    night = organizer.night(13, rounds=6)
    resting = rounds(night)[2]["byes"][0]
    swap = {"round": 3, "players": [resting, night.tables(3)[0].seats[0]]}
    publish(night, swap=swap)
    table = night.tables(3)[0]

    arrive(night, "Zed")
    publish(night, first_round=2)

    assert night.tables(3)[0] == table
    assert places(night, swap["players"][1])[3] == "bye"
    assert night.call("GET", "seating")["swaps"] == [swap]
    publish(night, swap=swap)
    assert night.call("GET", "seating")["swaps"] == []
