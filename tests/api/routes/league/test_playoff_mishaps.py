"""Leavers, double forfeits and changes of mind in the playoffs, and the exports that follow."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest
from click.testing import CliRunner

from tests.formats.samples import SAMPLES, signed_in
from tests.support.cashier import close, preview, winners
from tests.support.league import TEAMS, new_season
from upcard_api.cli.score import command as score

PRIZES = {"money": {"enabled": True, "buy_in_cents": 2500, "host_percent": 0}}


@pytest.fixture
def final(organizer):
    """Aces and Bowers won their semi-finals."""
    season = new_season(organizer, rules=PRIZES)
    season.playoffs(*TEAMS[:4])
    season.match(101, "Aces", "Dealers", (10, 1), (10, 2))
    season.match(101, "Bowers", "Cutters", (10, 7), (5, 10), (10, 9))
    return season


@pytest.fixture
def reads_back(tmp_path):
    """Checks that `upcard score` ranks each export of the hands as the event does."""

    def check(event):
        names, lines = event.names(), event.snapshot()["standings"]["lines"]
        wanted = {names[e["entrant"]][:60].strip(): (e["rank"], e["points"]) for e in lines}
        for file in ("hands.csv", "all.xlsx"):
            (tmp_path / file).write_bytes(event.send("GET", f"exports/{file}").data)
            ran = CliRunner().invoke(score, [str(tmp_path / file), "--rules", "league", "--json"])
            assert ran.exit_code == 0, ran.output
            read = json.loads(ran.stdout)["standings"]
            assert {each["name"]: (each["rank"], each["points"]) for each in read} == wanted

    return check


def expel(season, team, **more):
    body = {"expelled": True, "reason": "Signals"} | more
    season.call("PUT", f"teams/{season.ids[team]}/withdrawal", body)


def both_forfeit(season, number, one, other):
    for game in (1, 2):
        ruling = {"kind": "forfeit", "loser": season.ids[one], "both": True, "reason": "Snow"}
        season.rule(season.game(number, one, other, game), **ruling)


def places(season, closed):
    return {season.name(line["entrant"]): line["rank"] for line in closed["lines"]}


@pytest.mark.parametrize(("results", "last"), [("keep", {"Aces": 4}), ("strike", {})])
def test_an_expelled_team_cannot_close_as_champion(final, reads_back, results, last):
    final.match(102, "Aces", "Bowers", (10, 1), (10, 2))
    expel(final, "Aces", results=results)
    closed = close(final, anyway=True)
    assert places(final, closed) == {"Bowers": 1, "Cutters": 2, "Dealers": 2} | last
    assert final.ids["Aces"] not in winners(closed, "place")
    assert "Champions Bowers" in final.words("bracket")
    reads_back(final)


def test_a_team_let_back_in_has_its_match_again(final):
    expel(final, "Aces")
    assert (final.matches(102), final.name(final.bracket()["champion"])) == ([], "Bowers")
    assert "Final · Forfeit Seed 1 Aces Out Seed 2 Bowers ✓" in final.words("bracket")
    final.call("DELETE", f"teams/{final.ids['Aces']}/withdrawal")
    assert (final.matches(102), final.bracket()["champion"]) == ([("Aces", "Bowers")], None)


def test_a_late_card_does_not_put_an_expelled_team_back_in(organizer):
    season = new_season(organizer)
    season.playoffs(*TEAMS[:4])
    expel(season, "Aces")
    season.match(101, "Aces", "Dealers", (10, 1), (10, 2))
    expel(season, "Aces", results="strike")
    season.match(101, "Bowers", "Cutters", (10, 1), (10, 2))
    assert (season.matches(102), season.concerns()) == ([("Bowers", "Dealers")], [])


def test_the_website_keeps_the_closed_bracket_until_the_season_is_closed_again(final):
    final.match(102, "Aces", "Bowers", (10, 1), (10, 2))
    close(final, anyway=True)
    expel(final, "Aces")
    assert "Champions Aces" in final.words("bracket")
    close(final, anyway=True)
    assert "Champions Bowers" in final.words("bracket")


def test_a_final_that_both_teams_forfeit_closes_with_its_prizes_shared(final, reads_back):
    final.match(102, "Aces", "Bowers", (10, 1), (10, 2))
    paid = winners(preview(final), "place")
    both_forfeit(final, 102, "Aces", "Bowers")
    assert (final.bracket()["champion"], preview(final)["no_champion"]) == (None, False)
    closed = close(final, anyway=True)
    assert places(final, closed) == {"Aces": 1, "Bowers": 1, "Cutters": 3, "Dealers": 3}
    aces, bowers, shared = final.ids["Aces"], final.ids["Bowers"], winners(closed, "place")
    assert shared[aces] == shared[bowers] == (paid[aces] + paid[bowers]) // 2 > 0
    assert "No champions" in final.words("bracket")
    assert "Champions" not in final.words("standings")
    reads_back(final)


def test_a_game_that_was_set_aside_is_not_exported(final, reads_back):
    final.match(102, "Aces", "Bowers", (10, 3))
    final.rule(final.game(101, "Bowers", "Cutters", 3), 9, 10)
    teams = [final.ids["Aces"], final.ids["Bowers"]]
    final.call("POST", "playoffs/choices", {"round": 102, "teams": teams, "decision": "replay"})
    final.match(102, "Aces", "Cutters", (10, 3), (10, 4))
    reads_back(final)
    rows = final.send("GET", "exports/hands.csv").data.decode().splitlines()
    assert [("Cutters" in row) for row in rows if row.startswith("102,")] == [True, True]


def test_a_team_with_a_long_name_and_one_that_withdrew_on_top_read_back(organizer, reads_back):
    season = new_season(organizer, teams=3, schedule=False)
    season.add({"players": ["M" * 50, "W" * 50]})
    season.call("POST", "schedule", {})
    for match in season.matches(1):
        season.match(1, *match, (10, 3))
    season.call("PUT", f"teams/{season.ids['Aces']}/withdrawal", {"results": "keep"})
    reads_back(season)


def test_an_undone_tap_and_a_withdrawn_forfeit_hold_nothing_in_place(final):
    first, second = (final.game(102, "Aces", "Bowers", number) for number in (1, 2))
    card = final.play(first, "Ann made", seats=final.lineup(first), teams=first.seats)
    final.phone(card["author"]).sync(card | {"revision": 2, "hands": []})
    final.rule(second, kind="forfeit", loser=final.ids["Aces"], reason="Late")
    final.rule(second, kind="withdraw")
    final.rule(final.game(101, "Bowers", "Cutters", 3), 9, 10)
    assert final.matches(102) == [("Aces", "Cutters")]


def test_the_seeds_can_be_taken_back_once_a_tap_is_undone(organizer):
    season = new_season(organizer)
    season.playoffs(*TEAMS[:2])
    game = season.game(101, "Aces", "Bowers")
    card = season.play(game, "Ann made", seats=season.lineup(game), teams=game.seats)
    assert season.refused("DELETE", "playoffs") == (409, "under_way")
    season.phone(card["author"]).sync(card | {"revision": 2, "hands": []})
    season.call("DELETE", "playoffs")
    assert "bracket" not in season.snapshot()["season"]


@pytest.mark.parametrize("closed", [True, False])
def test_an_upgrade_takes_a_leaver_out_of_the_bracket_unless_the_season_is_closed(
    make_app, tmp_path, closed
):
    (tmp_path / "data").mkdir()
    file = shutil.copy(SAMPLES[0] / "upcard.db", tmp_path / "data")
    with closing(sqlite3.connect(file)) as database, database:
        event, seeds = database.execute("SELECT event_id, seeds FROM season").fetchone()
        team = json.loads(seeds)[0]
        database.execute("INSERT INTO withdrawal VALUES (?, ?, 11, 0, 1, '')", (event, team))
        if closed:
            database.execute("UPDATE closing SET event_id = ?, version = 12", (event,))
    organizer = signed_in(make_app(database_url=""), SAMPLES[0])
    bracket = organizer.call("GET", f"events/{event}/snapshot")["season"]["bracket"]
    left = [each for stage in bracket["rounds"] for m in stage["matches"] for each in m["left"]]
    assert left == ([] if closed else [team])
