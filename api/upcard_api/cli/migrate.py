from pathlib import Path

import click

from upcard_api.cli.server import data_option, open_app, print_setup_link


@click.command("migrate")
@data_option
def command(data: Path | None) -> None:
    """Bring the database up to this version's format."""
    app = open_app(data)
    click.echo("The database is up to date.")
    print_setup_link(app)
