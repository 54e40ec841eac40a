from pathlib import Path

import click

from upcard_api.backups import is_damaged, restore
from upcard_api.cli.server import data_option, database_errors, unopened_app
from upcard_api.cli.setbacks import setbacks
from upcard_api.database import migrate


@click.command("restore")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@data_option
def command(file: Path, data: Path | None) -> None:
    """Replace everything with a backup. Phones then send again the scores made since."""
    app = unopened_app(data)
    with app.app_context(), database_errors():
        if not (damaged := is_damaged()):
            migrate(app)
        kept = restore(file)
        replaced = "The damaged database that it replaced" if damaged else "What it replaced"
        click.echo(f"Restored {file}. {replaced} is in {kept}.")
        for sentence in setbacks(kept):
            click.echo(f"Warning: {sentence}", err=True)
