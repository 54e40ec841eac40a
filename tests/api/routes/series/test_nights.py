"""Which night a series is on, as the weeks pass."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.door import sign_up
from tests.support.driver import Client, sign_in
from tests.support.league import new_season
from tests.support.series import day_of, finish, following, statuses, tonight


def dates(organizer):
    return sorted(each["starts"][5:] for each in organizer.call("GET", "events"))


def skip(night, day, skipped=True):
    return night.call("PUT", "series/skips", {"date": f"2027-{day}", "skipped": skipped})


def led_to(app, code):
    return Client(app).call("GET", f"join/{code}")["event_id"]


def test_the_desk_opens_on_the_coming_night_with_the_regulars_expected(
    app, organizer, first, it_is
):
    finish(first)
    it_is("03-05 04:59")
    assert tonight(organizer).id == led_to(app, first.code) == first.id
    it_is("03-05 05:01")
    second = tonight(organizer)
    assert statuses(second) == dict.fromkeys(statuses(first), "expected")
    assert led_to(app, first.code) == second.id == tonight(organizer).id == following(first).id
    assert second.snapshot()["desk"]["code"] == first.code
    assert second.call("GET", "links") == first.call("GET", "links")
    assert dates(organizer) == ["03-04T19:00", "03-11T19:00"]


def test_phones_that_ask_at_once_make_one_night(app, organizer, first, it_is):
    finish(first)
    it_is("03-11 18:00")
    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(led_to, [app] * 4, [first.code] * 4))) == 1
    assert len(dates(organizer)) == 2


def test_a_night_left_unclosed_waits_until_the_next_is_on(organizer, first, it_is):
    it_is("03-10 20:00")
    assert tonight(organizer).id == first.id
    it_is("03-11 09:00")
    second = tonight(organizer)
    assert day_of(second) == "03-11"
    assert second.call("GET", "series")["unclosed"] == [
        {"event_id": first.id, "date": "2027-03-04"}
    ]
    finish(first)
    assert (tonight(organizer).id, second.call("GET", "series")["unclosed"]) == (second.id, [])


def test_weeks_with_nobody_at_the_desk_leave_no_empty_nights(app, organizer, first, it_is):
    finish(first)
    for when in ("03-08", "03-16", "04-20"):
        it_is(f"{when} 12:00")
        led_to(app, first.code)
    assert dates(organizer) == ["03-04T19:00", "04-22T19:00"]
    assert len(statuses(tonight(organizer))) == 8


def test_a_regular_stays_listed_through_five_nights_away(organizer, first):
    night, listed = first, []
    for _ in range(7):
        night = following(night)
        listed.append("Dot" in statuses(night))
        night.call("POST", "players", {"names": ["Hazel", "Gus", "Pearl", "Mack"]})
        night.call("POST", "plans", {"seed": 1})
    assert listed == [True] * 6 + [False]


def test_a_skipped_date_is_passed_over_and_can_be_put_back(organizer, first, it_is):
    finish(first)
    it_is("03-08 12:00")
    listed = skip(tonight(organizer), "03-11")["dates"][:2]
    assert [(each["date"], each["skipped"]) for each in listed] == [
        ("2027-03-11", True),
        ("2027-03-18", False),
    ]
    assert day_of(tonight(organizer)) == day_of(following(first)) == "03-18"
    skip(first, "03-11", False)
    assert day_of(tonight(organizer)) == "03-11"
    assert len(dates(organizer)) == 2


def test_sign_ups_for_a_skipped_date_are_kept_for_it(organizer, first, it_is):
    finish(first)
    it_is("03-08 12:00")
    second = tonight(organizer)
    sign_up(second, "Wilbur")
    skip(second, "03-11")
    assert second.snapshot()["series"]["off"]
    assert day_of(tonight(organizer)) == "03-18"
    skip(second, "03-11", False)
    assert tonight(organizer).id == second.id
    assert "Wilbur" in statuses(second)
    assert not second.snapshot()["series"]["off"]


@pytest.mark.parametrize(
    ("day", "refusal"),
    [
        ("2027-03-04", (409, "begun")),
        ("2027-03-12", (422, "no_such_date")),
        ("2027-02-25", (422, "no_such_date")),
        ("9999-12-30", (422, "no_such_date")),
    ],
)
def test_only_a_date_to_come_can_be_skipped(first, day, refusal):
    assert first.refused("PUT", "series/skips", {"date": day, "skipped": True}) == refusal


def test_a_new_weekday_moves_only_the_nights_to_come(organizer, first, it_is):
    finish(first)
    it_is("03-06 12:00")
    second = tonight(organizer)
    skip(second, "03-25")
    second.call("PUT", "series", {"weekday": 1, "time": "18:30"})
    assert dates(organizer) == ["03-04T19:00", "03-09T18:30"]
    listed = second.call("GET", "series")["dates"][:4]
    assert [each["date"][5:] for each in listed if not each["skipped"]] == [
        "03-09",
        "03-16",
        "03-30",
    ]


def test_one_night_moved_by_a_day_still_fills_its_week(organizer, first, it_is):
    finish(first)
    second = following(first)
    second.call("PATCH", "", {"starts": "2027-03-12T19:00"})
    it_is("03-11 19:00")
    assert tonight(organizer).id == second.id
    assert day_of(following(second)) == "03-18"


def test_an_ended_series_makes_no_night_until_it_is_started_again(app, organizer, first, it_is):
    first.call("DELETE", "series")
    finish(first)
    it_is("03-18 12:00")
    assert (tonight(organizer), led_to(app, first.code)) == (None, first.id)
    assert first.refused("POST", "next") == (409, "ended")
    first.call("PUT", "series", {})
    assert day_of(tonight(organizer)) == "03-18"


def test_a_deleted_night_is_not_made_again(organizer, first, it_is):
    finish(first)
    it_is("03-08 12:00")
    tonight(organizer).call("DELETE", "")
    assert day_of(tonight(organizer)) == "03-18"


def test_a_series_goes_with_its_only_night(app, organizer, first):
    first.call("DELETE", "")
    assert Client(app).refused("GET", f"join/{first.code}") == (404, "wrong_code")
    assert tonight(organizer) is None


def test_a_night_becomes_a_series_with_its_look_alikes_and_their_codes(app, organizer, it_is):
    earlier = organizer.night(["Wilbur", "Dot", "Gus", "Hazel"], 1, starts="2027-02-25T19:00")
    phone = earlier.phone(earlier.id_of("Wilbur")).client
    night = organizer.night(rounds=1, starts="2027-03-04T19:00")
    made = night.call("PUT", "series", {})
    assert (made["code"], made["weekday"], made["time"]) == (night.code, 3, "19:00")
    assert night.call("PUT", "series", {}) == made
    assert led_to(app, earlier.code) == earlier.id
    seen = phone.call("GET", f"events/{following(night).id}/snapshot")
    assert seen["roster"]["names"][seen["mine"]["person"]] == "Wilbur"


def test_a_season_cannot_be_weekly(organizer):
    assert new_season(organizer).refused("PUT", "series", {}) == (409, "nights_only")
    body = {"name": "No date", "weekly": True}
    assert organizer.refused("POST", "events", body) == (422, "no_date")
    assert len(organizer.call("GET", "events")) == 1


def test_a_new_code_shuts_out_every_old_one(app, organizer, first):
    second = following(first)
    fresh = first.call("POST", "code")["series"]["code"]
    for code in (first.code, second.code):
        assert Client(app).refused("GET", f"join/{code}") == (404, "wrong_code")
    assert led_to(app, fresh) == first.id


def test_a_one_off_night_today_comes_before_the_coming_weekly_one(app, organizer, first, it_is):
    finish(first)
    special = organizer.night(seat=False, name="Fish fry", starts="2027-03-06T17:00")
    it_is("03-06 16:00")
    assert tonight(sign_in(app, organizer.email)).id == special.id
    it_is("03-08 16:00")
    assert day_of(tonight(organizer)) == "03-11"


def test_the_tvs_address_and_settings_follow_the_series(app, organizer, first, it_is):
    first.call("PATCH", "tv", {"join_qr": True})
    url = first.call("POST", "tv/address")["url"]
    finish(first)
    it_is("03-11 18:00")
    link, key = url.partition("/tv/")[2].split("#")
    seen = Client(app).call("GET", f"public/{link}/snapshot")
    assert seen["event"]["starts"] == "2027-03-11T19:00"
    assert Client(app).call("POST", f"public/{link}/tv/join", {"key": key})["code"] == first.code
    assert tonight(organizer).call("GET", "tv/address")["url"] == url
