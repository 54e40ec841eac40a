import csv
import json
import re

import pytest

from tests.support.cashier import close
from tests.support.driver import Client, Organizer
from tests.support.league import new_season
from tests.support.outside import samples
from tests.support.sheets import game, import_night, sheet
from upcard_api.store import summaries
from upcard_api.store.cache import cached


@pytest.fixture
def weeks(organizer):
    """Three weekly nights. Dot wins the first two, and the last has totals alone."""
    sheets = {
        "2025-03-06": [
            game(1, "Dot Hazel Gus Pearl", "Dot alone march, Dot euchred, Hazel made x6"),
            game(2, "Dot Gus Hazel Pearl", "Dot made x7, Pearl euchred"),
        ],
        "2025-03-13": [game(1, "Dot Hazel Gus Pearl", "Dot march x8"), ["1,,Ed,,,,,,bye,,"]],
        "2025-03-20": [game(1, "Dot Pearl Gus Edd", "2-10")],
    }
    return [import_night(organizer, sheet(*games), date=day) for day, games in sheets.items()]


def page(organizer, name):
    key = next(each["id"] for each in organizer.call("GET", "people") if each["name"] == name)
    return organizer.call("GET", f"stats/people/{key}")


def totals(organizer, query=""):
    lines = organizer.call("GET", f"stats/table?{query}")["lines"]
    return {line["name"]: (line["total"], line["nights"], line["wins"]) for line in lines}


def test_a_players_page_adds_up_their_nights(organizer, weeks):
    dot = page(organizer, "Dot")
    assert dot["figures"] == {
        **{"games": 4, "won": 3, "points": 37, "totals_only": 1, "hands": 24},
        **{"calls": 17, "calls_made": 16, "marches": 9, "loners_tried": 1, "loners_made": 1},
        **{"euchres_given": 1, "euchres_taken": 1},
    }
    finishes = [(e["date"], e["place"], e["shared"], e["entrants"]) for e in dot["finishes"]]
    assert finishes == [
        ("2025-03-06", 1, False, 4),
        ("2025-03-13", 1, True, 5),
        ("2025-03-20", 3, True, 4),
    ]
    partners = [(each["name"], each["won"], each["games"]) for each in dot["partners"]]
    assert partners == [("Hazel", 2, 2), ("Gus", 1, 1), ("Pearl", 0, 1)]


def test_the_club_table_covers_any_run_of_nights_and_counts_byes(organizer, weeks):
    assert totals(organizer)["Dot"] == (37, 3, 2)
    assert totals(organizer, "from=2025-03-13")["Dot"] == (18, 2, 1)
    assert totals(organizer, "from=2025-03-13&to=2025-03-13")["Ed"] == (7, 1, 0)
    assert totals(organizer, "to=2025-03-05") == {}
    assert organizer.refused("GET", "stats/table?from=2025-04-01&to=2025-03-01")[1] == "bad_dates"
    assert organizer.refused("GET", "stats/table?from=March")[0] == 422


def test_a_merge_makes_one_person_and_an_erased_name_keeps_its_results(organizer, weeks):
    ed, edd, hazel = (page(organizer, name)["id"] for name in ("Ed", "Edd", "Hazel"))
    organizer.call("POST", f"people/{edd}/merge", {"into": ed})
    assert totals(organizer)["Ed"] == (17, 2, 1)
    assert organizer.call("GET", f"stats/people/{edd}") == page(organizer, "Ed")
    assert "Ed" in [each["name"] for each in page(organizer, "Gus")["partners"]]
    before = totals(organizer)["Hazel"]
    organizer.call("DELETE", f"people/{hazel}/name")
    assert totals(organizer)["Former player 1"] == before
    pages = [page(organizer, "Dot"), organizer.call("GET", f"stats/events/{weeks[0].id}")]
    assert "Hazel" not in json.dumps(pages)


def test_a_page_follows_each_score_until_the_night_is_closed(organizer):
    night = organizer.night(4, rounds=2)
    first, second = night.tables()
    name = night.names()[first.seats[0]]
    assert page(organizer, name)["finishes"] == []
    night.play(first, "Ann march x8")
    assert [(e["points"], e["over"]) for e in page(organizer, name)["finishes"]] == [(16, False)]
    assert totals(organizer)[name] == (16, 1, 0)
    night.rule(first, 8, 4)
    night.rule(second, 4, 4)
    assert totals(organizer)[name] == (12, 1, 1)
    close(night)
    night.rule(first, 0, 8)
    assert totals(organizer)[name] == (12, 1, 1)
    close(night)
    assert totals(organizer)[name] == (4, 1, 0)


def test_a_night_with_no_start_is_dated_again_in_a_new_time_zone(organizer):
    night = organizer.night(4, rounds=1)
    night.play(night.tables()[0])
    close(night)
    dates = []
    # The two zones are 25 hours apart, so they never share a date.
    for zone in ("Pacific/Pago_Pago", "Pacific/Kiritimati"):
        organizer.call("PUT", "club", {"name": "Post 42", "time_zone": zone})
        dates += [each["date"] for each in page(organizer, "Dot")["finishes"]]
    assert dates[0] < dates[1]


def test_someone_listed_who_never_played_was_not_at_the_night(organizer):
    import_night(organizer, sheet(game(1, "Dot Hazel Gus Pearl", "8-4"), [",,Ed,,,,,,absent,,"]))
    assert page(organizer, "Ed")["finishes"] == []
    assert sorted(totals(organizer)) == ["Dot", "Gus", "Hazel", "Pearl"]


