import pytest

from tests.support.cashier import close, reopen
from tests.support.driver import Client
from tests.support.league import new_season
from tests.support.race import past_night, settings, tonight_in_a_series, weeks_ago
from upcard_api.store import summaries


@pytest.fixture
def night(organizer):
    """Dot has 10, 2 and 8; Hazel 10, 9 and 5; Gus 4, 2 and 5; Pearl 4; Ed 9; and Edd 8."""
    past_night(organizer, 3, "Dot Hazel Gus Pearl", "10-4")
    past_night(organizer, 2, "Dot Gus Hazel Ed", "2-9")
    past_night(organizer, 1, "Dot Edd Gus Hazel", "8-5")
    made = tonight_in_a_series(organizer, ["Dot", "Hazel", "Gus", "Pearl"], rounds=2)
    made.call("PUT", "race", settings())
    return made


def shown(viewer, query=""):
    return viewer.call("GET", f"race?{query}")["shown"]


def column(viewer, field="figure", query=""):
    race = shown(viewer, query)
    return {race["names"][line["person"]]: line[field] for line in race["result"]["lines"]}


def change(night, **how):
    night.call("PUT", "race", settings(**how) | {"replaces": weeks_ago(20)})


def public_page(night, query=""):
    return Client(night.client.target).send("GET", f"/p/{night.public_id}/race?{query}")


def dot_scores(night, table, points):
    first = night.id_of("Dot") in table.sides[0]
    night.rule(table, *((points, 0) if first else (0, points)), override=True, reason="Paper")


def person(organizer, name):
    return next(each["id"] for each in organizer.call("GET", "people") if each["name"] == name)


def test_a_race_adds_up_the_series_nights(night):
    totals = {"Hazel": "24", "Dot": "20", "Gus": "11", "Ed": "9", "Edd": "8", "Pearl": "4"}
    assert list(column(night).items()) == list(totals.items())
    assert night.snapshot()["series"]["race"] is True


def test_best_nights_a_minimum_and_prizes(night):
    change(night, by="average", best=2, minimum=2, prizes=[5000, 2000])
    assert list(column(night).items())[:3] == [("Hazel", "9.5"), ("Dot", "9.0"), ("Gus", "4.5")]
    assert (column(night, "rank")["Ed"], column(night, "needs")["Ed"]) == (None, 1)
    assert (column(night, "played")["Dot"], column(night, "dropped")["Dot"]) == (3, 1)
    assert list(column(night, "prize_cents").values()) == [5000, 2000, 0, 0, 0, 0]


def test_best_five_of_six_nights_to_the_prizes(organizer):
    """Dot has the most points in all, and Gus wins once each drops their worst night."""
    for weeks, (seats, score) in enumerate(
        [
            ("Dot Gus Hazel Pearl", "10-3"),
            ("Dot Hazel Gus Pearl", "8-0"),
            ("Gus Pearl Dot Hazel", "10-7"),
            ("Gus Hazel Dot Pearl", "10-6"),
            ("Dot Gus Hazel Pearl", "9-5"),
            ("Dot Pearl Gus Hazel", "4-4"),
        ],
        1,
    ):
        past_night(organizer, weeks, seats, score)
    night = tonight_in_a_series(organizer, ["Dot", "Hazel", "Gus", "Pearl"], rounds=1)
    night.call("PUT", "race", settings(last=1, best=5, prizes=[6000, 3000, 1000]))
    totals = {"Gus": "43", "Dot": "40", "Hazel": "34", "Pearl": "28"}
    assert list(column(night).items()) == list(totals.items())
    assert list(column(night, "prize_cents").values()) == [6000, 3000, 1000, 0]
    assert shown(night)["result"]["over"]


def test_a_tie_shares_the_place_and_the_prizes(night):
    change(night, last=1, best=1, prizes=[5000, 2025])
    assert list(column(night, "prize_cents").values())[:3] == [3500, 3500, 0]
    page = public_page(night).data.decode()
    for words in ("Season winners", "T-1", "$35.00 each", "$0.25 of the prizes is left over"):
        assert words in page


def test_tonight_counts_once_its_scores_are_in_and_follows_corrections(night):
    first, second = night.tables()
    dot_scores(night, first, 6)
    assert (column(night)["Dot"], shown(night)["result"]["waiting"]) == ("20", [weeks_ago(0)])
    dot_scores(night, second, 4)
    assert (column(night)["Dot"], shown(night)["result"]["waiting"]) == ("30", [])
    close(night)
    dot_scores(night, second, 8)
    assert column(night)["Dot"] == "30", "a closed night counts as it was closed"
    close(night)
    assert column(night)["Dot"] == "34"
    reopen(night)
    dot_scores(night, second, 5)
    assert column(night)["Dot"] == "31"


def test_nobody_wins_while_the_last_night_is_unfinished(night):
    change(night, last=0)
    first, second = night.tables()
    dot_scores(night, first, 8)
    assert b"Season winner" not in public_page(night).data
    dot_scores(night, second, 8)
    assert b"Season winner" in public_page(night).data


