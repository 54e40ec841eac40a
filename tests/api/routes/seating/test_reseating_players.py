"""Late arrivals, leavers and replacements."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from tests.support.reseating import (
    arrive,
    finish,
    missing,
    places,
    preview,
    publish,
    refusal,
    rounds,
    status,
)


@pytest.fixture
def night(organizer):
    return organizer.night(16, rounds=4)


def test_a_late_arrival_is_seated_without_touching_tables_in_play(night):
    finish(night, 1)
    playing = night.tables(2)[:2]
    for table in playing:
        night.play(table, "Ann made x2")
    first = rounds(night)[0]
    late = [arrive(night, name) for name in ("Zed", "Yul", "Xena", "Walt")]

    seen = publish(night, first_round=2)

    assert rounds(night) == seen["rounds"]
    assert rounds(night)[0] == first
    assert all(table in night.tables(2) for table in playing)
    assert all(sorted(places(night, player)) == [2, 3, 4] for player in late)
    assert seen["repeat_partners"] == 0


def test_a_leaver_keeps_their_scores_and_does_not_block_the_round(night):
    finish(night, 1)
    night.play(night.tables(2)[0], "Ann made")
    leaver = night.tables(2)[1].seats[0]
    scored = night.points()[leaver]

    publish(night, leave=[leaver], first_round=2)
    for number in (2, 3, 4):
        finish(night, number)

    assert (status(night, leaver), list(places(night, leaver))) == ("left", [1])
    assert night.points()[leaver] == scored > 0
    assert missing(night) == []


def test_undoing_a_mistaken_drop_brings_back_the_very_same_seating(night):
    finish(night, 1)
    night.play(night.tables(2)[0], "Ann made")
    before, leavers = rounds(night), night.tables(2)[1].seats[:2]
    publish(night, leave=leavers, first_round=2)
    assert rounds(night) != before

    publish(night, join=leavers)

    assert rounds(night) == before
    assert status(night, leavers[0]) == "playing"


def test_a_leaver_who_comes_back_later_misses_only_the_rounds_between(night):
    finish(night, 1)
    dot = night.id_of("Dot")
    publish(night, leave=[dot])
    finish(night, 2)
    played = night.tables(2)
    publish(night, join=[dot])
    assert sorted(places(night, dot)) == [1, 3, 4]
    publish(night, first_round=1)
    assert sorted(places(night, dot)) == [1, 3, 4]
    assert night.tables(2) == played


def test_a_change_from_an_earlier_round_keeps_when_others_come_and_go(night):
    dot, zed = night.id_of("Dot"), arrive(night, "Zed")
    publish(night, first_round=3)
    publish(night, leave=[dot], first_round=4, keep_byes=True)
    publish(night, close_tables=[1], rounds=5, first_round=1)
    assert (sorted(places(night, dot)), sorted(places(night, zed))) == ([1, 2, 3], [3, 4, 5])


def test_a_replacement_takes_the_leavers_seats_and_nobody_else_changes_table(night):
    finish(night, 1)
    dot, zed = night.id_of("Dot"), arrive(night, "Zed")
    theirs = places(night, dot)
    seen = publish(night, replace={"leaving": dot, "joining": zed})
    assert places(night, zed) == {number: theirs[number] for number in (2, 3, 4)}
    others = [move for move in seen["moves"] if move["entrant"] not in (dot, zed)]
    assert all(move["before"]["table"] == move["after"]["table"] for move in others)
    assert status(night, dot) == "left"


def test_replacing_someone_in_mid_game_keeps_the_one_card_and_its_points(night):
    table = night.tables(1)[0]
    leaver, zed = table.seats[2], arrive(night, "Zed")
    card = night.play(table, "Ann made x4")

    publish(night, replace={"leaving": leaver, "joining": zed}, first_round=1)
    night.play(table, "Ann made x6, Bo made x2", id=card["id"], revision=2)
    finish(night, 1)

    assert sorted(places(night, zed)) == [2, 3, 4]
    assert (night.points()[leaver], night.points()[zed]) == (6, 0)
    assert night.concerns() == []
    assert not [key for key in missing(night) if key.startswith("1.")]


def test_a_replacement_at_a_table_that_had_begun_offline_is_put_right_by_seating_again(night):
    table = night.tables(1)[0]
    leaver, zed = table.seats[2], arrive(night, "Zed")
    publish(night, replace={"leaving": leaver, "joining": zed}, first_round=1)
    night.play(table)

    publish(night, first_round=1)
    finish(night, 1)

    assert table.key in [each.key for each in night.tables(1)]
    assert (night.points()[leaver], night.points()[zed]) == (5, 0)
    assert night.concerns() == []
    assert not [key for key in missing(night) if key.startswith("1.")]


def test_someone_on_a_bye_can_take_a_leavers_seat(organizer):
    night = organizer.night(18, rounds=3)
    table, resting = night.tables(1)[0], rounds(night)[0]["byes"][1]
    publish(night, replace={"leaving": table.seats[0], "joining": resting})
    assert places(night, resting)[1] == table.table
    assert sorted(places(night, resting)) == [1, 2, 3]
    assert places(night, table.seats[0]) == {}


def test_nobody_has_a_second_bye_before_everyone_has_had_one(organizer):
    night = organizer.night(13, rounds=8)
    finish(night, 1)
    arrive(night, "Zed")
    publish(night)
    stayers = set(night.names()) - {night.id_of("Zed")}
    byes = Counter()
    for each in rounds(night):
        byes.update(each["byes"])
        counts = [byes[player] for player in stayers]
        assert max(counts) - min(counts) <= 1


@pytest.mark.parametrize("seed", range(3))
def test_through_a_messy_night_begun_games_stand_and_everyone_has_one_place(organizer, seed):
    chance = Random(seed)
    night = organizer.night(chance.randrange(17, 22), rounds=5)
    here, gone = list(night.names()), []
    here.sort(key=night.names().get)
    for number in range(1, 6):
        begun = night.tables(number)[: chance.randrange(3)]
        for table in begun:
            night.play(table, "Ann made")
        if gone and chance.random() < 0.3:
            here.append(gone.pop())
            change = {"join": here[-1:]}
        elif chance.random() < 0.5:
            here.append(arrive(night, f"Late {number}"))
            change = {}
        else:
            gone.append(here.pop(chance.randrange(len(here))))
            change = {"leave": gone[-1:]}
        publish(night, first_round=number, seed=seed, **change)
        assert all(table in night.tables(number) for table in begun)
        for each in rounds(night)[number:]:
            seated = [p for f in each["fixtures"] for side in f["sides"] for p in side]
            assert sorted(seated + each["byes"]) == sorted(here)
        finish(night, number)
    partners = [
        p for t in night.tables() for side in t.sides for p in combinations(sorted(side), 2)
    ]
    assert len(partners) == len(set(partners))
    assert (missing(night), night.concerns()) == ([], [])


def test_a_full_night_gives_a_leavers_seat_to_the_replacement_before_the_waiting_list(organizer):
    night = organizer.night(36, rounds=2)
    first, zed = arrive(night, "Yul"), arrive(night, "Zed")
    assert preview(night, join=[zed])["over_cap"] == 1
    publish(night, replace={"leaving": night.id_of("Dot"), "joining": zed})
    assert (status(night, first), status(night, zed)) == ("waiting", "playing")
    publish(night, leave=[night.id_of("Gus")])
    assert (status(night, first), places(night, first)) == ("expected", {})


def test_a_banned_leaver_is_not_seated_again_by_any_change(organizer, night):
    finish(night, 1)
    dot, gus = night.id_of("Dot"), night.id_of("Gus")
    publish(night, leave=[dot])
    token = preview(night, join=[dot])["token"]
    organizer.call("PATCH", f"people/{dot}", {"banned": True})

    assert night.refused("POST", "seating", {"join": [dot], "token": token})[0] == 409
    for change in ({"join": [dot]}, {"replace": {"leaving": gus, "joining": dot}}):
        assert "Dot is banned" in refusal(night, **change)
    assert night.refused("POST", "players", {"names": ["dot"]}) == (422, "banned")
    publish(night, rounds=5)
    assert list(places(night, dot)) == [1]


def test_a_late_arrival_who_turns_out_to_be_a_banned_leaver_gets_no_seat(organizer, night):
    finish(night, 1)
    dot = night.id_of("Dot")
    publish(night, leave=[dot])
    organizer.call("PATCH", f"people/{dot}", {"banned": True})
    organizer.call("POST", f"people/{arrive(night, 'Dorothy')}/merge", {"into": dot})

    publish(night)

    assert (status(night, dot), list(places(night, dot))) == ("left", [1])
