import click
import tomli_w

from upcard_api.cli.terminal import RulesName, json_option, print_json
from upcard_engine import Rules
from upcard_engine.rules.files import all_settings


@click.command("rules")
@click.argument("rules", type=RulesName())
@json_option
def command(rules: Rules, as_json: bool) -> None:
    """Print a complete rule set as a rules file."""
    if as_json:
        print_json(all_settings(rules))
    else:
        click.echo(tomli_w.dumps(all_settings(rules)), nl=False)
