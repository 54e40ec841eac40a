"""An erased name is planted wherever text can be typed, and is then found nowhere."""

import gzip
import re
import zipfile
from io import BytesIO

import pytest
from sqlalchemy import JSON, String

from tests.support import cashier
from tests.support.club import as_form, hand_sheet
from tests.support.colleagues import invite
from tests.support.driver import NAMES, Client, InEvent
from tests.support.league import new_season
from tests.support.offline_desk import OfflineDesk
from tests.support.routes import READINGS, ROUTES
from upcard_api.models.base import db
from upcard_api.store.erase import SCRUBBED
from upcard_api.store.scrubbing import Scrubber

NAME = "Zoë Quist"
TYPED = "Ask ZOE  quist, or\nZoe\u0308 Quist."

SAFE = {
    "the erasure replaces it": "person.name person.short_name",
    "an account's own, which goes with the account": "organizer.name organizer.email",
    "ids": """
        person.merged_into entrant.members entrant.signed_up_on device.phone delivery.phone
        subscription.phone rejected.sender message.recipient plan.rounds draw.names
        transfer.party transfer.undoes transfer.members
        seating.wishes seating.dropped season.scheduled season.seeds moved_date.teams toss.teams
        rival.other playoff_choice.teams summary_line.teams summary_line.partners summary_line.weeks
    """,
    "keys, hashes and addresses that a machine made": """
        secret.name secret.value organizer.password_hash token.hash sign_out.mark event.code
        series.code command.mark
        event.setup_tag device.plan_tag card.digest rejected.digest till.kept_against
        closing.preview seating.token imported_night.sheet_hash imported_night.request_hash
        imported_night.games_hash tv.salt club.epoch club.people_tag
        subscription.endpoint subscription.p256dh subscription.auth subscription.origin
        subscription.sign_in delivery.service
    """,
    "dates and numbers": """
        club.time_zone event.starts season.holidays moved_date.starts summary.date
        series.starts series.skipped series.ends series.race player_card.points
    """,
    "Upcard's own words, with people as ids": """
        token.kind event.kind event.play
        entrant.status tick.buy_in rejected.code playoff_choice.decision
        tv.view message.cause message.kind message.topic message.claim message.title message.path
        transfer.kind draw.kind delivery.state delivery.problem rival.about
    """,
}
"""Why a text column cannot hold a typed name. So too for any called `id` or `…_id`."""

SCRUBBED_COLUMNS = {
    f"{column.class_.__tablename__}.{column.key}" for kind in SCRUBBED.values() for column in kind
}


def test_each_text_column_is_scrubbed_or_declared_safe():
    columns = {
        f"{table.name}.{column.name}"
        for table in db.metadata.sorted_tables
        for column in table.columns
        if isinstance(column.type, String | JSON) and not re.search(r"(^|_)id$", column.name)
    }
    safe = set(" ".join(SAFE.values()).split())
    assert columns - SCRUBBED_COLUMNS == safe, "Add a new column to SCRUBBED in erase.py, or SAFE."


def plant(club):
    """Gives the two events that it makes. The name's owner organizes them too, and then leaves."""
    zoe = invite(club.organizer, NAME)
    zoe.call("PUT", "club", {"name": f"{NAME} Club", "time_zone": "UTC", "host_name": NAME})
    # At its longest, so that a longer name in its place would not fit.
    rules = {"name": f"{NAME} ".ljust(80, "x"), "notes": TYPED, "money": {"cup": "fishbowl"}}
    rules["money"] |= {"gifts": [{"name": f"{NAME}'s pie"}], "extras": [{"name": f"For {NAME}"}]}
    zoe.call("POST", "rule-sets", {"rules": rules})
    sheet = {"sheet": hand_sheet("Dot made x8"), "name": f"For {NAME}", "date": "2024-03-06"}
    zoe.call("POST", "imports", data=as_form(sheet))
    details = {"name": f"{NAME} Cup", "place": f"At {NAME}'s", "contact": f"{NAME}, 555-0100"}
    night = club.organizer.night([NAME, *NAMES[:11]], rounds=1, rules=rules, **details)
    season = new_season(club.organizer, schedule=False, **details)
    season.add({"name": f"{NAME} Fans", "players": [NAME, "Homer"]})
    season.call("POST", "schedule", {})
    night.client = season.client = zoe
    apart = OfflineDesk(season)
    apart.do("POST", "schedule", {"weeks": 1})
    season.call("POST", "schedule", {"weeks": 2})
    assert apart.send() == []
    person, (first, second, third) = night.id_of(NAME), night.tables()

    card = night.card(first, "Ann euchred x8")
    card["hands"][0]["reason"] = NAME
    night.phone(card["author"]).sync(card)
    night.phone(person).sync(
        card | {"id": "torn", NAME: TYPED}, {"id": "long", "why": TYPED * 1000}
    )
    night.rule(second, 5, 3, reason=TYPED)
    night.rule(third, kind="void", reason=TYPED)
    night.call("POST", "adjustments", {"entrant": person, "points": 1, "reason": TYPED})
    night.call("POST", "announcements", {"text": TYPED})
    night.call("PATCH", "till", {"extras": {f"For {NAME}": 500}})
    drawn = cashier.draw(night)
    night.call("POST", "draws/set-aside", {"preview": drawn["tag"], "reason": TYPED})
    cashier.close(night, anyway=True)
    cashier.reopen(night, TYPED)
    cashier.close(night, anyway=True)
    cashier.hand_over(night, "host")

    aces, bowers = season.ids["Aces"], season.ids["Bowers"]
    season.call("POST", f"teams/{aces}/substitutes", {"name": "Vera", "reason": TYPED})
    season.call("PUT", f"teams/{bowers}/withdrawal", {"reason": TYPED})
    night.client = season.client = club.organizer
    club.organizer.call("DELETE", f"organizers/{zoe.account['id']}")
    return night, season


