from tests.support.cashier import close, enter_scores


def standings(night):
    return night.snapshot()["standings"]


def column(night, field):
    return {line["entrant"]: line[field] for line in standings(night)["lines"]}


def test_nobody_has_a_place_before_a_first_game_even_with_points_from_a_bye(organizer):
    night = organizer.night(9, rounds=2, rules={"bye_points": 8})
    first, second = night.tables(1)
    (resting,) = set(night.names()) - {*first.seats, *second.seats}
    enter_scores(night, [first], lambda _: (9, 3))
    places = column(night, "place")
    assert night.points()[resting] == 8
    assert [[places[each] for each in side] for side in first.sides] == [["T-1"] * 2, ["T-3"] * 2]
    assert {places[each] for each in (resting, *second.seats)} == {""}


def test_a_closing_keeps_the_places_that_it_pays(organizer):
    night = organizer.night(5, rounds=1, rules={"bye_points": 8})
    enter_scores(night, night.tables(), lambda _: (9, 3))
    assert [line["place"] for line in close(night)["lines"]] == ["T-1", "T-1", "3", "T-4", "T-4"]


def test_the_arrows_hold_still_until_a_round_is_finished(organizer):
    night = organizer.night(8, rounds=3)
    enter_scores(night, night.tables(1))
    after_one = column(night, "rank")
    early, late = night.tables(2)
    enter_scores(night, [early], lambda _: (1, 16))
    assert column(night, "rank") != after_one
    assert (standings(night)["moved_in"], set(column(night, "move").values())) == (0, {0})

    enter_scores(night, [late])
    after_two = column(night, "rank")
    gained = {who: after_one[who] - after_two[who] for who in after_two}
    assert any(gained.values())
    assert column(night, "move") == gained

    enter_scores(night, night.tables(3)[:1], lambda _: (30, 0))
    assert column(night, "rank") != after_two
    assert (standings(night)["moved_in"], column(night, "move")) == (2, gained)
