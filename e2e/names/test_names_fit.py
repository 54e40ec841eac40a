"""A hall of long names, on every screen, paper, public page and the TV."""

import pytest

from e2e.hall import spills, uneven
from e2e.names.check import NamesFit
from e2e.reach.audit import FULL_HD, NARROW, visit
from e2e.reach.sections import unreached
from tests.support.cashier import close, enter_scores
from tests.support.league import new_season
from tests.support.long_names import LONG_NAMES

ABSURD = "W" * 60
TEAM = "Knights of Columbus Thunderbirds"
# Each shares a first name and an initial with another, so their short names are the longest.
WORST_TABLE = [LONG_NAMES[at] for at in (1, 8, 4, 0)]
UNDO_IS_IN_SIGHT = """button => {
  scrollTo(0, 0);
  const { left, top, width, height } = button.getBoundingClientRect();
  const shows = (y) => button.contains(document.elementFromPoint(left + width / 2, y));
  return shows(top + 2) && shows(top + height - 2);
}"""


@pytest.fixture
def fits():
    return NamesFit([*LONG_NAMES, TEAM, ABSURD])


def long_night(organizer, names=LONG_NAMES, rounds=9):
    """Round 1 is in, but for the worst table, which is the first."""
    details = {"starts": "2027-03-04T19:00", "sign_ups": True}
    night = organizer.night(names, rounds, **details)
    plan = night.snapshot()["plan"]["rounds"]
    ids = {name: key for key, name in night.names().items()}
    seats = night.tables(1)[0].seats
    wanted = [ids[name] for name in WORST_TABLE]
    order = [*seats, *(key for key in ids.values() if key not in seats)]
    moved = dict(zip(order, [*wanted, *(k for k in ids.values() if k not in wanted)], strict=True))
    for each in plan:
        each["byes"] = [moved[key] for key in each["byes"]]
        for fixture in each["fixtures"]:
            fixture["sides"] = [[moved[key] for key in side] for side in fixture["sides"]]
    night.call("POST", "plans", {"rounds": plan})
    enter_scores(night, night.tables(1)[1:], uneven)
    return night


def long_league(organizer):
    """Seventeen teams, of which all but one go by their players' names."""
    season = new_season(organizer, teams=0, weeks=2, schedule=False)
    people = [*WORST_TABLE, *(name for name in LONG_NAMES if name not in WORST_TABLE)]
    pairs = [people[at : at + 2] for at in range(0, 34, 2)]
    season.add(*({"name": "" if at != 2 else TEAM, "players": p} for at, p in enumerate(pairs)))
    season.call("POST", "schedule", {})
    for match in season.matches(1)[:4]:
        season.match(1, *match, (10, 4), (7, 11), (10, 9))
    return season


def on_the_tv(fits, tv, name):
    fits(tv, name, phone=False, also=lambda: spills(tv.page, ".tv, .tv-panel, .tv-head"))


def test_the_check_finds_planted_faults(phones, fits):
    phone = phones(viewport=NARROW).open("/quick")
    phone.sees("Start the game")
    phone.page.evaluate("""() => {
      const plant = (words, style) => {
        const made = document.querySelector("main").appendChild(document.createElement("p"));
        made.className = words.slice(0, 4);
        made.textContent = words;
        made.style.cssText = style;
      };
      plant("Vandenberg", "width: 2rem");
      const clipped = "width: 2rem; white-space: nowrap; overflow: hidden";
      plant("Hollingsworth", clipped);
      plant("Zimmermann", "height: 0.5rem; overflow: hidden; flex: none");
      plant("Thibodeaux", `${clipped}; text-overflow: ellipsis`);
      plant("Oppenheimer", "width: 2rem; white-space: nowrap");
      plant("Margare…i", "");
      plant("Theodore Yoder-Troyer", "width: 5.5rem");
    }""")
    fits(phone, "planted", phone=False)
    assert [fault.split(" > ")[1] for fault in fits.faults] == [
        "p.Vand breaks in mid-word: Vandenberg",
        "p.Holl is clipped by p.Holl: Hollingsworth",
        "p.Zimm is clipped by p.Zimm: Zimmermann",
        "p.Thib ends in an ellipsis: Thibodeaux",
        "p.Oppe spills out of p.Oppe: Oppenheimer",
        "p.Marg is cut short: Margare",
    ]


def test_a_players_night(phones, organizer, fits):
    night = long_night(organizer, rounds=2)
    table = night.tables(1)[0]
    phone = phones(viewport=NARROW)

    def undo():
        return [] if phone.control("Undo").evaluate(UNDO_IS_IN_SIGHT) else ["Undo is out of sight"]

    def at(words, *taps, also=None):
        phone.tap(*taps)
        phone.sees(words)
        fits(phone, words, also=also)

    phone.open(f"/j/{night.code}")
    at("Tap your name")
    phone.tap(WORST_TABLE[0])
    at("Round 1 of 2")
    phone.tab("Score")
    phone.score("near euchred, left euchred, far alone euchred, right euchred")
    at("Hand 5: who called trump?", also=undo)
    phone.seat("left").click()
    at("3 or 4 tricks")
    at("LONER", "Alone")
    at("Who reneged?", "Renege")
    at("Which hand is wrong?", "Back", "Back", "More", "Correct a hand")
    at("What is the score so far?", "Back", "More", "Take over from a score so far")
    phone.tap("Back")
    phone.score("near made x4")
    at("Next: Table", also=undo)
    night.play(table, "Ann made x5, Bo march x3", by=1)
    at("has another score", also=undo)
    fits.crawl(phone, f"/e/{night.id}", "player")

    night.rule(table, 20, 3)
    enter_scores(night, night.tables(2), uneven)
    close(night)
    phone.tab("My seat")
    at("You finished")
    phone.tab("Standings")
    at("Christopher")
    fits.passed()