def has_it(text):
    return bool(re.search("quist|555-0100", text, re.IGNORECASE))


def columns_with_it(site):
    return {
        f"{table.name}.{name}"
        for table, rows in site.stored().rows.items()
        for row in rows
        for name, value in row.items()
        if has_it(str(value))
    }


def text_of(reply):
    if reply.data.startswith(b"\x1f\x8b"):
        return gzip.decompress(reply.data).decode()
    if not reply.data.startswith(b"PK"):
        return str(reply.headers) + reply.data.decode()
    with zipfile.ZipFile(BytesIO(reply.data)) as workbook:
        return " ".join(workbook.read(part).decode() for part in workbook.namelist())


def readings_with_it(site, events, person):
    """Every reply, page and export, as an organizer who is also a player gets it."""
    found, browser = set(), site.ours.organizer
    variants = {
        "file": ("all.xlsx", "hands.csv", "money.csv", "standings.csv"),
        "name": ("schedule", "results", "bracket"),
    }
    for name in READINGS:
        request = ROUTES[name].request(name, site.ours)
        paths = [{key: v} for key in variants if key in request.path for v in variants[key]]
        for event in events:
            ids = {"event_id": event.id, "shown_id": event.id, "public_id": event.public_id}
            ids |= {"code": event.code, "person_id": person, "team_id": events[1].ids["Aces"]}
            for path in paths or [{}]:
                reply = request.send(browser, **ids | path)
                assert reply.status < 500, name
                if has_it(text_of(reply)):
                    found.add(f"{name} {path.get('file', '')}".strip())
    return found


def test_an_erased_name_is_left_in_no_table_reply_page_or_export(site):
    events = night, _ = plant(site.ours)
    person, points = night.id_of(NAME), night.points()
    for event in events:
        site.ours.organizer.call("POST", f"join/{event.code}", {"person": site.ours.gus})
    assert columns_with_it(site) == {*SCRUBBED_COLUMNS, "person.name"}
    known_leaks = {"GET ~/exports/<file> hands.csv", "GET ~/exports/<file> all.xlsx"}
    known_leaks |= {"GET public/<public_id>/snapshot", "GET /p/<public_id>/standings"}
    assert readings_with_it(site, events, person) > known_leaks

    site.ours.organizer.call("DELETE", f"people/{person}/name")
    assert columns_with_it(site) == set()
    assert readings_with_it(site, events, person) == set()
    seen = Client(site.app).call("GET", f"public/{night.public_id}/snapshot")
    assert seen["closing"]["adjustments"][0]["reason"] == "Ask Former player 1, or Former player 1."
    assert night.points() == points
    assert not cashier.till(night)["differs"]


@pytest.mark.parametrize("name", ["Made", "Misdeal", "Marge"])
def test_a_name_that_is_also_one_of_upcards_words_disturbs_no_card_or_record(site, name):
    night = site.ours.organizer.night([name, *NAMES[:3]], rounds=2)
    first, second = night.tables()
    card = night.card(first, "Ann made x8")
    card["hands"].insert(0, {"result": "redeal", "reason": "misdeal"})
    assert night.phone(card["author"]).sync(card)["problems"] == []
    night.rule(second, 5, 3)
    before = night.snapshot()
    site.ours.organizer.call("DELETE", f"people/{night.id_of(name)}/name")
    after = night.snapshot()
    assert (after["review"], after["standings"]) == (before["review"], before["standings"])


def test_erasing_one_name_leaves_similar_names_of_other_people():
    scrubber = Scrubber({"José", "Strauß"}, {"Jose", "José Ruiz"})
    text = "JOSÉ, Jose, José Ruiz, Joséphine and STRAUSS or Strauß."
    assert scrubber.replaced(text, "X") == "X, Jose, José Ruiz, Joséphine and X or X."


def test_another_clubs_text_keeps_the_name(site):
    theirs = InEvent(site.theirs.organizer, site.theirs.night.id)
    theirs.call("POST", "announcements", {"text": "Gus brought pie."})
    before = site.stored().lines(*site.theirs.marks)
    site.ours.organizer.call("DELETE", f"people/{site.ours.gus}/name")
    assert site.stored().lines(*site.theirs.marks) == before
