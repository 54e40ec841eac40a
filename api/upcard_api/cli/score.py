from pathlib import Path

import click

from upcard_api.cli.terminal import (
    json_option,
    print_json,
    print_notes,
    print_table,
    reading,
    rules_option,
)
from upcard_api.files.sheet import read_sheet
from upcard_engine import Rules
from upcard_engine.results.review import review

_FIGURES = ("points", "points_against", "loners_tried", "loners_made", "fines_cents")


@click.command("score")
@click.argument("sheet", type=click.Path(path_type=Path))
@rules_option
@json_option
def command(sheet: Path, rules: Rules, as_json: bool) -> None:
    """Validate a score sheet (CSV or XLSX), by player, game or hand, and rank its players."""
    with reading(sheet) as data:
        read = read_sheet(data, rules)
    lines = sorted(review(read.facts).lines, key=lambda line: (line.rank, line.entrant.casefold()))
    print_notes(read.notes)
    if as_json:
        standings = [
            {"rank": line.rank, "name": line.entrant, **{k: getattr(line, k) for k in _FIGURES}}
            for line in lines
        ]
        print_json({"standings": standings})
        return
    print_table(
        ("Rank", "Name", "Points", "Against", "Games won", "Loners tried", "Loners made", "Fines"),
        [
            (
                *(line.rank, line.entrant, line.points, line.points_against, line.games_won),
                *(line.loners_tried, line.loners_made, f"${line.fines_cents / 100:.2f}"),
            )
            for line in lines
        ],
    )
