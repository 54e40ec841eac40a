import io
import json
import unicodedata
import zipfile
from itertools import product

import pytest
from click.testing import CliRunner

from tests.support.outside import samples
from upcard_api.cli import main
from upcard_api.files import limits, listing, workbook
from upcard_api.files.roster import read_roster
from upcard_api.files.sheet import read_sheet
from upcard_api.files.teams import read_teams
from upcard_api.files.writer import to_csv, to_xlsx
from upcard_engine import LEGION, Fault
from upcard_engine.names import clean_name

NAMES = ["Edna Núñez", "Walt O’Dea", "Zoë Ann Lind", "André Roy"]
ENDINGS = ["\n", "\r\n", "\r"]
PARTS = [name.rsplit(" ", 1) for name in NAMES]


def lines(form, top="", end=""):
    rows = (form.format(n=n, f=f, l=last) for n, (f, last) in enumerate(PARTS, 1))
    return top + "\n".join(rows) + "\n" + end


def refusal(data, read=read_roster):
    with pytest.raises(Fault) as caught:
        read(data if isinstance(data, bytes) else data.encode())
    return caught.value.message


@pytest.mark.parametrize(
    "text",
    [
        lines("{f} {l}"),
        ", ".join(NAMES),
        ", ".join(NAMES[:3]) + ", and André Roy",
        "; ".join(NAMES),
        lines("{f} {l},"),
        lines("{n}) {f} {l}", "Spring social\n\n"),
        lines("{n} {f} {l}"),
        lines("• {f}\xa0 {l} "),
        lines("- {f} {l}", "Coming tonight:\n"),
        lines("{f} {l}", "Friday euchre\nName\n", "Total: 4"),
        lines("{f} {l} <p{n}@example.com>"),
        lines("{n},{f} {l},555-010{n},paid"),
        lines("{n};{f} {l};5,00", "sep=;\nNo.;PLAYER NAME;Paid\n", ";Total;20,00"),
        lines(",{l},,{f}", ",Players,,\n,,,\n,Surname,,First\n"),
        lines('"{f} {l}"\t"two\nlines"', "Name\tNotes\n", "Name\tNotes\n"),
        lines("| {f} {l} | x |", "| Name | Paid |\n|---|---|\n"),
        lines("{f} {l},Aces", "What is your name?,Team name\n"),
        lines("{f} {l}", "Friday night, March 3\n"),
        lines("{f} {l},Troy", "Name as on your card,Town\n"),
        lines("{f} {l},Guest"),
        lines("{f} {l}", "```text\n", "```"),
        lines("{f} {l}\x00,x", "Name,Paid\n"),
        lines("{f} {l} (paid)"),
        lines("{n}. {f} {l} - owes $5"),
        lines("{f} {l} $5 ✓"),
        lines("Table {n}\n{f} {l}", end="Waiting list"),
        lines("{n},\x1b[32m{f} {l}\x1b[0m", "#,Player\n", "5,Total"),
        unicodedata.normalize("NFD", lines("{f} {l}")),
    ],
)
def test_a_roster_gives_the_same_names_however_it_is_laid_out(text):
    assert read_roster(text.encode()).names == NAMES


