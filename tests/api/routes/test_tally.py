"""Numbered cards, and players' own cards."""

from random import Random

import pytest

from tests.support.cashier import close, preview, reopen
from tests.support.driver import NAMES


def numbered(organizer, players, rounds=3, **details):
    night = organizer.night(0, rounds, seat=False, **details)
    night.call("PUT", "numbers", {"on": True})
    for name in NAMES[:players]:
        night.call("POST", "players", {"names": [name]})
    return night


def seated(organizer, players=4, rounds=2, **details):
    night = numbered(organizer, players, rounds, **details)
    night.call("POST", "plans", {})
    return night


def tally(night):
    return night.snapshot()["tally"]


def numbers(night):
    return {night.names()[key]: number for key, number in tally(night)["numbers"].items()}


def write(night, person, *points, **more):
    return night.call("PUT", f"player-cards/{person}", {"points": points} | more)["version"]


def points(night):
    return {line["entrant"]: line["points"] for line in night.snapshot()["standings"]["lines"]}


def kinds(night):
    return [each["kind"] for each in tally(night)["differences"]]


def test_the_seating_is_the_set_that_was_printed_before_anyone_came(organizer):
    printed = numbered(organizer, 0).call("GET", "card-set?players=11&rounds=3")["rounds"]
    night = seated(organizer, 11, 3)
    assert numbers(night) == {name: at for at, name in enumerate(NAMES[:11], 1)}
    held = tally(night)["numbers"]
    assert [
        (each.table, [[str(held[p]) for p in side] for side in each.sides])
        for each in night.tables()
    ] == [(game["table"], game["sides"]) for each in printed for game in each["fixtures"]]


def test_someone_who_goes_home_before_the_seating_leaves_no_gap(organizer):
    night = numbered(organizer, 5)
    night.call("DELETE", f"players/{night.id_of('Hazel')}/check-in")
    assert tally(night)["moves"] == [{"entrant": night.id_of("Mack"), "was": 5, "now": 2}]
    night.call("POST", "plans", {})
    assert numbers(night) == {"Dot": 1, "Mack": 2, "Gus": 3, "Pearl": 4}


def test_swapped_numbers_swap_seats_until_play_begins(organizer):
    night = seated(organizer, 8)
    dot = night.id_of("Dot")
    night.call("PUT", f"numbers/{dot}", {"number": 8})
    assert (numbers(night)["Tess"], tally(night)["off_rounds"]) == (1, [])
    assert dot in night.tables(1)[1].seats
    write(night, dot, 5)
    assert night.refused("PUT", f"numbers/{dot}", {"number": 1}) == (409, "under_way")


def test_a_latecomer_takes_the_night_off_the_cards_unless_they_take_one_over(organizer):
    night = seated(organizer, 8)
    (late,) = (each["id"] for each in night.call("POST", "players", {"names": ["Wilbur"]}))
    swap = {"replace": {"leaving": night.id_of("Dot"), "joining": late}}
    assert night.call("POST", "seating/preview", swap)["off_cards"] == []
    assert night.call("POST", "seating/preview", {"join": [late]})["off_cards"] == [1, 2]


@pytest.mark.parametrize("players", [8, 10, 11])
@pytest.mark.parametrize("as_totals", [False, True])
def test_cards_give_the_standings_and_payouts_that_phones_do(organizer, players, as_totals):
    on_phones, on_cards, chance = (
        seated(organizer, players, 4),
        seated(organizer, players, 4),
        Random(players),
    )
    for table in on_phones.tables():
        makers = ("Ann", "Bo", "Cy", "Di")[: len(table.seats)]
        results = ("made", "march", "euchred", "alone march")
        on_phones.play(
            table, ", ".join(f"{chance.choice(makers)} {chance.choice(results)}" for _ in range(8))
        )
    written, games = {}, on_phones.snapshot()["results"]["games"]
    for table in on_phones.tables():
        for person, scored in zip(
            table.key.split(".")[2].replace("~", "_").split("_"),
            games[table.key]["points"],
            strict=True,
        ):
            written.setdefault(person, [None] * 4)[table.round - 1] = scored
    for person, rounds in written.items():
        total = sum(7 if each is None else each for each in rounds)
        write(on_cards, person, total=total) if as_totals else write(on_cards, person, *rounds)
    assert (kinds(on_cards), tally(on_cards)["to_type"]) == ([], [])
    cup = on_phones.snapshot()["till"]["computed_cup_cents"]
    on_cards.call("PATCH", "till", {"counted_cup_cents": cup})
    seen = preview(on_phones)
    lucky = seen["bowl"][: seen["to_draw"]]

    def outcome(night):
        if lucky:
            night.call("POST", "draws", {"preview": preview(night)["tag"], "names": lucky})
        closing = close(night)
        places = {(each["entrant"], each["rank"], each["points"]) for each in closing["lines"]}
        prizes = {(each["entrant"], each["kind"], each["cents"]) for each in closing["prizes"]}
        return places, prizes, closing["host"]["cents"], closing["leftover"]["cents"]

    expected = outcome(on_phones)
    assert len(expected[1]) >= 3
    assert outcome(on_cards) == expected


