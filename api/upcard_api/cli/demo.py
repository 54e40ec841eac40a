import logging
import secrets
from collections.abc import Callable
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from flask import Flask, abort, redirect
from werkzeug import Response

from upcard_api.auth import organizers
from upcard_api.cli.server import Server, host_option, open_app, port_option
from upcard_api.config import Config
from upcard_api.demo import EMAIL, Demo, fill
from upcard_api.push.worker import start_worker
from upcard_api.routes.join import claim_name, this_phone
from upcard_api.store.transaction import change


@click.command("demo")
@host_option
@port_option
def command(host: str, port: int) -> None:
    """Serve a made-up club, with a night under way and a season. Nothing is kept."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        # Never the configured database: this is throwaway data.
        app = open_app(Path(folder), Config(public_url=Config.from_environment().public_url))
        key = secrets.token_urlsafe(9)
        _add_shortcuts(app, key, lambda: demo)
        server = Server(app, host, port)
        app.logger.setLevel(logging.WARNING)
        demo = fill(app, date.today())
        app.logger.setLevel(logging.INFO)
        server.announce(f"/j/{demo.night['code']}")
        site = server.local_url
        for label, value in {
            "Organizer": f"{site}/p/demo/{key}/organizer",
            "Player (Dot)": f"{site}/p/demo/{key}/player",
            "Any player": f"{site}/j/{demo.night['code']}",
            "TV": f"{site}/tv/{demo.night['public_id']}",
            "League player": f"{site}/j/{demo.season['code']}",
            "League website": f"{site}/p/{demo.season['public_id']}",
            "Last playoffs": f"{site}/p/{demo.last_season['public_id']}/bracket",
            "Winners move": f"{site}/j/{demo.winners_move['code']}",
            "Tournament": f"{site}/j/{demo.tournament['code']}",
            "Sign-in": f"{EMAIL}, password {demo.password}",
        }.items():
            click.echo(f"{label + ':':<16}{value}")
        start_worker(app)
        server.run()


def _add_shortcuts(app: Flask, key: str, demo: Callable[[], Demo]) -> None:
    """Links that sign a visitor in. Only the demo has them."""

    @app.get("/p/demo/<given>/<role>")
    def shortcut(given: str, role: str) -> Response:
        if not secrets.compare_digest(given.encode(), key.encode()):
            abort(404)
        event_id = demo().night["id"]
        if role == "organizer" and (organizer := organizers.by_email(EMAIL)):
            organizers.sign_in(organizer)
            return redirect(f"/desk/e/{event_id}")
        if role != "player":
            abort(404)
        phone = this_phone()
        with change(event_id, "") as opened:
            claim_name(opened, phone, demo().player)
        return redirect(f"/e/{event_id}")
