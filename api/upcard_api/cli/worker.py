import logging
import signal
from pathlib import Path

import click

from upcard_api.cli.server import data_option, open_app
from upcard_api.night_copies import start_night_copies
from upcard_api.push.worker import Worker


@click.command("worker")
@data_option
def command(data: Path | None) -> None:
    """Send notifications. `serve` does this by itself."""
    app = open_app(data)
    worker = Worker(app)
    start_night_copies(app)
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    for name in (signal.SIGINT, signal.SIGTERM):
        signal.signal(name, lambda *_: worker.stop())
    click.echo("Sending notifications. Press Ctrl+C to stop.")
    worker.run()
