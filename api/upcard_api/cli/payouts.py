import re

import click

from upcard_api.cli.terminal import json_option, print_json, print_table, rules_option
from upcard_engine import Rules
from upcard_engine.money.gifts import TITLES
from upcard_engine.money.prizes import Amount, prices_among, prize_table
from upcard_engine.rules.money import MAX_CENTS
from upcard_engine.wording import dollars, ordinal

_DOLLARS = re.compile(r"\$?(\d{1,3}(?:,\d{3}){1,2}|\d{0,9})(?:\.(\d{0,2}))?")


def _cents(ctx: click.Context, param: click.Parameter, value: str) -> int:
    found = _DOLLARS.fullmatch(value.strip())
    if not found or not any(found.groups()):
        raise click.BadParameter(f"{value!r} is not an amount in dollars and cents, such as 40.25.")
    whole, cents = found.groups("")
    return int(whole.replace(",", "") or 0) * 100 + int(cents.ljust(2, "0"))


def _extras(ctx: click.Context, param: click.Parameter, values: tuple[str, ...]) -> dict[str, int]:
    counted = {}
    for name, _, amount in (value.rpartition("=") for value in values):
        if not name:
            raise click.BadParameter(f"Give {amount!r} as a name and an amount, such as 50/50=40.")
        counted[name] = _cents(ctx, param, amount)
        if counted[name] > MAX_CENTS:
            raise click.BadParameter(f"{name!r} can be {dollars(MAX_CENTS)} at most.")
    return counted


@click.command("payouts")
@click.option(
    "--players",
    type=click.IntRange(1, 10_000),
    required=True,
    help="How many paid in: players at a night, teams in a season.",
)
@click.option("--cup", default="0", callback=_cents, metavar="DOLLARS", help="What the cup holds.")
@click.option(
    "--advance", type=click.IntRange(0), default=0, help="How many of them paid the advance price."
)
@click.option(
    "--extra",
    multiple=True,
    callback=_extras,
    metavar="NAME=DOLLARS",
    help="What one of the rules' extra takings brought in. Repeat it for each.",
)
@rules_option
@json_option
def command(
    players: int, cup: int, advance: int, extra: dict[str, int], rules: Rules, as_json: bool
) -> None:
    """Print the prize table for a field and a cup."""
    money, counted = rules.money, extra
    if advance and not money.advance_cents:
        raise click.BadParameter("These rules have no advance price.", param_hint="--advance")
    if advance > players:
        raise click.BadParameter(f"{advance} is more than the players.", param_hint="--advance")
    if unknown := counted.keys() - {each.name for each in money.extras}:
        message = f"These rules have no extra takings called {min(unknown)!r}."
        raise click.BadParameter(message, param_hint="--extra")
    dues = [money.advance_cents] * advance + [money.buy_in_cents] * (players - advance)
    table = prize_table(money, players, cup, prices=prices_among(dues), extras=counted)
    if as_json:
        high_game = {"high_game_cents": table.high_game.cents} if money.high_game_cents else {}
        pots = {"pots_cents": {e.name: e.rest_cents for e in table.pots}} if table.pots else {}
        print_json(
            {
                "host_cents": table.host.cents,
                "leftover_cents": table.leftover.cents,
                "places_cents": [place.cents for place in table.places],
                "last_place_cents": table.last_place.cents,
                "most_loners_cents": table.most_loners.cents,
                "fishbowl_cents": [share.cents for share in table.fishbowl],
                **high_game,
                **pots,
            }
        )
        return
    prizes = [
        *((ordinal(place), prize) for place, prize in enumerate(table.places, 1)),
        ("Last", table.last_place),
        ("Most loners", table.most_loners),
        ("High game", table.high_game),
        *((pot.name, Amount(pot.rest_cents, pot.why)) for pot in table.pots),
        *(("Fishbowl", share) for share in table.fishbowl),
        ("Left over", table.leftover),
    ]
    rows = [("Host", table.host), *((name, each) for name, each in prizes if each.cents)]
    total = f"{dollars(table.buy_ins_cents)} of buy-ins and a cup of {dollars(cup)}."
    if extras := sum(counted.values()):
        total += f" Also {dollars(extras)} of extra takings."
    print_table(
        ("To", "Amount", "Why"),
        [
            *((name, dollars(each.cents), each.why) for name, each in rows),
            *((TITLES[gift.goes_to], "", gift.name) for gift in table.gifts),
            ("Total", dollars(sum(each.cents for _, each in rows)), total),
        ],
    )
