import secrets
from pathlib import Path

import click

from upcard_api.auth import organizers
from upcard_api.cli.server import data_option, open_app
from upcard_api.models.base import db


@click.command("reset-password")
@click.argument("email")
@click.option("--ask", is_flag=True, help="Type the new password instead of having one made.")
@data_option
def command(email: str, ask: bool, data: Path | None) -> None:
    """Give an organizer a new password, and sign out their browsers."""
    with open_app(data).app_context():
        organizer = organizers.by_email(email)
        if organizer is None:
            raise click.ClickException(f"No organizer has the email {email}.")
        password = secrets.token_urlsafe(9)
        if ask:
            password = click.prompt("New password", hide_input=True, confirmation_prompt=True)
        if len(password) < organizers.MIN_PASSWORD:
            raise click.ClickException(f"Use at least {organizers.MIN_PASSWORD} characters.")
        organizers.set_password(organizer, password)
        db.session.commit()
        click.echo("The password is changed." if ask else f"The new password is {password}")
