from dataclasses import asdict
from pathlib import Path

import click

from upcard_api.cli.terminal import json_option, print_json, print_table, reading
from upcard_api.files.egn import read_egn
from upcard_engine.referee.record import replay_game


@click.command("referee")
@click.argument("game", type=click.Path(path_type=Path))
@json_option
def command(game: Path, as_json: bool) -> None:
    """Replay a game in Euchre Game Notation, card by card, and list its faults."""
    with reading(game) as data:
        record = read_egn(data)
        outcome = replay_game(record)
    if as_json:
        faults = [{"deal": deal, **asdict(fault)} for deal, fault in outcome.faults]
        print_json({"score": outcome.score, "faults": faults})
        return
    names = record.players
    sides = [(" and ".join(names[side::2]), points) for side, points in enumerate(outcome.score)]
    print_table(("Side", "Score"), sides)
    click.echo()
    if outcome.faults:
        rows = [(deal, each.seat, names[each.seat], each.message) for deal, each in outcome.faults]
        print_table(("Deal", "Seat", "Player", "Fault"), rows)
    else:
        click.echo("No faults.")
