"""A phone joins a series once."""

from tests.support.driver import Client, InEvent, sign_in
from tests.support.series import finish, following, statuses, tonight


def follow(phone, night):
    return phone.client.call("POST", f"public/{night.public_id}/follow", {"event_id": phone.id})


def name_in(phone, night):
    snapshot = InEvent(phone.client, night.id).snapshot()
    return "mine" in snapshot and snapshot["roster"]["names"][snapshot["mine"]["person"]]


def test_a_phone_keeps_its_results_until_the_next_night_is_on(organizer, first, it_is):
    dot = first.phone(first.id_of("Dot"))
    finish(first)
    it_is("03-10 12:00")
    second = tonight(organizer)
    assert follow(dot, first) == {"coming": "2027-03-11T19:00"}
    it_is("03-11 08:00")
    assert follow(dot, first)["go_to"] == second.id
    assert name_in(dot, second) == "Dot"
    assert follow(InEvent(dot.client, second.id), first) == {"last": first.id}


def test_a_phone_that_never_joined_is_sent_nowhere(app, first, it_is):
    finish(first)
    it_is("03-11 18:00")
    assert "go_to" not in follow(InEvent(Client(app), first.id), first)


def test_a_phone_that_joins_after_next_week_was_made_is_in_it_too(first):
    second = following(first)
    assert name_in(first.phone(first.id_of("Gus")), second) == "Gus"


def test_a_corrected_name_replaces_the_wrong_one_next_week(first):
    phone, second = first.phone(first.id_of("Gus")), following(first)
    phone.client.call("POST", f"join/{first.code}", {"person": first.id_of("Dot")})
    assert name_in(phone, second) == "Dot"


def test_a_revoked_phone_stays_out_in_later_weeks(organizer, first, it_is):
    gus = first.phone(first.id_of("Gus"))
    (device,) = first.snapshot()["desk"]["phones"]
    first.call("PATCH", f"phones/{device['id']}", {"revoked": True})
    finish(first)
    it_is("03-11 18:00")
    assert InEvent(gus.client, tonight(organizer).id).refused("GET", "snapshot")[1] == "revoked"
    again = {"person": first.id_of("Dot")}
    assert gus.client.refused("POST", f"join/{first.code}", again) == (403, "revoked")


def test_last_weeks_card_still_syncs_to_last_week(organizer, first, it_is):
    table = first.tables()[0]
    phone = first.phone(table.seats[0])
    it_is("03-11 18:00")
    second = tonight(organizer)
    assert phone.sync(first.card(table, "Ann made x8"))["problems"] == []
    assert list(first.snapshot()["results"]["games"]) == [table.key]
    assert second.snapshot()["results"]["games"] == {}


def test_scanning_the_poster_days_ahead_checks_nobody_in(organizer, first, it_is):
    first.call("PATCH", "", {"walk_ins": True})
    finish(first)
    it_is("03-08 12:00")
    second = tonight(organizer)
    second.new_phone(first.id_of("Dot"))
    assert statuses(second)["Dot"] == "expected"
    it_is("03-11 18:00")
    second.new_phone(first.id_of("Dot"))
    assert statuses(second)["Dot"] == "playing"


def test_an_organizer_is_the_player_of_their_name_until_they_say_otherwise(app, organizer):
    night = organizer.night(["Dot", "marge", "Gus", "Hazel"])
    night.call("POST", "own-name")
    assert name_in(night, night) == "marge"

    night.client.call("POST", f"join/{night.code}", {"person": night.id_of("Dot")})
    other_phone = InEvent(sign_in(app, organizer.email), night.id)
    other_phone.call("POST", "own-name")
    assert name_in(other_phone, night) == "Dot"
    assert all(each["accepted"] for each in night.snapshot()["desk"]["phones"])

    other_phone.call("DELETE", "own-name")
    other_phone.call("POST", "own-name")
    assert not name_in(other_phone, night)


def test_signing_out_takes_the_organizers_name_off_a_borrowed_phone(app, organizer):
    night = organizer.night(["Dot", "Marge", "Gus", "Hazel"])
    borrowed = InEvent(sign_in(app, organizer.email), night.id)
    borrowed.call("POST", "own-name")
    borrowed.client.call("DELETE", "session")
    assert borrowed.refused("GET", "snapshot") == (401, "not_joined")
