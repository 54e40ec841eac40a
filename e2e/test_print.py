"""The printed pages, as Chromium lays them on Letter and on A4."""

import csv
import io
import os
import re
from pathlib import Path

from playwright.sync_api import expect

from e2e.hall import full_night, many_teams, spills, uneven
from tests.support.cashier import close, enter_scores
from tests.support.formats import Sheet, by_strength, make_the_draw, tournament
from tests.support.league import new_season
from tests.support.long_names import LONG_NAMES

LAPTOP = {"width": 1100, "height": 800}


class Printer:
    def __init__(self, phones, organizer, event, name):
        self.desk = phones(viewport=LAPTOP, color_scheme="dark")
        self.desk.sign_in(organizer, f"/desk/e/{event.id}/print")
        self.page, self.name = self.desk.page, name

    def choose(self, label, which=None):
        if self.desk.control("Other pages").count():
            self.desk.tap("Other pages")
        self.desk.control(label, self.page.get_by_role("main")).click()
        if which:
            self.page.get_by_role("combobox").select_option(label=which)
        expect(self.page.locator(".print-sheet").first).to_be_visible()

    def pages(self, label, which=None):
        """How many pages come out, which must be the same on both papers, with nothing cut off."""
        self.choose(label, which)
        self.page.wait_for_function("() => [...document.images].every(i => i.naturalWidth)")
        assert spills(self.page, ".print-card, .print-score, .print-sheet") == []
        counts = set()
        for paper in ("Letter", "A4"):
            pdf = self.page.pdf(format=paper)
            counts.add(len(re.findall(rb"/Type\s*/Page\b", pdf)))
            if folder := os.environ.get("UPCARD_SHOTS"):
                name = re.sub(r"\W+", "-", f"{self.name} {label} {which or ''} {paper}")
                (Path(folder) / f"{name}.pdf").write_bytes(pdf)
        (count,) = counts
        return count

    def rows(self, within):
        read = "rows => rows.map(row => [...row.cells].map(cell => cell.innerText.trim()))"
        return self.page.locator(f"{within} tbody tr").evaluate_all(read)


def test_a_night_of_36_and_9_rounds_fits_letter_and_a4(phones, organizer):
    night = full_night(organizer, played=2, place="Legion Post 42, 118 Main Street")
    printer = Printer(phones, organizer, night, "36")
    assert printer.pages("QR poster") == 1
    printer.desk.sees(f"{night.code[:3]} {night.code[3:]}")
    assert printer.pages("Table numbers") == 9
    assert printer.pages("Tables by round") == 3
    assert printer.pages("Score sheets") == 41
    assert printer.pages("Score sheets", "Spare sheets with no names") == 1
    assert printer.pages("Standings") == 1
    assert printer.pages("Rule sheet") == 2
    for section in night.snapshot()["rules"]["sets"][0]["book"]:
        assert set(section["lines"]) <= set(
            printer.page.locator(".print-book li").all_inner_texts()
        )

    dot, names = night.id_of("Dot"), night.names()
    hers = [table for table in night.tables() if dot in table.seats]
    assert printer.pages("Seating chart") == 1
    chart = printer.rows(".print-chart")
    assert ["Dot", *(str(table.table) for table in hers)] in chart
    assert len({row[0] for row in chart}) == 36

    assert printer.pages("Players' cards") == 9
    printer.desk.offline()
    printer.choose("Players' cards", "Dot")
    for row, table in zip(printer.rows(".print-card"), hers, strict=True):
        partner = names[table.seats[table.seats.index(dot) - 2]]
        score = str(table.score(*uneven(table))[dot]) if table.round <= 2 else ""
        assert (row[1], row[2][:3], row[3]) == (str(table.table), partner[:3], score)

    printer.page.set_viewport_size({"width": 320, "height": 700})
    printer.desk.sees("as this phone has it")
    assert printer.page.evaluate("document.documentElement.scrollWidth") == 320
    printer.desk.shot("print-on-a-phone")
    printer.page.emulate_media(media="print")
    expect(printer.page.get_by_role("navigation")).to_be_hidden()
    expect(printer.page.get_by_text("as this phone has it")).to_be_hidden()


def test_a_large_night_runs_on_to_more_pages(phones, organizer):
    night = full_night(
        organizer, players=163, rounds=2, played=1, name="W" * 60, place="Hall " * 40
    )
    printer = Printer(phones, organizer, night, "163")
    assert printer.pages("QR poster") == 1
    assert printer.pages("Seating chart") == 5
    assert len({row[0] for row in printer.rows(".print-chart")}) == 163
    assert printer.pages("Tables by round") == 4
    assert printer.pages("Standings") == 5