def test_the_desk_papers_public_pages_and_tv_of_a_night(phones, organizer, fits):
    night = long_night(organizer)
    first = night.tables(1)[0]
    night.play(first, "Ann made x5, Bo march x3")
    night.play(first, "Ann made x5, Bo euchred x3", by=1)
    base = f"/desk/e/{night.id}"
    desk = phones(viewport=NARROW).sign_in(organizer, base)
    visit(desk, f"{base}/game/{first.key}")
    desk.sees("Enter another score")
    fits(desk, "cards side by side")
    paths = fits.crawl(desk, base, "night")
    assert unreached("EVENT_SECTIONS", paths, "rotation") <= {"round", "cards"}
    assert {"/print/cards", "/print/sheets", "/print/seating"} <= set(paths)
    visit(desk, "/desk/people")
    desk.sees(LONG_NAMES[5])
    fits(desk, "people")
    desk.tap(LONG_NAMES[5])
    desk.sees("Short name")
    fits(desk, "a person")

    tv = phones(viewport=FULL_HD).open(f"/tv/{night.code}")
    tv.sees("Who sits where")
    on_the_tv(fits, tv, "TV")
    assert tv.part("seats").locator("li").count() == 35
    visit(desk, f"{base}/tv")
    desk.page.get_by_label("Show the join QR").check()
    tv.sees("Scan to join")
    on_the_tv(fits, tv, "TV with the QR")

    night.rule(first, 5, 4)
    winner = {"entrant": night.id_of(LONG_NAMES[6]), "points": 20, "reason": "Best pie"}
    night.call("POST", "adjustments", winner)
    visit(desk, f"{base}/money/close")
    fits.crawl(desk, f"{base}/money/close", "closing")
    close(night, anyway=True)
    tv.sees("Winners")
    assert LONG_NAMES[6] in tv.part("champion").inner_text()
    on_the_tv(fits, tv, "TV winners")
    for part in ("money", "standings", "print/standings"):
        fits.crawl(desk, f"{base}/{part}", f"closed {part}")
    fits.crawl(desk, f"/p/{night.public_id}", "public night")
    fits.passed()


def test_the_longest_surname_followed_on_the_chart(phones, organizer, fits):
    night = long_night(organizer, rounds=2)
    enter_scores(night, night.tables(1)[:1] + night.tables(2), uneven)
    name = next(each for each in LONG_NAMES if "Schwarzenberger" in each)
    desk = phones(viewport=NARROW).sign_in(organizer, f"/desk/e/{night.id}/stats")
    desk.page.get_by_label("Follow").select_option(label=name)
    desk.page.locator(".stats-places th", has_text=name).wait_for(state="attached")
    fits(desk, "the chart as a table")
    fits.passed()


def test_a_league(phones, organizer, fits):
    season = long_league(organizer)
    base = f"/desk/e/{season.id}"
    tv = phones(viewport=FULL_HD).open(f"/tv/{season.public_id}")
    tv.sees("Standings")
    on_the_tv(fits, tv, "league TV")
    phone = phones(viewport=NARROW).join(season.code, WORST_TABLE[0])
    fits.crawl(phone, f"/e/{season.id}", "league player")

    for match in season.matches(1)[4:]:
        season.match(1, *match, (10, len(match[0]) % 9), (10, 4), (10, 9))
    season.call("POST", "tosses", {"teams": list(season.ids.values())})
    season.call("POST", "playoffs", {"teams": 8, "anyway": True})
    tv.part("bracket").wait_for()
    on_the_tv(fits, tv, "TV bracket")
    phone.open(f"/e/{season.id}").part("bracket").wait_for(state="attached")
    fits(phone, "a player's bracket")
    desk = phones(viewport=NARROW).sign_in(organizer, base)
    paths = fits.crawl(desk, base, "league")
    assert {"/print/bracket", "/print/schedule", "/playoffs"} <= set(paths)
    site = f"/p/{season.public_id}"
    paths = fits.crawl(phone, site, "website")
    assert {"/schedule", "/results", "/bracket"} <= set(paths)
    fits(phone.open(f"{site}/embed"), "embedded standings")
    fits.passed()


def test_one_absurd_word_may_break_but_never_spills(phones, organizer, fits):
    night = organizer.night([ABSURD, *LONG_NAMES[:7]], rounds=2)
    enter_scores(night, night.tables(1), uneven)
    phone = phones(viewport=NARROW).join(night.code, ABSURD)
    fits.crawl(phone, f"/e/{night.id}", "absurd", shallow=("/stats",))
    desk = phones(viewport=NARROW).sign_in(organizer, f"/desk/e/{night.id}")
    fits.crawl(desk, f"/desk/e/{night.id}/print", "absurd paper")
    tv = phones(viewport=FULL_HD).open(f"/tv/{night.public_id}")
    tv.sees("Who sits where")
    on_the_tv(fits, tv, "absurd TV")
    fits.passed()
