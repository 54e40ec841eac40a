"""Lists of players and teams as people write them: remarks, surnames first, couples, columns."""

import io
import json

import pytest
from click.testing import CliRunner

from tests.support.league import new_season
from tests.support.outside import samples
from upcard_api.cli import main
from upcard_api.files.cleaning import cleaned, people_in
from upcard_api.files.roster import read_roster
from upcard_api.files.teams import Columns, read_teams
from upcard_engine import Fault

BOTH = ["Edna Lind", "Walt Van Horn"]


@pytest.mark.parametrize(
    "written",
    [
        *("Edna Lind paid", "Edna Lind PAID", "Edna Lind Paid $5", "Edna Lind pd by Venmo"),
        *("Edna Lind bringing chips", "Edna Lind - Cash", "Edna Lind—late", "Edna Lind: paid"),
        *(
            "Edna Lind (will be late)",
            "Edna Lind [new]",
            "Edna Lind, paid",
            "Edna Lind*",
            "*Edna Lind*",
        ),
        *("Edna Lind cell 555-201-0106", "Edna Lind (555) 201-0106", "555.201.0106 Edna Lind"),
        *("Edna Lind 5552010106 home", "Edna Lind edna@example.org", "Edna Lind 3/14"),
        *("🃏 Edna Lind 👍🏽", "Edna Lind ❤️", "👩‍🦳 Edna Lind", "Cc: Edna Lind", "Paid: Edna Lind"),
        *("Lind, Edna", "Lind, Edna - paid", "Lind, Edna (555-201-0106)", "Edna Lind?"),
    ],
)
def test_a_roster_and_a_team_clean_a_name_alike_and_say_so(written):
    roster = read_roster(f'Name\n"{written}"\nAl')
    assert roster.names == ["Edna Lind", "Al"]
    assert "was read as Edna Lind" in roster.notes[0]
    teams = read_teams(f'Player 1,Player 2\n"{written}",Al')
    assert [team.players for team in teams.teams] == [("Edna Lind", "Al")]
    assert "was read as Edna Lind and Al" in teams.notes[0]


@pytest.mark.parametrize(
    "name",
    [
        *("Cornelius van der Berg", "Mary Ann de la Cruz", "Johnny Cash", "June Carter Cash"),
        *("edna lind", "Edna lind", "Mary ann smith", "EDNA MAY LIND", "Hazel Smith-Lee"),
        *("Bob Meyer (2)", "Robert (Bob) Meyer", "Al Roy, Jr.", "Malcolm X", "李 小龙", "Dr. No"),
    ],
)
def test_cleaning_leaves_a_name_alone(name):
    assert cleaned(name).name == name


@pytest.mark.parametrize("written", ["Roy, Al, Jr.", "Roy, Al Jr."])
def test_a_suffix_stays_last_when_the_surname_came_first(written):
    assert cleaned(written).name == "Al Roy, Jr."


@pytest.mark.parametrize(
    "text",
    [
        "Lind, Edna\nVan Horn, Walt",
        "1. Lind, Edna paid\n2. Van Horn, Walt",
        "Edna Lind\nVan Horn,\xa0Walt",
        "Lind, Edna, 555-0101\nVan Horn, Walt",
        "Name\nLind, Edna\nVan Horn, Walt",
        "Player (Last, First)\nLind, Edna\nVan Horn, Walt",
        "Name (last, first),Phone\nLind, Edna,555-0101\nVan Horn, Walt,",
        '"Last, First",Phone\n"Lind, Edna",555-0101\n"Van Horn, Walt",',
        "Name, Phone\nLind, Edna, 555-0101\nVan Horn, Walt",
        "No., Name, Town\n1, Lind, Edna, Troy\n2, Van Horn, Walt, Xenia",
        'To: "Lind, Edna" <e@example.org>, "Van Horn, Walt" <w@example.org>',
        "To: Lind, Edna <e@example.org>; Van Horn, Walt <w@example.org>",
        "Subject: Thursday\nTo: Edna Lind <e@example.org>\nCc: Walt Van Horn <w@example.org>",
        "Coming: Edna Lind, Walt Van Horn",
        "Edna Lind, bringing chips\nWalt Van Horn, paid",
        "1️⃣ Edna Lind\n2️⃣ Walt Van Horn",
    ],
)
def test_first_names_survive_however_a_line_is_written(text):
    assert read_roster(text).names == BOTH


