from dataclasses import replace
from pathlib import Path

import click

from upcard_api.backups import back_up, check_not_damaged
from upcard_api.cli.server import data_option, database_errors, unopened_app
from upcard_api.config import Config
from upcard_api.database import migrate


@click.command("backup")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@data_option
def command(file: Path, data: Path | None) -> None:
    """Write everything to one file. It is safe while the server runs."""
    config = Config.from_environment()
    config = replace(config, data_dir=data or config.data_dir)
    # Opening would make an empty database, and a backup of that would pass for a real one.
    if not config.database_url and not (config.data_dir / "upcard.db").exists():
        raise click.ClickException(
            f"There is no database in {config.data_dir}. Name it with --data."
        )
    if not file.parent.is_dir():
        raise click.ClickException(f"{file}: the folder {file.parent} does not exist.")
    app = unopened_app(None, config)
    with app.app_context(), database_errors():
        check_not_damaged()
        migrate(app)
        back_up(file)
    click.echo(f"Backed up to {file}.")