def test_a_seasons_finish_is_by_the_playoffs_whose_games_count(organizer):
    season = new_season(organizer, teams=2, weeks=1)
    season.playoffs("Aces", "Bowers")
    season.match(101, "Aces", "Bowers", (4, 10), (6, 10))
    (gus,), (dot,) = (page(organizer, name)["finishes"] for name in ("Gus", "Dot"))
    assert (gus["place"], gus["over"], gus["points"], dot["place"]) == (1, True, 20, 2)


def test_in_a_season_the_place_is_the_teams_and_the_hands_are_the_substitutes(organizer):
    season = new_season(organizer, teams=2, weeks=1)
    match = season.game(1, "Aces", "Bowers")
    seats = ["guest-1", *season.lineup(match)[1:]]
    more = {"seats": seats, "teams": match.seats, "guests": {"guest-1": "Sam"}}
    season.play(match, "Ann alone march x3", by=1, **more)
    sam, dot = page(organizer, "Sam"), page(organizer, "Dot")
    assert (sam["figures"]["loners_made"], dot["figures"]["games"]) == (3, 0)
    finishes = [(e["place"], e["teams"], e["over"]) for p in (sam, dot) for e in p["finishes"]]
    assert finishes == [(None, ["Aces"], False), (1, ["Aces"], False)]
    assert sam["finishes"][0]["weeks"] == [{"week": 1, "games": 1, "points": 12}]
    event = season.call("GET", f"stats/events/{season.id}")
    assert [each["name"] for each in event["race"]] == ["Aces", "Bowers"]
    assert {each["feat"]: each["who"] for each in event["highlights"]}["loners"] == ["Sam"]
    assert totals(organizer) == {}


def test_statistics_are_private_until_the_club_says_otherwise(app, organizer, weeks):
    night, stranger = organizer.night(), Client(app)
    dot, gus = night.id_of("Dot"), night.id_of("Gus")
    phone, link = night.phone(dot), f"public/{night.public_id}/stats"
    own = [f"people/{dot}", f"events/{night.id}"]
    others = [f"people/{gus}", f"events/{weeks[0].id}", "table"]

    def answers():
        return (
            [phone.send("GET", f"stats/{path}").status for path in own + others],
            {stranger.send("GET", f"{link}/{path}").status for path in own + others},
            stranger.send("GET", f"/p/{night.public_id}/stats").status,
        )

    assert answers() == ([200, 200, 403, 403, 403], {403}, 403)
    assert phone.client.refused("PUT", "stats/setting", {"public": True})[0] == 401
    organizer.call("PUT", "stats/setting", {"public": True})
    assert answers() == ([200] * 5, {200}, 302)
    assert stranger.call("GET", link)["id"] == night.id
    everything = json.dumps([stranger.call("GET", f"{link}/{path}") for path in own + others])
    assert not re.search(f"cents|fine|{weeks[0].public_id}|{weeks[0].code}", everything)
    organizer.call("PUT", "stats/setting", {"public": False})
    assert answers() == ([200, 200, 403, 403, 403], {403}, 403)


def test_one_clubs_pages_never_show_anothers(app, weeks):
    other = Organizer(app)
    other.call("PUT", "stats/setting", {"public": True})
    night = other.night(0, seat=False)
    for base in ("stats", f"events/{night.id}/stats", f"public/{night.public_id}/stats"):
        assert other.refused("GET", f"{base}/people/{weeks[0].id_of('Dot')}")[0] == 404
        assert other.refused("GET", f"{base}/events/{weeks[0].id}")[0] == 404
        assert other.call("GET", f"{base}/table")["lines"] == []


def test_past_nights_are_not_loaded_again_even_after_a_rename(organizer, weeks, monkeypatch):
    organizer.call("PATCH", f"people/{weeks[0].id_of('Dot')}", {"name": "Dorothy"})
    monkeypatch.setattr(summaries, "peek", lambda _: pytest.fail("A past night was loaded."))
    assert totals(organizer)["Dorothy"] == (37, 3, 2)


def test_a_recount_goes_a_few_events_at_a_time_and_past_the_cache(
    make_app, organizer, weeks, monkeypatch
):
    organizer.call("PUT", "stats/setting", {"public": True})
    monkeypatch.setattr(summaries, "FORMAT", summaries.FORMAT + 1)
    monkeypatch.setattr(summaries, "EVENTS_A_REQUEST", 2)
    fresh, link = make_app(), f"public/{weeks[0].public_id}/stats"
    reader = Client(fresh)
    assert [reader.call("GET", f"{link}/table")["pending"] for _ in range(2)] == [1, 0]
    assert reader.call("GET", link)["games"] == 2
    with fresh.app_context():
        assert [cached(night.id) for night in weeks] == [None] * 3


def test_the_real_night_gives_the_published_loner_counts(organizer):
    folder = samples("real-night")
    rules = (folder / "rules.toml").read_bytes()
    import_night(organizer, (folder / "hands.csv").read_bytes(), rules_file=rules)
    published = list(csv.DictReader((folder / "published.csv").read_text().splitlines()))
    assert {name: line[0] for name, line in totals(organizer).items()} == {
        row["name"]: int(row["points"]) for row in published
    }
    counted = [row for row in published if row["loners_tried"]]
    assert len(counted) == 18
    for row in counted:
        figures = page(organizer, row["name"])["figures"]
        for column in ("loners_tried", "loners_made"):
            assert figures[column] == int(row[column]), row
