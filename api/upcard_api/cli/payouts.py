import re

import click

from upcard_api.cli.terminal import json_option, print_json, print_table, rules_option
from upcard_engine import Rules
from upcard_engine.money.prizes import prize_table
from upcard_engine.wording import dollars, ordinal

_DOLLARS = re.compile(r"\$?(\d{1,3}(?:,\d{3}){1,2}|\d{0,9})(?:\.(\d{0,2}))?")


def _cents(ctx: click.Context, param: click.Parameter, value: str) -> int:
    found = _DOLLARS.fullmatch(value.strip())
    if not found or not any(found.groups()):
        raise click.BadParameter(f"{value!r} is not an amount in dollars and cents, such as 40.25.")
    whole, cents = found.groups("")
    return int(whole.replace(",", "") or 0) * 100 + int(cents.ljust(2, "0"))


@click.command("payouts")
@click.option(
    "--players",
    type=click.IntRange(1, 10_000),
    required=True,
    help="How many paid in: players at a night, teams in a season.",
)
@click.option("--cup", default="0", callback=_cents, metavar="DOLLARS", help="What the cup holds.")
@rules_option
@json_option
def command(players: int, cup: int, rules: Rules, as_json: bool) -> None:
    """Print the prize table for a field and a cup."""
    table = prize_table(rules.money, players, cup)
    if as_json:
        print_json(
            {
                "host_cents": table.host.cents,
                "leftover_cents": table.leftover.cents,
                "places_cents": [place.cents for place in table.places],
                "last_place_cents": table.last_place.cents,
                "most_loners_cents": table.most_loners.cents,
                "fishbowl_cents": [share.cents for share in table.fishbowl],
            }
        )
        return
    prizes = [
        *((ordinal(place), prize) for place, prize in enumerate(table.places, 1)),
        ("Last", table.last_place),
        ("Most loners", table.most_loners),
        *(("Fishbowl", share) for share in table.fishbowl),
        ("Left over", table.leftover),
    ]
    rows = [("Host", table.host), *((name, each) for name, each in prizes if each.cents)]
    total = f"{dollars(table.buy_ins_cents)} of buy-ins and a cup of {dollars(cup)}."
    print_table(
        ("To", "Amount", "Why"),
        [
            *((name, dollars(each.cents), each.why) for name, each in rows),
            ("Total", dollars(sum(each.cents for _, each in rows)), total),
        ],
    )