def test_nobody_wins_while_nights_are_still_being_added_up(night, monkeypatch):
    change(night, last=1)
    monkeypatch.setattr(summaries, "FORMAT", summaries.FORMAT + 1)
    monkeypatch.setattr(summaries, "EVENTS_A_REQUEST", 3)
    pages = [night.call("GET", "race") for _ in range(2)]
    assert [(p["pending"], p["shown"]["result"]["over"]) for p in pages] == [(1, False), (0, True)]


def test_merged_entries_are_one_player_and_an_erased_name_keeps_its_place(organizer, night):
    assert column(night)["Ed"] == "9"
    into = {"into": person(organizer, "Ed")}
    organizer.call("POST", f"people/{person(organizer, 'Edd')}/merge", into)
    organizer.call("DELETE", f"people/{person(organizer, 'Hazel')}/name")
    totals = {"Former player 1": "24", "Dot": "20", "Ed": "17", "Gus": "11", "Pearl": "4"}
    assert column(night) == totals
    assert b"Hazel" not in public_page(night).data


def test_other_nights_count_only_when_the_organizer_says_so(organizer, night):
    party = past_night(organizer, 4, "Dot Hazel Gus Pearl", "7-1", name="Holiday party")
    listed = night.call("GET", "race/nights")
    assert [(n["counts"], n["undecided"]) for n in listed] == [(False, True), *[(True, False)] * 3]
    assert column(night)["Dot"] == "20"
    night.call("PATCH", "race/nights", {"nights": [party.id], "counts": True})
    night.call("PATCH", "race/nights", {"nights": [listed[1]["id"]], "counts": False})
    assert column(night)["Dot"] == "17"
    league = {"nights": [new_season(organizer).id], "counts": True}
    assert night.refused("PATCH", "race/nights", league) == (404, "no_event")


def test_an_earlier_race_can_still_be_read(night):
    change(night, last=2)
    night.call("PUT", "race", settings(first=1))
    assert [r["first"] for r in night.call("GET", "race")["races"]] == [weeks_ago(1), weeks_ago(20)]
    earlier = f"on={weeks_ago(20)}"
    assert (column(night)["Dot"], column(night, query=earlier)["Dot"]) == ("8", "12")
    assert f"?{earlier}".encode() in public_page(night).data
    assert b"Season winner" in public_page(night, earlier).data


def test_a_players_nights_are_as_private_as_the_clubs_statistics(organizer, night):
    dot = night.phone(night.id_of("Dot"))

    def open_to(viewer):
        return {name for name, scores in column(viewer, "scores").items() if scores}

    assert column(dot) == column(night)
    assert (open_to(dot), len(open_to(night))) == ({"Dot"}, 6)
    assert b"Hazel" in public_page(night).data
    assert b"race-scores" not in public_page(night).data
    organizer.call("PUT", "stats/setting", {"public": True})
    assert len(open_to(dot)) == public_page(night).data.count(b"race-scores") == 6


def test_a_name_stays_text_on_the_public_page(organizer, night):
    organizer.call("PATCH", f"people/{person(organizer, 'Dot')}", {"name": "<i>Dot</i>"})
    assert b"&lt;i&gt;Dot&lt;/i&gt;" in public_page(night).data


def test_a_request_sent_twice_makes_one_race_and_history_has_the_old_rule(night):
    for _ in range(2):
        change(night, first=10, best=5)
    assert len(night.call("GET", "race")["races"]) == 1
    history = night.send("GET", "history").data.decode()
    assert history.count("best 5 nights") == history.count("It was:") == 1


@pytest.mark.parametrize(
    ("how", "refusal"),
    [
        ({"first": 30, "last": 20}, (409, "races_overlap")),
        ({"first": 30, "last": 40}, (422, "bad_dates")),
        ({"first": 40, "last": 30, "best": 0}, (422, "bad_race")),
        ({"first": 40, "last": 30, "prizes": [100, 200]}, (422, "bad_race")),
    ],
)
def test_a_race_that_makes_no_sense_is_refused(night, how, refusal):
    assert night.refused("PUT", "race", settings(**how)) == refusal
    assert len(night.call("GET", "race")["races"]) == 1


def test_a_removed_race_leaves_the_phones_and_the_public_page(night):
    dot = night.phone(night.id_of("Dot"))
    assert dot.snapshot()["series"]["race"] is True
    for _ in range(2):
        night.call("DELETE", f"race?first={weeks_ago(20)}")
    assert dot.snapshot()["series"]["race"] is False
    assert (shown(dot), public_page(night).status) == (None, 404)


def test_a_night_in_no_series_has_no_race(organizer):
    alone = organizer.night(4)
    assert alone.call("GET", "race")["in_series"] is False
    assert alone.refused("PUT", "race", settings()) == (409, "no_series")
    assert public_page(alone).status == 404
