import click

from upcard_api.cli.terminal import json_option, print_json, print_table
from upcard_engine.stages.bracket_shape import Layout, shape_of
from upcard_engine.stages.schedule import MAX_TEAMS


@click.command("bracket")
@click.argument("teams", type=click.IntRange(2, MAX_TEAMS))
@click.option("--double", is_flag=True, help="Double elimination: a team is out at two losses.")
@click.option("--third-place", is_flag=True, help="The losers of the semi-finals play for third.")
@click.option("--one-final", is_flag=True, help="With --double, never play a second final.")
@json_option
def command(teams: int, double: bool, third_place: bool, one_final: bool, as_json: bool) -> None:
    """Print a bracket for seeds 1 to TEAMS, in an order of play."""
    if one_final and not double:
        raise click.UsageError("Only double elimination has a second final. Add --double.")
    if third_place and teams < 4:
        raise click.UsageError("A third-place match needs at least 4 teams.")
    shape = shape_of(teams, Layout(double, third_place, second_final=not one_final))
    matches = [(each.name, slot) for each in shape.rounds for slot in each.slots if slot.id]
    if as_json:
        listed = [
            {
                "id": slot.id,
                "sides": [{side.kind: side.number} for side in slot.sides],
                "if_needed": slot.if_needed,
                "round": name,
                "table": slot.table,
            }
            for name, slot in matches
        ]
        print_json({"matches": listed})
        return
    rows = [
        (
            slot.id,
            f"{name}, if needed" if slot.if_needed else name,
            slot.table,
            *(side.words for side in slot.sides),
        )
        for name, slot in matches
    ]
    print_table(("Match", "Round", "Table", "Team", "Against"), rows)
