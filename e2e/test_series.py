"""A weekly night, from one week to the next."""

from playwright.sync_api import expect

from tests.support.cashier import close
from tests.support.driver import Client
from tests.support.series import (
    check_in_and_seat,
    days_on,
    finish,
    move_to_last_week,
    tonight,
    weekly,
)


def written(days):
    day = days_on(days)
    return f"{day:%a, %b} {day.day}"


def test_in_week_two_a_regular_opens_the_app_and_sees_their_table(organizer, phones):
    first = weekly(organizer, rounds=1)
    dot = phones().join(first.code, "Dot")
    finish(first)
    dot.sees("You finished")
    dot.sees(f"Next night: {written(7)}")
    dot.shot("series-week-one")
    dot.page.goto("about:blank")

    move_to_last_week(first)
    dot.open("/")
    dot.sees("You're on the list")
    dot.sees(written(0))
    dot.shot("series-week-two-expected")
    second = tonight(organizer)
    check_in_and_seat(second)
    (table,) = (each.table for each in second.tables(1) if first.id_of("Dot") in each.seats)
    dot.sees(f"Table {table}")
    assert dot.page.url.endswith(f"/e/{second.id}")
    dot.shot("series-week-two")

    dot.open(f"/j/{first.code}").sees(f"Table {table}")
    dot.ready_for_offline()
    dot.offline()
    dot.open(f"/j/{first.code}").sees(f"Table {table}")
    assert dot.page.url.endswith(f"/e/{second.id}")


def test_a_card_left_unsent_last_week_reaches_last_weeks_night(organizer, phones):
    first = weekly(organizer, rounds=1)
    dot = phones().join(first.code, "Dot")
    dot.ready_for_offline()
    dot.offline()
    dot.tap("Keep score")
    dot.score("near made x8")
    dot.tab("My seat")
    move_to_last_week(first)
    second = tonight(organizer)
    dot.offline(False)
    dot.sees("You're on the list")
    (result,) = first.snapshot()["results"]["games"].values()
    assert (sorted(result["points"]), second.snapshot()["results"]["games"]) == ([0, 0, 8, 8], {})
    close(first, anyway=True)
    dot.page.reload()
    dot.tap("How I did last time")
    dot.sees("You finished")


def test_an_organizer_starts_a_series_skips_a_date_and_is_known_as_a_player(organizer, phones):
    desk = phones().sign_in(organizer)
    desk.tap("New event", "New partner each round")
    desk.fill(Starts=f"{days_on(0)}T19:00")
    desk.tap("Create the night")
    desk.sees(written(0))
    night = tonight(organizer)
    night.call("POST", "players", {"names": ["Marge", "Dot", "Gus", "Hazel"]})
    desk.tap("Assign tables")
    expect(desk.part("own-table")).to_contain_text("You: Table 1 with")

    desk.more("Every week")
    desk.control(f"Skip {written(7)}").dblclick()
    expect(desk.part("dates").locator("s")).to_have_text(written(7))
    desk.shot("series-weekly")
    assert (
        f"but not on {written(7)}"
        in Client(desk.url).send("GET", f"/p/{night.public_id}").data.decode()
    )
    desk.tap("Poster")
    desk.sees(f"{days_on(0):%A}s at 7:00")

    desk.more("All events")
    expect(desk.part("series")).to_be_visible()
    expect(desk.control("Same as last week")).to_have_count(0)
    desk.shot("series-events")
    desk.tap("Open the coming night")
    desk.ready_for_offline()
    desk.sees("Who sits where")
    desk.offline()
    desk.open("/").sees("You: Table 1")
    phones().open(f"/p/{night.public_id}").shot("series-page")


def test_the_desk_says_when_last_week_was_never_closed(organizer, phones):
    first = weekly(organizer, days=-7)
    desk = phones().sign_in(organizer)
    desk.sees("0 here")
    desk.tab("Tonight")
    desk.sees(f"{written(-7)} was never closed.")
    desk.shot("series-unclosed")
    desk.tap("Open it")
    desk.sees("This is not the coming night.")
    assert desk.page.url.endswith(first.id)
    desk.tap(f"Open {written(0)}")
    desk.sees("8 more expected")