@pytest.mark.parametrize(
    "text",
    [
        "Coming:\nEdna Lind\nNot coming:\nWalt Van Horn",
        "Edna Lind\n--- Waiting list ---\nWalt Van Horn",
        "Yes: Edna Lind\nMaybe: Walt Van Horn",
        "Edna Lind not paid\nWalt Van Horn can't make it",
        "Edna Lind, yes\nWalt Van Horn, no",
        "✅ Edna Lind\n❌ Walt Van Horn",
        "Name,Coming\nEdna Lind,yes\nWalt Van Horn,no",
    ],
)
def test_someone_who_may_not_be_coming_is_kept_and_pointed_out(text):
    roster = read_roster(text)
    assert roster.names == BOTH
    assert [each.away for each in roster.remarks.values()] == [False, True]
    assert roster.remarks[1].notes[-1].endswith("and was kept.")


def test_names_that_wrap_onto_more_lines_are_all_read():
    assert read_roster("Al, Di, Ed,\nFlo, Gus").names == ["Al", "Di", "Ed", "Flo", "Gus"]
    assert len(read_roster("Al Roy, Di Poe\nEd Ott, Flo Lee").names) == 4


def test_one_line_with_a_comma_can_be_read_either_way():
    assert "could be one player or two" in read_roster("Lind, Edna").notes[0]
    assert read_roster("Lind, Edna", "last-first").names == ["Edna Lind"]
    assert read_roster("Lind, Edna", "each").names == ["Lind", "Edna"]


def test_a_guess_needs_someone_to_check_it_or_a_reading():
    text = "Email,Town,Who's this\na@example.org,Troy,Edna Lind"
    with pytest.raises(Fault, match=r"Choose a reading: column-3 \(Who's this\), column-2"):
        read_roster(text)
    assert read_roster(text, guess=True).names == ["Edna Lind"]
    assert read_roster(text, "column-2").names == ["Troy"]
    with pytest.raises(Fault, match="cannot be read as “column-9”"):
        read_roster(text, "column-9")


def test_partners_are_offered():
    text = "Your name,Partner's name,Partner's email\nAl Roy,Di Roy,d@example.org\nEd Ott,none,"
    assert "names partners too: Di Roy." in read_roster(text).notes[0]
    assert read_roster(text, "partners").names == ["Al Roy", "Di Roy", "Ed Ott"]


@pytest.mark.parametrize(
    ("written", "people"),
    [
        ("Bob & Mary Roy", ["Bob Roy", "Mary Roy"]),
        ("Bob and Mary Ann Van Horn", ["Bob Van Horn", "Mary Ann Van Horn"]),
        ("Bob / Mary Ann", ["Bob", "Mary Ann"]),
        ("Bob Ott + Mary Roy", ["Bob Ott", "Mary Roy"]),
        ("Bob +1", ["Bob", "Guest of Bob"]),
        ("Al Roy, Jr.", ["Al Roy, Jr."]),
    ],
)
def test_a_couple_splits_into_two_with_their_surname(written, people):
    assert people_in(written) == people


@pytest.mark.parametrize(
    ("line", "team"),
    [
        ("Al & Di Roy", ("Al Roy & Di Roy", "Al Roy", "Di Roy")),
        ("Al & Di - paid", ("Al & Di", "Al", "Di")),
        ("Al & Di (paid)", ("Al & Di", "Al", "Di")),
        ("Al & Di, 555-201-0101", ("Al & Di", "Al", "Di")),
        ("Al & Di - 555-201-0101", ("Al & Di", "Al", "Di")),
        ("Al & Di (Aces)", ("Aces", "Al", "Di")),
        ("Aces: Al & Di - paid", ("Aces", "Al", "Di")),
        ("Aces - Al & Di (paid)", ("Aces", "Al", "Di")),
        ("Aces 555-201-0101: Al & Di", ("Aces", "Al", "Di")),
        ("Aces: Al (555) 201-0101 & Di d@example.org", ("Aces", "Al", "Di")),
        ("Aces (Al & Di) 555-201-0101", ("Aces", "Al", "Di")),
        ("Aces: Roy, Al & Poe, Di", ("Aces", "Al Roy", "Di Poe")),
        ("Roy, Al & Poe, Di", ("Al Roy & Di Poe", "Al Roy", "Di Poe")),
        ("Jacks of all trades: ✅ Al and Di", ("Jacks of all trades", "Al", "Di")),
        ("Salt & Pepper: Al & Di", ("Salt & Pepper", "Al", "Di")),
        ("Aces\tAl\tDi Roy\t555-201-0101", ("Aces", "Al", "Di Roy")),
    ],
)
def test_a_teams_line_gives_its_name_and_two_clean_players(line, team):
    assert [(each.name, *each.players) for each in read_teams(line).teams] == [team]