def test_partners_cards_that_differ_hold_the_game_until_one_is_corrected(organizer):
    night = seated(organizer)
    (ann, cy), (bo, _) = (game := night.tables(1)[0]).sides
    for person, scored in ((ann, 6), (bo, 4), (cy, 7)):
        write(night, person, scored)
    assert tally(night)["differences"] == [
        {"kind": "partners", "game": game.key, "written": {ann: 6, cy: 7}}
    ]
    assert game.key not in night.snapshot()["results"]["games"]
    assert [each["trouble"] for each in preview(night)["unsettled"]] == ["conflict"]
    write(night, cy, 6)
    assert (kinds(night), points(night)) == ([], game.score(6, 4))


def test_cards_that_no_game_could_give_are_pointed_out(organizer):
    night = seated(organizer)
    for side in night.tables(1)[0].sides:
        write(night, side[0], 1)
    assert kinds(night) == ["impossible"]


def test_a_phones_score_stands_over_a_card_and_the_difference_is_shown(organizer):
    night = seated(organizer)
    game = night.tables(1)[0]
    night.play(game, "Ann made x5, Bo made x3")
    write(night, game.seats[0], 9)
    assert (kinds(night), points(night)) == (["table"], game.score(5, 3))


def test_clearing_a_card_takes_back_the_score_that_it_gave(organizer):
    night = seated(organizer)
    (ann, _), (bo, _) = night.tables(1)[0].sides
    write(night, ann, 6)
    write(night, bo, 4)
    write(night, bo)
    assert night.snapshot()["results"]["games"] == {}
    assert "Cleared the card of" in night.call("GET", "history")[0]["text"]


def test_a_card_sent_twice_is_one_and_another_organizers_change_is_noticed(organizer):
    night = seated(organizer)
    dot = night.id_of("Dot")
    assert write(night, dot, 6, saw=0) == write(night, dot, 6, saw=0)
    assert night.refused("PUT", f"player-cards/{dot}", {"points": [7], "saw": 0}) == (
        409,
        "changed",
    )


@pytest.mark.parametrize(
    ("card", "code"),
    [
        ({"points": [33]}, "impossible_points"),
        ({"total": 65}, "impossible_points"),
        ({"points": [5, 5, 5]}, "no_game"),
        ({"points": [5], "total": 5}, "rounds_or_total"),
    ],
)
def test_a_card_that_cannot_be_is_refused(organizer, card, code):
    night = seated(organizer)
    assert night.refused("PUT", f"player-cards/{night.id_of('Dot')}", card) == (422, code)


def test_a_total_is_refused_where_games_won_rank_the_night(organizer):
    night = seated(organizer, rules={"ranking": {"order": ["games_won"]}})
    refusal = night.refused("PUT", f"player-cards/{night.id_of('Dot')}", {"total": 12})
    assert refusal == (409, "rounds_needed")


def test_a_closed_nights_cards_change_only_after_reopening(organizer):
    night = seated(organizer)
    for total, person in enumerate(night.names(), 10):
        write(night, person, total=total)
    close(night)
    assert night.refused("PUT", f"player-cards/{person}", {"total": 9}) == (409, "closed")
    reopen(night)
    write(night, person, total=9)
    assert points(night)[person] == 9