def test_score_sheets_and_cards_follow_the_house_rules(phones, organizer):
    rules = {
        "hands": 12,
        "points": {"march_alone_bonus": 1, "defended_alone": 4},
        "fines": {"euchred": 0, "euchred_alone": 0},
        "notes": "No drinks on the tables. " * 40,
    }
    night = full_night(organizer, players=7, rounds=14, rules=rules)
    printer = Printer(phones, organizer, night, "house")
    assert printer.pages("Score sheets", "Round 1") == 1
    sheets = printer.desk.part("score-sheet")
    for sheet, table in zip(sheets.all(), night.tables(1), strict=True):
        expect(sheet.locator("tbody tr")).to_have_count(12)
        expect(sheet.locator(".print-side")).to_have_count(len(table.seats))
        expect(sheet).not_to_contain_text("Fines")
        expect(sheet).to_contain_text("5 (partner 4)" if len(table.seats) == 4 else "Three players")
    assert printer.pages("Players' cards") == 4
    assert printer.pages("Seating chart") == 2
    assert printer.pages("Rule sheet") == 2
    printer.desk.sees("No drinks on the tables.")


def test_a_season_prints_its_schedule_three_games_a_sheet_and_its_bracket(phones, organizer):
    season = new_season(organizer, teams=9, weeks=9, schedule=False)
    many_teams(season, 19)
    season.call("POST", "schedule", {})
    moved = {"round": 1, "teams": season.tables(1)[0].seats, "starts": "2027-03-05T19:00"}
    season.call("PUT", "schedule/dates", moved)
    printer = Printer(phones, organizer, season, "season")
    assert printer.pages("Schedule") == 4
    printer.desk.sees("Week 2 · Tue, Mar 9")
    printer.desk.sees("moved to Fri, Mar 5")
    printer.desk.sees("Moved matches · Fri, Mar 5")
    assert printer.pages("Teams' cards") == 5
    assert printer.pages("Score sheets") == 8
    sheet = printer.desk.part("score-sheet").first
    expect(sheet.locator("caption")).to_have_text(["Game 1", "Game 2", "Game 3"])
    expect(sheet.locator("tbody tr")).to_have_count(3 * 19)

    printer.desk.tap("Other pages", "Bracket")
    printer.desk.sees("There is no bracket yet.")
    season.playoffs(*season.ids)
    printer.desk.sees("Round of 32")
    assert printer.pages("Bracket") == 3


def test_a_teams_card_names_its_round_of_the_bracket(phones, organizer):
    day = tournament(organizer, 4, names=LONG_NAMES, bracket="single", qualify=4)
    make_the_draw(day)
    Sheet().play_out(
        day, by_strength([team["id"] for team in day.snapshot()["roster"]["entrants"]])
    )
    day.call("POST", "playoffs", {"teams": 4})
    printer = Printer(phones, organizer, day, "bracket")
    assert printer.pages("Teams' cards") == 1
    against = [row[2] for row in printer.rows(".print-card") if row[0] == "P1"]
    assert [each.splitlines()[-1] for each in against] == ["Semi-finals"] * 4


def test_screen_print_tv_and_export_agree_even_after_a_late_score(phones, organizer):
    night = organizer.night(12, 3)
    late, *counted = night.tables()
    enter_scores(night, counted, uneven)
    closing = close(night, anyway=True)
    names = night.names()
    frozen = [(line["rank"], names[line["entrant"]], line["points"]) for line in closing["lines"]]
    night.play(late, "Ann alone march x8")
    assert night.points() != {line["entrant"]: line["points"] for line in closing["lines"]}

    def read(rows):
        return [
            (int(str(place).removeprefix("T-")), name, int(points)) for place, name, points in rows
        ]

    printer = Printer(phones, organizer, night, "final")
    assert printer.pages("Standings") == 1
    assert read((row[0], row[1], row[4]) for row in printer.rows(".print-ranks")) == frozen
    printer.desk.sees("1 game not counted")

    tv = phones(viewport=LAPTOP).open(f"/tv/{night.public_id}")
    tv.sees("Final standings")
    lines = tv.part("standings").locator("li").all_inner_texts()
    assert read(line.split() for line in lines) == frozen

    printer.desk.tab("Standings")
    assert list(printer.desk.standings().items()) == [line[1:] for line in frozen]

    exported = night.send("GET", "exports/standings.csv").data.decode("utf-8-sig")
    rows = csv.DictReader(io.StringIO(exported))
    assert read((row["rank"], row["name"], row["points"]) for row in rows) == frozen