def test_a_teams_columns_can_be_chosen():
    text = "Troy,Al,Aces,Di\nXenia,Ed,Kings,Flo"
    assert [e.players for e in read_teams(text, guess=True).unfinished][1][0] == "Xenia"
    found = read_teams(text, Columns(first=2, second=4, team=3))
    assert [(e.name, *e.players) for e in found.teams] == [
        ("Aces", "Al", "Di"),
        ("Kings", "Ed", "Flo"),
    ]
    assert found.columns == {1: "Troy", 2: "Al", 3: "Aces", 4: "Di"}


def test_a_preview_takes_a_reading_or_names_as_they_were_corrected(organizer):
    night = organizer.night(["Al Roy"], seat=False)
    seen = night.call("POST", "roster/preview", {"pasted": "Al & Di Roy - maybe"})["players"][0]
    assert (seen["people"], seen["away"]) == (["Al Roy", "Di Roy"], True)
    assert seen["written"] == "Al & Di Roy - maybe"
    again = night.call("POST", "roster/preview", {"names": ["Al Roy", "Di Roy paid"]})["players"]
    assert [(e["typed"], e["kind"]) for e in again] == [
        ("Al Roy", "already_in"),
        ("Di Roy paid", "new"),
    ]
    form = {"file": (io.BytesIO(b"Name,Driver\nEd,Flo"), "list"), "reading": "column-2"}
    seen = night.send("POST", "roster/preview-file", data=form).json
    assert ([e["name"] for e in seen["players"]], seen["reading"]) == (["Flo"], "column-2")
    assert night.refused("POST", "roster/preview", {}) == (422, "invalid")
    assert night.refused("POST", "players", {"pasted": "Roy,Al\nPoe,Di"}) == (422, "ambiguous")


def test_a_teams_preview_offers_a_short_row_for_mending(organizer):
    season = new_season(organizer, teams=0, schedule=False)
    form = {"file": (io.BytesIO(b"Al & Di\nAces: Ed"), "list")}
    seen = season.send("POST", "teams/preview", data=form).json
    assert seen["teams"] == [{"name": "Al & Di", "players": ["Al", "Di"]}]
    assert seen["unfinished"] == [{"written": "Aces: Ed", "name": "Aces", "players": ["Ed"]}]


def test_the_command_takes_a_reading(tmp_path):
    (tmp_path / "list.csv").write_text("Lind,Edna\nVan Horn,Walt")
    command = ["roster", str(tmp_path / "list.csv"), "--json"]
    assert "Choose a reading" in CliRunner().invoke(main, command).stderr
    found = json.loads(CliRunner().invoke(main, [*command, "--reading", "last-first"]).stdout)
    assert found == {"players": [{"name": name} for name in BOTH]}


def test_each_sample_list_gives_its_names_and_a_note_where_one_is_due():
    folder = samples("inputs")
    expected = json.loads((folder / "expected.json").read_text("utf-8"))
    lists = {f: e for f, e in expected.items() if "points" not in e and not f.startswith("bye")}
    assert lists
    for file, due in lists.items():
        data = (folder / file).read_bytes()
        if "teams" in due:
            assert [list(team.players) for team in read_teams(data).teams] == due["teams"]
            continue
        roster = read_roster(data)
        assert roster.names == due.get("names", roster.names)
        assert roster.notes or "note" not in due
