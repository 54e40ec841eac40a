from dataclasses import asdict
from pathlib import Path

import click

from upcard_api.cli.terminal import json_option, print_json, print_notes, print_table, reading
from upcard_api.files.roster import read_roster
from upcard_api.files.teams import read_teams


@click.command("roster")
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--teams", is_flag=True, help="Read a league's teams of two.")
@click.option(
    "--reading",
    "way",
    default="",
    help="How to read a list of players: column-2, partners, each, last-first or first-last.",
)
@json_option
def command(file: Path, teams: bool, way: str, as_json: bool) -> None:
    """Show how a roster (text, CSV or XLSX) is read."""
    if teams and way:
        raise click.UsageError("--reading is for a list of players, so it cannot go with --teams.")
    with reading(file) as data:
        if teams:
            _show_teams(data, as_json)
        else:
            _show_players(data, way, as_json)


def _show_players(data: bytes, way: str, as_json: bool) -> None:
    roster = read_roster(data, way)
    print_notes(roster.notes)
    if as_json:
        print_json({"players": [{"name": name} for name in roster.names]})
    else:
        print_table(("No.", "Name"), list(enumerate(roster.names, 1)))


def _show_teams(data: bytes, as_json: bool) -> None:
    read = read_teams(data)
    print_notes(read.notes)
    if as_json:
        print_json({"teams": [asdict(team) for team in read.teams]})
    else:
        rows = [(at, team.name, *team.players) for at, team in enumerate(read.teams, 1)]
        print_table(("No.", "Team", "Player", "Partner"), rows)
