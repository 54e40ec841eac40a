"""What the commands that open the database share."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

import click
import segno
from flask import Flask
from sqlalchemy.exc import SQLAlchemyError
from waitress.server import BaseWSGIServer, create_server

from upcard_api.app import create_app
from upcard_api.auth import organizers
from upcard_api.cli.early_refusals import JsonChannel
from upcard_api.cli.hall_addresses import hall_addresses
from upcard_api.config import Config
from upcard_api.database import migrate
from upcard_api.models.base import db
from upcard_api.web.guards import MAX_BODY_BYTES

data_option = click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder for the SQLite database.  [default: UPCARD_DATA, or ./data]",
)
host_option = click.option(
    "--host", default="0.0.0.0", show_default=True, help="Use 127.0.0.1 to keep phones out."
)
port_option = click.option(
    "--port", type=click.IntRange(0, 65535), default=8000, envvar="PORT", show_default=True
)


@contextmanager
def database_errors() -> Iterator[None]:
    try:
        yield
    except (OSError, SQLAlchemyError, sqlite3.Error) as error:
        cause = getattr(error, "orig", None) or error
        raise click.ClickException(f"The database cannot be used: {cause}") from None
    except ModuleNotFoundError as error:
        raise click.ClickException(f"{error}. Install the postgres extra for it.") from None
    except ImportError as error:
        message = f"The database's driver cannot start. Install PostgreSQL's libpq for it: {error}"
        raise click.ClickException(message) from None


def unopened_app(data: Path | None, config: Config | None = None) -> Flask:
    """The app, before anything has read its database."""
    config = config or Config.from_environment()
    with database_errors():
        return create_app(replace(config, data_dir=data) if data else config)


def open_app(data: Path | None, config: Config | None = None) -> Flask:
    """The app, with its database migrated."""
    app = unopened_app(data, config)
    with database_errors():
        migrate(app)
    return app


def print_setup_link(app: Flask, url: str = "") -> None:
    url = url or app.config["UPCARD"].public_url or "https://YOUR-ADDRESS"
    with app.app_context():
        if not organizers.anyone_set_up():
            token = organizers.issue_token("setup")
            db.session.commit()
            click.echo(
                f"Set up the first organizer (the link works once): {url}/desk/setup#{token}"
            )


class Server:
    """Listens as soon as it is made, so that the addresses printed are ones that answer."""

    def __init__(self, app: Flask, host: str, port: int) -> None:
        config: Config = app.config["UPCARD"]
        sockets: dict[int, Any] = {}
        try:
            self._server = create_server(
                app,
                map=sockets,
                host=host,
                port=port,
                threads=8,
                connection_limit=480,  # Windows cannot watch more than about 500 sockets.
                asyncore_use_poll=True,
                max_request_body_size=MAX_BODY_BYTES * 5,
                clear_untrusted_proxy_headers=not config.proxies,
                ident="",
            )
        except (OSError, ValueError) as error:
            raise click.ClickException(f"Cannot listen on {host}, port {port}: {error}.") from None
        for listener in sockets.values():
            if isinstance(listener, BaseWSGIServer):
                listener.channel_class = JsonChannel
        port = getattr(self._server, "effective_port", port)
        everywhere = host in ("0.0.0.0", "::")
        self.local_url = f"http://{'127.0.0.1' if everywhere else host}:{port}"
        found = [f"http://{each}:{port}" for each in hall_addresses()] if everywhere else []
        hall_url = found[0] if found else ""
        self._other_urls = [] if config.public_url else found[1:]
        app.config["UPCARD"] = replace(config, hall_url=hall_url)
        self.phone_url = config.public_url or hall_url or self.local_url
        self.app = app

    def announce(self, path: str = "") -> None:
        click.echo(f"Upcard is at {self.local_url}")
        click.echo(f"On a phone: {self.phone_url}{path}")
        try:
            segno.make_qr(self.phone_url + path).terminal(compact=True)
        except UnicodeEncodeError:
            segno.make_qr(self.phone_url + path).terminal()
        if self._other_urls:
            others = " or ".join(url + path for url in self._other_urls)
            click.echo(f"If phones cannot open that, try {others}")

    def run(self) -> None:
        # A burst of phones waits its turn for a moment, which is no cause for a warning.
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        click.echo("Press Ctrl+C to stop.")
        self._server.run()
