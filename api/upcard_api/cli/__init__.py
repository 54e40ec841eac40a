"""The `upcard` command. Each command's module is imported only when it is called."""

from importlib import import_module
from typing import Any

import click

from upcard_engine import Fault

COMMANDS = (
    "serve",
    "demo",
    "site",
    "score",
    "seat",
    "payouts",
    "schedule",
    "bracket",
    "roster",
    "referee",
    "rules",
    "backup",
    "restore",
    "migrate",
    "worker",
    "reset-password",
)


class Upcard(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"{__name__}.{cmd_name.replace('-', '_')}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Fault as fault:
            raise click.ClickException(fault.message) from None


@click.group(cls=Upcard)
@click.version_option(package_name="upcard")
def main() -> None:
    """Run euchre nights and leagues played with real cards."""