@pytest.mark.parametrize(
    ("encoding", "ending"),
    [
        *product(["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "mac_roman"], ENDINGS),
        *product(["cp1252"], ENDINGS[:2]),
    ],
)
def test_accents_survive_every_usual_encoding(encoding, ending):
    text = lines("{f} {l},x", "Name,Paid\n").replace("\n", ending)
    roster = read_roster(text.encode(encoding))
    assert roster.names == NAMES
    assert any("Check any accents" in note for note in roster.notes) != ("utf" in encoding)


def test_plain_letters_need_no_word_about_accents_and_emoji_are_not_taken_for_any():
    assert read_roster(b"Al\nDi").notes == []
    assert read_roster("✅ Al".encode()).names == ["Al"]


def test_the_preview_says_what_was_skipped_and_who_is_there_twice():
    roster = read_roster(b"Hall night\nName,Coming\nBob,yes\n,yes\nbob,no\nTotal,3\n")
    assert roster.names == ["Bob", "bob"]
    assert sorted(roster.notes) == [
        "Bob is listed 2 times, and each was kept.",
        "Row 1 was skipped as a title: “Hall night”.",
        "Row 4 was skipped as it has no name: “yes”.",
        "Row 5: bob answered no, and was kept.",
        "Row 6 was skipped as a total or footer: “Total 3”.",
    ]


@pytest.mark.parametrize(
    ("row", "name", "note"),
    [
        ("Bob & Mary Roy,", "Bob & Mary Roy", "“Bob & Mary Roy” may be two people"),
        ("Bob and Mary,", "Bob and Mary", "“Bob and Mary” may be two people"),
        ("Bob +1,", "Bob +1", "“Bob +1” may be two people"),
        ('"Roy, Bob",', "Bob Roy", "“Roy, Bob” was read as Bob Roy"),
        ("Bob,Cancelled", "Bob", "Bob is marked “Cancelled”, and was kept"),
        ("Bob - paid,", "Bob", "“Bob - paid” was read as Bob"),
    ],
)
def test_a_doubtful_row_is_never_read_silently(row, name, note):
    roster = read_roster(f"Name,Status\nDi,\n{row}".encode())
    assert roster.names == ["Di", name]
    assert [each.startswith(f"Row 3: {note}") for each in roster.notes] == [True]


@pytest.mark.parametrize(
    "names",
    [
        ["Al Roy, Jr.", "Di Poe"],
        ["Joe Friday", "Tuesday Weld", "Di Poe"],
        ["Amy List", "Di Poe"],
        ["Si", "Di", "Non"],
        ["Bob (2)", "Bob (tall)", "Dee Owes"],
        ["Bob 2", "4 Finger Lou", "Di"],
        ["J. Roy", "A. Poe", "T. Lind"],
    ],
)
def test_an_unusual_name_is_not_taken_for_something_else(names):
    assert read_roster("\n".join(names).encode()).names == names


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("Roy,Al\nPoe,Di\n", "Row 1: “Roy, Al” could be one player or two. Choose a reading"),
        ("Name,Name\nAl,Di\n", "Row 1: Both “Name” and “Name” could hold the names"),
        ("Email,Town\na@example.com,Troy\n", "Row 1: No column is headed Name"),
        ('Name\n"Al\nDi\nEd\n', "Row 2: A quotation mark is never closed"),
        ("Al\n" + "x" * 61, "Row 2: The name"),
        (" \n,,\n", "nothing in it"),
        ("Al\nD" + "\x00" * 3 + "\n" + "Ed\n" * 20, "not a text file"),
        ("Name\n", "No names"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", ".xls"),
        (b"%PDF-1.7", "a PDF"),
        (bytes(range(256)), "not a text file"),
        (b"PK\x03\x04 cut short", "damaged"),
        ("<html><table>", "web page"),
        ("{\\rtf1\\ansi Al}", "rich text"),
        (b"\x89PNG\r\n\x1a\n", "a picture"),
    ],
)
def test_a_doubtful_or_unreadable_file_is_refused_with_the_reason(text, why):
    assert why in refusal(text)


def test_the_sheet_with_the_names_is_found_among_others():
    roster = read_roster(to_xlsx({"Read me": [["Bring cash"]], "May": [["Name"], ["Al"]]}))
    assert (roster.names, roster.notes) == (["Al"], ["The sheet “Read me” was not read."])


@pytest.mark.parametrize("title", ["Export Summary", "Exportzusammenfassung"])
def test_the_sheet_that_numbers_adds_to_an_export_is_passed_over(title):
    summary = [
        ["This document was exported from Numbers. Each table is an Excel worksheet."],
        ["Numbers Sheet Name", "Numbers Table Name", "Excel Worksheet Name"],
        ["Sheet 1", "Table 1", "Sheet 1"],
    ]
    for rows in ([["Table 1"], ["Name"], ["Al"], ["Di"]], [["Table 1"], ["Al"], ["Di"]]):
        assert read_roster(to_xlsx({title: summary, "Sheet 1": rows})).names == ["Al", "Di"]


def test_a_long_sheet_is_read_no_further_than_the_limit(monkeypatch):
    monkeypatch.setattr(listing, "MAX_LIST_ROWS", 40)
    shown = []
    monkeypatch.setattr(workbook, "_shown", lambda value: shown.append(value) or str(value))
    long = [[f"Player {number}"] for number in range(500)]
    assert "“All” has more than 40 rows" in refusal(to_xlsx({"All": long}))
    assert len(shown) == 41
    assert read_roster(to_xlsx({"History": long, "May": [["Name"], ["Al"]]})).names == ["Al"]
    shown.clear()
    with pytest.raises(Fault, match="No headings of a score sheet"):
        read_sheet(to_xlsx({"All": long}), LEGION)
    assert len(shown) == 31


def test_two_sheets_of_names_are_not_guessed_between():
    both = to_xlsx({"May": [["Name"], ["Al"]], "June": [["Name"], ["Di"]]})
    assert "“May”, “June”" in refusal(both)


def test_each_limit_is_a_clear_refusal():
    zipped = io.BytesIO()
    with zipfile.ZipFile(zipped, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", bytes(limits.MAX_UNZIPPED_BYTES + 1))
    assert "Unzipped, the workbook is over the limit of 50 MB" in refusal(zipped.getvalue())
    assert "limit of 5 MB" in refusal(b"a" * (limits.MAX_BYTES + 1))
    assert "50,000 rows" in refusal("Al\n" * (limits.MAX_ROWS + 1))
    assert "1,000,000 cells" in refusal(("a" + "," * 100 + "\n") * 10_000)
    assert "200 columns" in refusal("Name\n" + "a," * 201)
    assert "2,000 names" in refusal("Al\n" * (limits.MAX_NAMES + 1))


def test_names_that_look_like_formulas_read_back_unchanged():
    names = ["=Al", "+Bo", "-Cy", "@Di", "'=Ed", "- Flo", "-Gus", "Hal;=1"]
    rows = [["name"], *([name] for name in names)]
    assert read_roster(to_csv(rows)).names == names
    assert read_roster(to_xlsx({"Players": rows[:6]})).names == names[:5]


def test_a_name_is_tidied_and_has_limits():
    assert clean_name(" Rene\u0301e\xa0\t\u202eRoy\x00\u200b ") == "Renée Roy"
    assert clean_name("x" * 60) == "x" * 60
    for bad in ("", " \u200b\x07", "x" * 61):
        with pytest.raises(Fault):
            clean_name(bad)


@pytest.mark.parametrize(
    "text",
    [
        "Aces: Dot & Gus\nAl Roy and Di\n",
        "Winter league\n1. Aces - Dot / Gus\n2. Al Roy, Di\n",
        "Aces (Dot & Gus)\nAl Roy + Di\n",
        "Aces: Dot, Gus\nAl Roy & Di\n",
        "Aces\tDot\tGus\n\tAl Roy\tDi\n",
        "Player 1,Player 2,Team name,Paid\nDot,Gus,Aces,x\nAl Roy,Di,,\n",
        "Team;Players\nAces;Dot & Gus\n;Al Roy, Di\n",
    ],
)
def test_teams_are_read_from_columns_or_lines(text):
    found = [(team.name, *team.players) for team in read_teams(text.encode()).teams]
    assert found == [("Aces", "Dot", "Gus"), ("Al Roy & Di", "Al Roy", "Di")]


def test_teams_copied_from_a_chat_lose_its_fence():
    (team,) = read_teams(b"```\nAces: Dot & Gus\n```").teams
    assert (team.name, team.players) == ("Aces", ("Dot", "Gus"))


def test_a_team_needs_two_players():
    assert "Row 2: A team needs two players" in refusal("Al & Di\nAces: Dot\n", read_teams)


def test_the_command_names_the_file_it_cannot_read(tmp_path):
    (tmp_path / "list.pdf").write_bytes(b"%PDF-1.7")
    for name, why in (("list.pdf", "This is a PDF"), ("gone.csv", "No such file")):
        result = CliRunner().invoke(main, ["roster", str(tmp_path / name)])
        assert result.exit_code == 1
        assert f"{name}: {why}" in result.stderr


def test_each_sample_roster_gives_the_expected_names():
    folder = samples("rosters")
    expected = (folder / "expected.txt").read_text("utf-8").splitlines()
    for path in folder.iterdir():
        result = CliRunner().invoke(main, ["roster", str(path), "--json"])
        assert json.loads(result.stdout) == {"players": [{"name": name} for name in expected]}
