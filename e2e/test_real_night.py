import csv
import tomllib
from dataclasses import asdict

from tests.support.driver import Table
from tests.support.outside import samples
from upcard_api.files.sheet import read_sheet
from upcard_engine import from_settings
from upcard_engine.event.bodies import renamed, write_plan


def test_a_real_nights_cards_go_through_sync_and_the_app_shows_the_published_totals(
    phones, organizer
):
    folder = samples("real-night")
    rules = tomllib.loads((folder / "rules.toml").read_text())
    sheet = read_sheet((folder / "hands.csv").read_bytes(), from_settings(rules))
    night = organizer.night(sheet.players, seat=False, rules=rules)
    ids = {name: id_ for id_, name in night.names().items()}
    night.call("POST", "plans", {"rounds": renamed(write_plan(sheet.plan), ids)})
    phone = phones().join(night.code, "Cal")

    for card in sheet.cards:
        hands = [{k: v for k, v in asdict(hand).items() if v} for hand in card.hands]
        written = {"seats": list(card.lineup.seats), "hands": hands}
        written |= {"totals": dict(card.totals)} if card.totals else {}
        night.play(Table(card.round, 0, card.number, [[], []]), "", **renamed(written, ids))

    phone.tab("Standings")
    phone.sees("After round 6")
    phone.shot("real-night")
    with (folder / "published.csv").open() as file:
        published = {row["name"]: int(row["points"]) for row in csv.DictReader(file)}
    assert len(published) == 24
    assert phone.standings() == published
