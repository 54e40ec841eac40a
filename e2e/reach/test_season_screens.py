"""A season's screens: the desk's, a player's, the TV and the website."""

from e2e.reach.audit import FULL_HD, visit
from e2e.reach.sections import unreached
from tests.support.league import new_season


def season_under_way(organizer):
    season = new_season(organizer, teams=4, weeks=2, schedule=False)
    season.add({"name": "Knights of Columbus", "players": ["Bartholomew Kowalczyk", "Bo"]})
    season.call("POST", "schedule", {})
    season.match(1, *season.matches(1)[0], (10, 4), (7, 11), (10, 9))
    return season


def test_the_desk_of_a_season(phones, organizer, audit):
    season = season_under_way(organizer)
    base = f"/desk/e/{season.id}"
    desk = phones().sign_in(organizer, base)
    # Below their first page, these are the night's screens again.
    paths = audit.crawl(desk, base, "season", shallow=("/money/", "/stats/", "/print/"))
    visit(desk, base)
    desk.page.get_by_label("Round").select_option("Week 1")
    audit(desk, "a week")
    paths.append(desk.page.url.split(base)[1])
    assert unreached("EVENT_SECTIONS", paths, "round_robin", "bracket") == set()

    desk.tab("Teams")
    desk.tap("Change Aces")
    audit(desk, "a team")
    season.playoffs("Aces", "Bowers", "Knights of Columbus")
    visit(desk, f"{base}/playoffs")
    desk.part("bracket").wait_for()
    audit(desk, "the desk's bracket")
    audit.passed()


def test_a_players_season_the_tv_and_the_website(phones, organizer, audit):
    season = season_under_way(organizer)
    phone = phones().join(season.code, "Dot")

    def at(words, *taps):
        phone.tap(*taps)
        phone.sees(words)
        audit(phone, f"season, {words}")

    at("our season")
    at("Who is not playing?", "Keep score", "Substitute")
    at("Who plays in place of Hazel?", "Hazel")
    phone.tab("Standings")
    at("Knights of Columbus")
    phone.tab("My seat")
    at("Other weeks", "Stand in for another team")

    season.playoffs("Aces", "Bowers", "Knights of Columbus")
    phone.tab("Standings")
    phone.tab("My seat")
    phone.part("bracket").wait_for(state="attached")
    audit(phone, "a player's bracket")
    tv = phones(viewport=FULL_HD).open(f"/tv/{season.public_id}")
    tv.part("bracket").wait_for()
    audit(tv, "TV bracket", phone=False)

    site = f"/p/{season.public_id}"
    paths = audit.crawl(phone, site, "website")
    assert {"schedule", "results", "bracket", "team"} <= {p.split("/")[1] for p in paths if p}
    audit(phone.open(f"{site}/embed"), "embedded standings")
    audit.passed()
