from pathlib import Path

import click

from upcard_api.cli.server import (
    Server,
    data_option,
    host_option,
    open_app,
    port_option,
    print_setup_link,
)
from upcard_api.night_copies import start_night_copies
from upcard_api.push.worker import start_worker


@click.command("serve")
@host_option
@port_option
@data_option
def command(host: str, port: int, data: Path | None) -> None:
    """Migrate the database, serve the app and send its notifications."""
    app = open_app(data)
    server = Server(app, host, port)
    server.announce()
    print_setup_link(app, app.config["UPCARD"].public_url or server.local_url)
    start_worker(app)
    start_night_copies(app)
    server.run()
