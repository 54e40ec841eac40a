from itertools import groupby

import click

from upcard_api.cli.terminal import json_option, print_json, print_table
from upcard_engine import Round
from upcard_engine.stages.schedule import MAX_TEAMS, MAX_WEEKS, schedule


@click.command("schedule")
@click.argument("teams", type=click.IntRange(2, MAX_TEAMS))
@click.option("--weeks", type=click.IntRange(1, MAX_WEEKS), required=True, help="How many weeks.")
@click.option(
    "--opponents",
    type=click.Choice([1, 3]),
    default=1,
    show_default=True,
    help="How many teams each meets in a week's three games.",
)
@json_option
def command(teams: int, weeks: int, opponents: int, as_json: bool) -> None:
    """Print a season for teams 1 to TEAMS."""
    plan = schedule([str(team) for team in range(1, teams + 1)], weeks, opponents, opponents)
    if as_json:
        print_json({"weeks": [[m for turn in _turns(week) for m in turn] for week in plan]})
        return
    rows = []
    for week in plan:
        for game, turn in enumerate(_turns(week), 1):
            idle = set(range(1, teams + 1)).difference(*turn)
            matches = "  ".join(f"{one} v {other}" for one, other in turn)
            games = "1–3" if opponents == 1 else str(game)
            rows.append((week.number, games, "".join(map(str, idle)), matches))
    print_table(("Week", "Games", "Bye", "Matches, from table 1"), rows)


def _turns(week: Round) -> list[list[list[int]]]:
    """The matches in order of table, for each opponent of the week."""
    in_order = sorted(week.fixtures, key=lambda fixture: fixture.number)
    return [
        [[int(team) for (team,) in fixture.sides] for fixture in turn]
        for _, turn in groupby(in_order, lambda fixture: fixture.number)
    ]
